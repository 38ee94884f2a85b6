"""The number track on screen."""
