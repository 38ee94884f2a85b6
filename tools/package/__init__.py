"""Builds the installers. `scripts/build` installs what that needs, and runs this."""
