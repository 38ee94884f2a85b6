"""Programs that write the generated files. docs/developing.md says when to run each."""
