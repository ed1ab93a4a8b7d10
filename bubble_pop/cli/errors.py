"""What a command prints, and the status that it ends with."""

import os
import sys

from bubble_pop.backend.pygame import is_pygame_ce

DONE, CHECK_FAILED, BAD_INPUT = 0, 1, 2


class Refusal(Exception):
    """The command cannot do what was asked; it ends with BAD_INPUT."""


def say(text: str) -> None:
    """A line of the result. What the terminal's code page lacks is written as an escape."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or it fails again at exit
        if isinstance(error, BrokenPipeError):
            raise
        raise Refusal(f"standard output: {error.strerror}") from None


def complain(message: object) -> None:
    # A file's name can hold a line break or a terminal's escape code.
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(message))
    print(f"bubble-pop: {line}", file=sys.stderr)


def require_pygame_ce() -> None:
    if not is_pygame_ce():
        raise Refusal(
            "the pygame package has overwritten pygame-ce: "
            "run `pip uninstall -y pygame pygame-ce && pip install pygame-ce`"
        )
