"""The lessons' desk, and the progress page."""
