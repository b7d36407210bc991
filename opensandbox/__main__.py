import sys

from opensandbox.cli import main

sys.exit(main())
