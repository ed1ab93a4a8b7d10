"""The log that stands ready for a crash which raises nothing."""

import os
from types import SimpleNamespace

import pytest

from bubble_pop.storage import crash_logs


@pytest.fixture
def handler(monkeypatch):
    """Stands in for faulthandler, which pytest is using. Its `file` is where a crash would go."""
    handler = SimpleNamespace(file=None)
    handler.is_enabled = lambda: handler.file is not None
    handler.enable = lambda file: setattr(handler, "file", file or "no console")
    handler.disable = lambda: setattr(handler, "file", None)
    monkeypatch.setattr(crash_logs, "faulthandler", handler)
    return handler


@pytest.mark.parametrize(
    ("before", "console", "after"),
    [(None, "console", None), ("console", "console", "console"), ("file", None, None)],
)
def test_a_crash_goes_to_the_log_only_while_it_is_open(
    tmp_path, monkeypatch, handler, before, console, after
):
    handler.file, data = before, tmp_path / "new" / "data"
    monkeypatch.setattr(crash_logs, "sys", SimpleNamespace(__stderr__=console))
    with crash_logs.logging_native(data):
        assert handler.file.name == str(data / "crash-latest.log")
    assert handler.file == after


def test_the_last_crash_is_dated_and_starts_without_one_add_no_log(tmp_path, handler):
    (tmp_path / "crash-latest.log").write_text("Segmentation fault")
    os.utime(tmp_path / "crash-latest.log", (10**9, 10**9))
    for _ in range(3):
        with crash_logs.logging_native(tmp_path):
            assert not handler.file.closed
    (log,) = crash_logs.logs(tmp_path)
    assert (log, log.read_text()) == (crash_logs.dated(tmp_path, 10**9), "Segmentation fault")
    assert {file.name for file in tmp_path.iterdir()} == {log.name, "crash-latest.log"}


def test_a_folder_that_cannot_be_written_does_not_stop_play(tmp_path, handler):
    (tmp_path / "file").touch()
    with crash_logs.logging_native(tmp_path / "file" / "data"):
        assert handler.file is None
