"""Taking children to another device and back. The corner and the command line both come here."""
