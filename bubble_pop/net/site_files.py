"""The files of a built site. They are listed once, and a request can only name one of those."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

INDEX = "index.html"
NEVER_CHANGES = re.compile(r"(^|/)[^/]+-[0-9a-f]{12}/")  # a folder named after its contents
# Not `mimetypes`, which believes whatever a program has put in Windows' registry.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".flac": "audio/flac",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".webp": "image/webp",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".ico": "image/x-icon",
}


class NoSite(Exception):
    """The message says why."""


class File(NamedTuple):
    path: Path
    size: int
    modified: int  # in nanoseconds

    def read(self, start: int, count: int) -> bytes:
        """It is opened for each piece, so that a slow reader holds no file open."""
        with self.path.open("rb") as file:
            now = os.fstat(file.fileno())
            if (now.st_size, now.st_mtime_ns) != (self.size, self.modified):
                raise OSError(f"{self.path} has changed")
            file.seek(start)
            return file.read(count)


def _files(folder: Path) -> Iterator[File]:
    """Neither hidden ones nor links, which Windows' junctions also are."""
    for path in folder.iterdir():
        if path.name.startswith("."):
            continue
        found = path.lstat()
        if stat.S_ISREG(found.st_mode):
            yield File(path, found.st_size, found.st_mtime_ns)
        elif stat.S_ISDIR(found.st_mode) and path.resolve() == path:
            yield from _files(path)


Site = dict[str, File]  # by its path in an address, without the first slash


def listed(folder: Path) -> Site:
    try:
        root = folder.resolve()
        site = {file.path.relative_to(root).as_posix(): file for file in _files(root)}
    except (OSError, RuntimeError) as error:  # the second for a link to itself
        raise NoSite(getattr(error, "strerror", None) or str(error)) from None
    if INDEX not in site:
        raise NoSite(f"it has no {INDEX}")
    return site


def content_type(name: str) -> str:
    return TYPES.get(Path(name).suffix.lower(), "application/octet-stream")


def cache_control(name: str) -> str:
    return "public, max-age=31536000, immutable" if NEVER_CHANGES.search(name) else "no-cache"
