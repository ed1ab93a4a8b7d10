"""An export as people pass it on, and as it should not be."""

import os
import random
import tracemalloc
import zipfile
from contextlib import suppress

import pytest

from bubble_pop.storage import any_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.transfer import archive, contents, finding
from tests.storage.transfer_helpers import SAMPLE, members, zipped

FILES = members()
RUN = "replays/000001-classic-abcdef.json"


def under(top):
    return {top + name: data for name, data in FILES.items()}


def with_(files):
    return lambda: zipped(FILES | files)


def encrypted():
    data = bytearray(zipped(FILES))
    data[data.index(b"PK\1\2") + 8] |= 1
    return data


PASSED_ON = {
    "Finder": lambda: zipped(
        {"my data/": b"", "my data/.DS_Store": b"\0", **under("my data/")}
        | {"__MACOSX/my data/._bubble-pop.json": b"\0", "__MACOSX/my data/levels/._a.txt": b"\0"}
    ),
    "Explorer": lambda: zipped(under("a/a/") | {"a/a/levels/desktop.ini": b"", "Thumbs.db": b""}),
    "PowerShell": lambda: zipped({n.replace("/", "\\"): d for n, d in under("a/").items()}),
    "dots": lambda: zipped(under("./")),
    "stored": lambda: zipped(FILES, zipfile.ZIP_STORED),
    "twice": lambda: zipped({"a.zip": SAMPLE.read_bytes(), "__MACOSX/._a.zip": b"\0"}),
    "Notepad": lambda: zipped(
        {n: d.decode().encode("utf-16") if n.endswith("json") else d for n, d in FILES.items()}
    ),
}


@pytest.mark.parametrize("how", PASSED_ON)
def test_it_reads_the_same_however_it_was_zipped_and_named(tmp_path, how):
    (file := tmp_path / "saves (1).txt").write_bytes(PASSED_ON[how]())
    assert any_file.load(file) == contents.load(SAMPLE)


def test_it_reads_the_same_unpacked(tmp_path):
    with zipfile.ZipFile(SAMPLE) as packed:
        packed.extractall(tmp_path)
    assert any_file.load(tmp_path) == contents.load(SAMPLE)


def test_a_name_in_utf_8_need_not_say_so(tmp_path):
    data = zipped(FILES | {"levels/caf__.txt": b""}).replace(b"caf__", "café".encode())
    (file := tmp_path / "a.zip").write_bytes(data)
    assert "levels/café.txt" in contents.load(file).levels


def test_a_wrong_option_is_only_reported(tmp_path):
    (file := tmp_path / "a.zip").write_bytes(with_({"options.json": b'{"music": 99}'})())
    (notice,) = contents.load(file).notices
    assert "music must be" in notice


REFUSED = [
    (lambda: b"", "not an export"),
    (lambda: b"<html>Sign in</html>", "not an export"),
    (lambda: zipped({"photo.jpg": b"1"}), "not an export"),
    (lambda: zipped(under("a/") | under("b/")), "with one bubble-pop.json"),
    (lambda: SAMPLE.read_bytes()[:-30], "damaged or cut short"),
    (lambda: zipped(FILES, 0).replace(b"candy", b"dandy"), "options.json: damaged"),
    (encrypted, "has a password"),
    (lambda: zipped(FILES, zipfile.ZIP_BZIP2), "unusual compression"),
    (with_({"bubble-pop.json": b'{"format": 2}'}), "format 2 is from a newer release"),
    (with_({"progress.json": b'{"format": 9}'}), "progress.json: format 9 is from a newer"),
    (with_({"records.json": b"{"}), "records.json: line 1, column 2"),
    (with_({RUN: b'{"format": 1}'}), f"{RUN}: rules is missing"),
    (with_({"replays/mine.json": b""}), "replays/mine.json is not the name of a replay"),
    (with_({"levels/../../a.txt": b""}), "'levels/../../a.txt' is not a usable name"),
    (with_({"levels\\..\\a.txt": b""}), "is not a usable name"),
    (with_({"/a.txt": b""}), "is not a usable name"),
    (with_({"C:/a.txt": b""}), "is not a usable name"),
    (with_({"./awards.json": b"{}"}), "awards.json is given twice"),
    (lambda: b"PK\3\4" + bytes(32 << 20), "larger than the limit of 32 MiB"),
    (lambda: with_({RUN: b"1," * 1_000_001})(), "more than 1,000,000 values"),
    (lambda: with_({f"{n}": bytes(4 << 20) for n in range(7)})(), "unpacks to more than 24 MiB"),
    (lambda: with_({f"{n}": b"" for n in range(5000)})(), "more than 5,000 files"),
    (lambda: zipped(FILES) + b"PK\1\2" * 20_001, "more than 5,000 files"),
]


@pytest.mark.parametrize(("make", "cause"), REFUSED, ids=[cause for _make, cause in REFUSED])
def test_a_bad_file_is_refused_with_its_cause(tmp_path, make, cause):
    (file := tmp_path / "a.zip").write_bytes(make())
    with pytest.raises(BadFile) as caught:
        any_file.load(file)
    assert str(caught.value).startswith(f"{file}: ") and cause in str(caught.value)


def test_a_member_that_unpacks_to_too_much_is_not_unpacked(tmp_path):
    (file := tmp_path / "a.zip").write_bytes(with_({"levels/a.txt": bytes(64 << 20)})())
    tracemalloc.start()
    try:
        with pytest.raises(BadFile, match=r"levels/a\.txt: larger than the limit of 4 MiB"):
            contents.load(file)
        assert tracemalloc.get_traced_memory()[1] < 16 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.slow
def test_with_any_byte_changed_it_is_read_or_refused(tmp_path):
    chance, whole, file = random.Random(1), SAMPLE.read_bytes(), tmp_path / "a.zip"
    for at in range(len(whole)):
        file.write_bytes(
            whole[:at] + bytes([whole[at] ^ chance.randrange(1, 256)]) + whole[at + 1 :]
        )
        with suppress(BadFile):
            assert sorted(archive.unpack(file).values()) == sorted(FILES.values()), at


def test_exports_are_found_by_what_they_hold_newest_first(tmp_path):
    (tmp_path / "unpacked").mkdir()
    files = {"unpacked/bubble-pop.json": b"", "bubble-pop-data-1.zip": b"cut"}
    files |= {"renamed.ZIP": SAMPLE.read_bytes(), "other.zip": zipped({"a": b""}), "a.txt": b""}
    for time, (name, data) in enumerate(files.items(), 10**9):
        (tmp_path / name).write_bytes(data)
        os.utime(tmp_path / name.partition("/")[0], (time, time))
    found = [path.name for path in finding.exports_in(tmp_path)]
    assert found == ["renamed.ZIP", "bubble-pop-data-1.zip", "unpacked"]
    assert finding.exports_in(tmp_path / "missing") == []
