"""Linux's voice, speech-dispatcher, in its own text protocol (SSIP).

Prism can speak to it too, but cannot drop what it has queued, nor tell when it has finished, and
has no wheel for a 32-bit system or an older C library.
"""

import contextlib
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

from bubble_pop.backend.pygame.speech.engine import PATIENCE

USUAL_PORT = 6560
ENDED = ("702", "703")  # the codes of a message that was finished, or cancelled


def _connect_to(path: str) -> socket.socket:
    link = socket.socket(socket.AF_UNIX)
    try:
        link.settimeout(PATIENCE)
        link.connect(path)
    except OSError:
        link.close()
        raise
    return link


def _connect() -> socket.socket:
    method, _, place = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "inet_socket":
        host, _, port = place.partition(":")
        number = int(port) if port.isdecimal() else USUAL_PORT
        return socket.create_connection((host or "127.0.0.1", number), PATIENCE)
    if place:
        return _connect_to(place)
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    path = str(Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock"))
    with contextlib.suppress(OSError):
        return _connect_to(path)
    # Whoever wants it first starts it, and it leaves by itself once nobody does.
    start = ["speech-dispatcher", "--spawn", "--communication-method", "unix_socket"]
    quiet = subprocess.DEVNULL
    if not shutil.which(start[0]):
        raise OSError("speech-dispatcher is not installed")
    with contextlib.suppress(subprocess.TimeoutExpired):
        subprocess.call(
            [*start, "--socket-path", path], stdin=quiet, stdout=quiet, stderr=quiet, timeout=20
        )
    return _connect_to(path)


def orcas_rate() -> int | None:
    """The speed that the player is used to, from -100 to 100."""
    folder = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    try:
        settings = json.loads(Path(folder, "orca", "user-settings.conf").read_bytes())
        rate = settings["profiles"]["default"]["voices"]["default"]["rate"]
        return max(-100, min(100, round(2 * rate - 100)))
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return None


class Dispatcher:
    name = "Speech Dispatcher"

    def __init__(self, rate: int | None = None) -> None:
        with _connect() as link:  # which stays open for as long as the file does
            self._file = link.makefile("rwb")
        self._language = ""
        self._unfinished: set[str] = set()
        try:
            self._ask("SET self CLIENT_NAME player:bubble-pop:main")
            if not set(self._ask("LIST OUTPUT_MODULES")) - {"dummy"}:
                raise OSError("speech-dispatcher has no synthesiser")
            for setting in ("PRIORITY message", "NOTIFICATION end on", "NOTIFICATION cancel on"):
                self._ask(f"SET self {setting}")
            if rate is not None:
                self._ask(f"SET self RATE {rate}")
        except OSError:
            self.close()
            raise

    def _ask(self, command: str) -> list[str]:
        """The lines of its answer, but for the last. News of earlier messages may come first."""
        self._file.write(f"{command}\r\n".encode(errors="replace"))
        self._file.flush()
        lines: list[str] = []
        while line := self._file.readline().decode(errors="replace").rstrip():
            code = line[:3]
            if line[3:4] == "-":
                lines.append(line[4:])
            elif code.startswith("2"):
                return lines
            elif code.startswith("7"):
                self._unfinished.difference_update(lines[:1] if code in ENDED else ())
                lines = []
            else:
                raise OSError(f"speech-dispatcher answered {line}")
        raise OSError("speech-dispatcher has gone")

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        if cutting_in:
            self._ask("CANCEL self")
            self._unfinished.clear()
        if not text:
            return
        if language != self._language:
            self._ask(f"SET self LANGUAGE {language.replace('_', '-')}")
            self._language = language
        self._ask("SPEAK")
        escaped = f".{text}" if text.startswith(".") else text  # a lone dot ends the message
        self._unfinished.update(self._ask(f"{escaped}\r\n."))

    def speaking(self) -> bool:
        self._ask("GET RATE")  # any question brings the news, and shows that it still answers
        return bool(self._unfinished)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._file.close()
