"""The one way that a file is written: after a power cut it is wholly old or wholly new."""

import errno
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

LEFTOVERS = ".*.tmp"


def write(path: Path, data: bytes) -> None:
    write_all({path: data})


def write_all(files: Mapping[Path, bytes]) -> None:
    """None is replaced until all are on the disk, so a full one changes nothing."""
    staged: dict[Path, Path] = {}
    try:
        for count, (named, data) in enumerate(files.items()):
            path = Path(os.path.realpath(named))  # keep a link, and replace what it points to
            if path.exists() and not path.is_file():
                raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
            beside = path.with_name(f".{path.name[:50]}.{os.getpid()}-{count}.tmp")
            staged[beside] = path
            with beside.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for beside, path in staged.items():
            beside.replace(path)
    finally:
        for beside in staged:
            with suppress(OSError):
                beside.unlink()
    for folder in {path.parent for path in staged.values()}:
        sync_folder(folder)


def write_new(paths: Iterable[Path], data: bytes) -> Path:
    """Under the first of these names that is free. An empty file holds the name meanwhile."""
    for path in paths:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        try:
            write(path, data)
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return path
    raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))


def sync_folder(folder: Path) -> None:
    if os.name == "nt":  # Windows cannot open a folder
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some file systems cannot
            raise
    finally:
        os.close(handle)
