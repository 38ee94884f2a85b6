"""Ways to run and play the app, for tests and benchmarks."""
