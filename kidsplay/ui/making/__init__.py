"""The views of the coloring book and the sticker book, and the drawing of what a child has made."""
