"""The library in a process of its own, where a crash or a stuck call ends nothing else.

Each request and each answer is a line of JSON. The child leaves when its input closes.
"""

import contextlib
import faulthandler
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bubble_pop.backend.pygame.speech import CHILD_FLAG
from bubble_pop.backend.pygame.speech.engine import PATIENCE
from bubble_pop.backend.pygame.speech.library import Library

ROOT = Path(__file__).parents[4]


class Child:
    def __init__(self, wanted: Sequence[str] = ()) -> None:
        start = [CHILD_FLAG] if getattr(sys, "frozen", False) else ["-m", __name__]
        self.process = subprocess.Popen(
            [sys.executable, *start],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        try:
            self.name = str(self._ask("open", wanted))
        except OSError:
            self.close()
            raise

    def _ask(self, *request: object) -> Any:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(f"{json.dumps(request)}\n".encode())
        self.process.stdin.flush()
        try:
            trouble, answer = json.loads(self.process.stdout.readline())
        except ValueError:
            raise OSError("the speech library crashed or got stuck") from None
        if trouble:
            raise OSError(answer)
        return answer

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        self._ask("say", text, language, cutting_in)

    def speaking(self) -> bool | None:
        answer: bool | None = self._ask("speaking")
        return answer

    def close(self) -> None:
        with contextlib.suppress(OSError), self.process:
            self.process.kill()


def serve() -> None:
    with os.fdopen(os.dup(1), "w") as answers, Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)  # a voice may print
        for line in os.fdopen(0, "rb"):
            verb, *arguments = json.loads(line)
            limit = PATIENCE * (4 if verb == "open" else 1)
            faulthandler.dump_traceback_later(limit, file=nowhere, exit=True)
            try:
                if verb == "open":
                    library = Library(*arguments)
                    answer = False, library.name
                else:
                    answer = False, getattr(library, verb)(*arguments)
            except OSError as error:
                answer = True, str(error)
            faulthandler.cancel_dump_traceback_later()
            print(json.dumps(answer), file=answers, flush=True)
    os._exit(0)  # a voice's own way out may hang


if __name__ == "__main__":
    serve()
