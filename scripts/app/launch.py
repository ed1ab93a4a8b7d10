"""Where the app starts."""

import io
import os
import sys

from bubble_pop.backend.pygame.speech import CHILD_FLAG
from bubble_pop.cli import main


def launch() -> int:
    # Or a file manager that the game opens would load the app's libraries.
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.argv[1:] == [CHILD_FLAG]:
        from bubble_pop.backend.pygame.speech import child

        child.serve()
    if sys.stderr:
        return main()
    sys.stdout, sys.stderr = io.StringIO(), (errors := io.StringIO())
    if status := main():  # with no console to say why
        import pygame

        pygame.display.message_box("Bubble Pop", errors.getvalue()[-1000:], "error")
    return status


if __name__ == "__main__":
    sys.exit(launch())
