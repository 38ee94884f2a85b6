"""Acoustic echo cancellation: takes our own sound out of the microphone's. Start at `canceller`."""
