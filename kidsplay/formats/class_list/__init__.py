"""Reads the class lists that teachers have. docs/engineering/class-lists.md gives the rules."""
