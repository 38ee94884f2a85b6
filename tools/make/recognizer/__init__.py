"""Builds the built-in recognizer's data in voices/en/recognizer from synthetic speech and real children's."""
