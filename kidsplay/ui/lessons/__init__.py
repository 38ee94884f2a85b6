"""The lessons' desk and map."""
