"""Setting up and checking a clone."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Farway needs Python 3.11 or later, and this is " + sys.version.split()[0])
