"""The lessons, their map and free play."""
