"""The value types that every other package shares."""
