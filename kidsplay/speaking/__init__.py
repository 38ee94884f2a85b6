"""Language packs, the one narrator and the system voice."""
