"""Exit statuses, and the one line that goes with them."""

import sys

DONE, CHECK_FAILED, BAD_INPUT = 0, 1, 2


class Refusal(Exception):
    """The command cannot do what was asked; it ends with BAD_INPUT."""


def complain(message: object) -> None:
    # A file's name can hold a line break or a terminal's escape code.
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(message))
    print(f"bubble-pop: {line}", file=sys.stderr)
