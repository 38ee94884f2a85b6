"""Pure teaching: the lessons, the in-game coach and each child's mastery. Imports only `core`."""
