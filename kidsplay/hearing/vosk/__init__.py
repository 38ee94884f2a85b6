"""Vosk, the second recognizer, and its model."""
