"""Really runs each installer, as far as one Linux machine can. `scripts/check-installers` runs this."""
