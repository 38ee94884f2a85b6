"""The drawing kit that every view is made from."""
