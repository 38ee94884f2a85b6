"""Lessons and free play, and the questions that the coach asks too."""
