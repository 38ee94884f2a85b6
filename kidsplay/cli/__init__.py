"""Arguments and subcommands: the only place that wires devices to the flow."""
