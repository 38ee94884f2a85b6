"""The parts of `tools.render_voices`."""
