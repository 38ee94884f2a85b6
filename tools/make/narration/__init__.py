"""The parts of `tools.make.voices`."""
