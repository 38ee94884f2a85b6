"""Getting sound from a microphone, whatever happens to it."""
