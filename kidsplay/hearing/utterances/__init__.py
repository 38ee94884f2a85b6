"""Finding utterances in a stream of sound, and which of them were meant for us."""
