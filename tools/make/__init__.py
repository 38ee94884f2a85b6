"""Programs that write the generated files. docs/engineering/developing.md says when to run each."""
