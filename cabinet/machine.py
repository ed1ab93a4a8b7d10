"""The system that is being set up. Every change is shown, and a dry run makes none."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
from pathlib import Path


class Stop(Exception):
    """The message says why."""


class Machine:
    def __init__(self, root: Path | None, dry: bool) -> None:
        self.root, self.dry = root or Path("/"), dry
        # With a scratch root, no command of the real system is within reach.
        self._search = str(root / "stand-ins") if root else "/usr/sbin:/usr/bin:/sbin:/bin"

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def _call(self, command: tuple[str, ...], capture: bool) -> subprocess.CompletedProcess[str]:
        program = shutil.which(command[0], path=self._search)
        if not program:
            raise Stop(f"{command[0]} is not in {self._search}. This needs Pi OS or Debian")
        settings = {**os.environ, "LC_ALL": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"}
        return subprocess.run(
            [program, *command[1:]], env=settings, capture_output=capture, text=True, check=False
        )

    def ask(self, *command: str) -> str:
        """For commands that change nothing. The answer is empty if the command fails."""
        done = self._call(command, capture=True)
        return "" if done.returncode else done.stdout.strip()

    def _will(self, change: str) -> bool:
        print(f"{'would' if self.dry else '+'} {change}", flush=True)
        return not self.dry

    def run(self, *command: str) -> None:
        line = " ".join(map(shlex.quote, command))
        if self._will(f"run {line}") and self._call(command, capture=False).returncode:
            raise Stop(f"`{line}` failed. Mend that and run this again")

    def write(self, name: str, text: str, mode: int = 0o644) -> None:
        path = self.path(name)
        if self._will(f"write {path}"):
            replace(path, text, mode)

    def copy(self, folder: Path, name: str) -> None:
        """In place of what is there, once it is whole. Links are not followed, as root could."""
        path = self.path(name)
        if self._will(f"copy {folder} to {path}"):
            beside = path.with_name(f".{path.name}.tmp")
            shutil.rmtree(beside, ignore_errors=True)
            shutil.copytree(folder, beside, symlinks=True, copy_function=shutil.copyfile)
            for inner, _folders, _files in os.walk(beside):
                Path(inner).chmod(0o755)  # the game's user must be able to list it
            shutil.rmtree(path, ignore_errors=True)
            beside.rename(path)

    def remove(self, name: str) -> None:
        path = self.path(name)
        if self.has(name) and self._will(f"remove {path}"):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()


def replace(path: Path, text: str, mode: int = 0o644) -> None:
    """Whole or not at all: a Pi is often switched off at the wall."""
    beside = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with beside.open("x", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    beside.chmod(mode)
    beside.replace(path)
