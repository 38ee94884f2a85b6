"""Check this device: the doctor's checks, and those that need a person, as one guided minute."""
