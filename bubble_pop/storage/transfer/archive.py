"""The zip that an export is: its limits, and reading it as people pass it on."""

import io
import itertools
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bubble_pop.language.words import _, number
from bubble_pop.storage.json_reading import LARGEST_FILE, BadFile, too_large
from bubble_pop.storage.level_or_replay import MANIFEST

LARGEST = 32 << 20
LARGEST_UNPACKED = 24 << 20  # so that it is within LARGEST even if nothing can be compressed
MOST_FILES = 5000
MOST_LISTED = 4 * MOST_FILES  # with its folders, and what Finder adds to each
MOST_VALUES = 1_000_000  # reading costs by the value, and a value may be only two bytes
LISTED = b"PK\1\2"  # begins each entry in a zip's list of its files

Files = dict[str, bytes]  # by their paths from the manifest's folder


class Member(NamedTuple):
    name: str
    read: Callable[[int], bytes]  # at most so many bytes


class Allowance:
    """Exporting and importing both draw on one, so what is written can be read."""

    def __init__(self) -> None:
        self._files = self._size = self._values = 0

    def take(self, name: str, data: bytes) -> None:
        size = self._size + len(data) + 2 * len(name.encode(errors="replace"))  # as a zip has it
        values = self._values + data.count(b",")
        if len(data) > LARGEST_FILE:
            raise BadFile(f"{name}: {too_large(LARGEST_FILE)}")
        if size > LARGEST_UNPACKED:
            raise BadFile(_("unpacks to more than {most} MiB", most=LARGEST_UNPACKED >> 20))
        if values > MOST_VALUES:
            raise BadFile(_("holds more than {most} values", most=number(MOST_VALUES)))
        if self._files == MOST_FILES:
            raise _too_many_files()
        self._files, self._size, self._values = self._files + 1, size, values


def _too_many_files() -> BadFile:
    return BadFile(_("holds more than {most} files", most=number(MOST_FILES)))


def _damaged() -> BadFile:
    return BadFile(_("damaged or cut short; copy or export it again"))


def _no_export() -> BadFile:
    return BadFile(_("not an export of Bubble Pop, which is a zip with one {name}", name=MANIFEST))


def pack(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)  # undated, since a zip refuses a clock that says 1970
            info.external_attr = 0o100644 << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(path: Path) -> Files:
    """Of a zip, or of the folder that it was unpacked to, as Safari does unasked."""
    members = _in_folder(path) if path.is_dir() else _in_zip(start_of(path, LARGEST + 1))
    found = list(_without_litter(members))
    if len(found) == 1 and found[0].name.lower().endswith(".zip"):  # it was zipped once more
        found = list(_without_litter(_in_zip(found[0].read(LARGEST + 1))))
    manifests = [one.name for one in found if one.name.rpartition("/")[2].lower() == MANIFEST]
    if len(manifests) != 1:
        raise _no_export()
    top, allowance, files = manifests[0][: -len(MANIFEST)], Allowance(), Files()
    for member in found:
        if member.name.startswith(top):
            name, data = member.name.removeprefix(top), member.read(LARGEST_FILE + 1)
            allowance.take(name, data)
            if files.setdefault(name, data) != data:
                raise BadFile(_("{place} is given twice, with different values", place=name))
    return files


def _without_litter(members: Iterable[Member]) -> Iterator[Member]:
    for count, member in enumerate(members):
        if count == MOST_LISTED:
            raise _too_many_files()
        *folders, last = parts = member.name.split("/")
        if ".." in parts or re.match("/|[a-zA-Z]:", member.name):
            raise BadFile(_("{place} is not a usable name", place=repr(member.name[:80])))
        if last and not last.startswith(".") and "__MACOSX" not in folders:
            yield member._replace(name="/".join(part for part in parts if part not in ("", ".")))


def start_of(file: Path, most: int) -> bytes:
    with file.open("rb") as opened:
        return opened.read(min(most, file.stat().st_size))  # it reserves all that is asked for


def _in_folder(folder: Path) -> Iterator[Member]:
    for file in sorted(itertools.islice(folder.rglob("*"), MOST_LISTED + 1)):
        name = file.relative_to(folder).as_posix() + ("" if file.is_file() else "/")
        yield Member(name, partial(start_of, file))


def _in_zip(data: bytes) -> Iterator[Member]:
    if len(data) > LARGEST:
        raise BadFile(too_large(LARGEST))
    if data.count(LISTED) > MOST_LISTED:  # before zipfile makes an object of each
        raise _too_many_files()
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError):
        raise (_damaged() if data.startswith(b"PK") else _no_export()) from None
    if sum(info.compress_size for info in archive.infolist()) > len(data):  # they overlap
        raise _damaged()
    for info in archive.infolist():
        # The list has no checksum, and damage to it could hide a file or make it look like litter.
        if LISTED in info.comment + info.extra:
            raise _damaged()
        _read(archive, info, 0)
        yield Member(_name(info), partial(_read, archive, info))


def _name(info: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so, and PowerShell writes backslashes."""
    name = info.filename
    with suppress(UnicodeError):
        name = name if info.flag_bits & 0x800 else name.encode("cp437").decode()
    return name.replace("\\", "/")


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, most: int) -> bytes:
    # zipfile puts no bound on what the other methods unpack.
    if info.flag_bits & 1 or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadFile(_("has a password or an unusual compression; make a plain zip of it"))
    try:
        with archive.open(info) as opened:
            return opened.read(most)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise BadFile(f"{_name(info)}: {_damaged()}") from None
