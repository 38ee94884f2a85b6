"""What can be made, and the shelves on which a child keeps it."""
