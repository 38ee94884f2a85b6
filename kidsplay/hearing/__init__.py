"""From the microphone to words: finding utterances, and recognizing them. Start at `pipeline`."""
