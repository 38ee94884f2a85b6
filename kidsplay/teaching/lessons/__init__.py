"""The lessons: each is a function from a `Round` to a `Script`."""
