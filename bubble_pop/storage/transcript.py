"""A file with a line for each thing that is said."""

from pathlib import Path


class Transcript:
    """It is added to, so that a mistyped name destroys nothing. Making one may raise OSError."""

    def __init__(self, path: Path) -> None:
        self.error: OSError | None = None  # the first, which does not stop the game
        self._file = path.open("ab", buffering=0)

    def write(self, line: str) -> None:
        try:
            self._file.write(f"{line}\n".encode(errors="replace"))
        except OSError as error:
            self.error = self.error or error

    def close(self) -> None:
        self._file.close()
