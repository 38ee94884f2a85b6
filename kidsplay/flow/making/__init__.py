"""Something to make: the coloring book, the sticker book and its scenes, and the shelves that keep them."""
