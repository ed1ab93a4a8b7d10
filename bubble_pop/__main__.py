import sys

from bubble_pop.cli import main

if __name__ == "__main__":
    sys.exit(main())
