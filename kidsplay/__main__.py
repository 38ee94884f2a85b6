"""`python -m kidsplay` is the `kidsplay` command."""

import sys

from kidsplay.cli.main import main

sys.exit(main())
