"""The files that an adult reads or writes: reports, backups, class lists and the settings file."""
