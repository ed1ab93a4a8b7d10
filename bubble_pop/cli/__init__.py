"""The command line. Each command is a module with a `run`, imported only when it is asked for."""

import importlib
import os
import sys
from collections.abc import Sequence

from bubble_pop.cli.errors import BAD_INPUT, Refusal, complain

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # Before numpy and pygame load: BLAS threads only slow the start, and stdout is for results.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from bubble_pop.cli import arguments

    try:
        args = arguments.parse(argv)
        status: int = importlib.import_module(f"bubble_pop.cli.{args.command or 'play'}").run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        complain(refusal)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `verify … | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
