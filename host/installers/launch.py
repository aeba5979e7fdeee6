"""What a bundle's programs run."""

import os

from loup_garou.cli import main

# The bundle's libraries are found by now. A PDF viewer or a file manager opened from here needs the system's own.
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original

raise SystemExit(main())
