"""The files that an adult reads or writes: reports and the settings file."""
