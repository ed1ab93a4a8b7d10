"""Slow steps are done once for each input."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from bubble_pop.storage import atomic

ROOT = Path(__file__).resolve().parents[2]
WEB, CACHE = ROOT / "web", ROOT / "build" / "web-cache"
Files = dict[str, bytes]


def digest(*parts: bytes) -> str:
    each = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(each).hexdigest()[:12]


def cached(make: Callable[[], bytes], *inputs: bytes) -> bytes:
    """Also made anew when the file that holds `make` has changed."""
    file = CACHE / "made" / digest(Path(make.__code__.co_filename).read_bytes(), *inputs)
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        atomic.write(file, make())
    return file.read_bytes()


def files_in(folder: Path, pattern: str = "**/*") -> Files:
    found = (file for file in sorted(folder.glob(pattern)) if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}
