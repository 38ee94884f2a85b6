"""Finding out who is playing."""
