"""The command line. Each command is a module with a `run`, imported only when it is asked for."""

import gc
import importlib
import os
from collections.abc import Sequence

from bubble_pop.backend.pygame import set_environment, sound_is_stuck
from bubble_pop.cli.errors import BAD_INPUT, Refusal, complain, require_pygame_ce

INTERRUPTED = 130
# They import it as they load. The others check for themselves, if they come to open a window.
NEED_PYGAME = ("bench", "doctor", "gif")


def main(argv: Sequence[str] | None = None) -> int:
    set_environment()
    status = _run(argv)
    if sound_is_stuck():  # everything has been saved and printed by now
        os._exit(status)
    return status


def _run(argv: Sequence[str] | None) -> int:
    gc.disable()  # a launch does without, until its loop begins
    from bubble_pop.cli import arguments

    try:
        args = arguments.parse(argv)
        if args.command:
            gc.enable()
        if args.command in NEED_PYGAME:
            require_pygame_ce()
        return int(importlib.import_module(f"bubble_pop.cli.{args.command or 'play'}").run(args))
    except Refusal as refusal:
        complain(refusal)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `verify … | head`
        return 0
    finally:
        gc.enable()
