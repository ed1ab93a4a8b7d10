"""The command line. Each command is a module with a `run`, imported only when it is asked for."""

import importlib
import os
from collections.abc import Sequence

from bubble_pop import audio
from bubble_pop.cli.errors import BAD_INPUT, Refusal, complain

INTERRUPTED = 130
# Read as numpy and pygame load: BLAS threads only slow the start, and stdout is for results.
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_IME_SHOW_UI": "1",  # an input method's own list of candidates
    "SDL_VIDEO_X11_WMCLASS": "bubble-pop",
    "SDL_VIDEO_WAYLAND_WMCLASS": "bubble-pop",
}


def main(argv: Sequence[str] | None = None) -> int:
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    status = _run(argv)
    if audio.stuck():  # everything has been saved and printed by now
        os._exit(status)
    return status


def _run(argv: Sequence[str] | None) -> int:
    from bubble_pop.cli import arguments

    try:
        args = arguments.parse(argv)
        return int(importlib.import_module(f"bubble_pop.cli.{args.command or 'play'}").run(args))
    except Refusal as refusal:
        complain(refusal)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `verify … | head`
        return 0
