"""The Windows build, under Wine."""

import json

import pytest

from tests.platforms.conftest import ROOT

pytestmark = pytest.mark.platform
REPLAYS = ("tests/formats/*/replay*.json", "bubble_pop/bench/*.json", "bubble_pop/data/*/*.json")


@pytest.mark.short
def test_stored_replays_give_the_same_results(headless, windows):
    files = [file.relative_to(ROOT) for pattern in REPLAYS for file in ROOT.glob(pattern)]
    here, there = (
        system.run("-m", "bubble_pop", "verify", *files) for system in (headless, windows(100))
    )
    assert there == here
    assert len(there.splitlines()) == len(files) > 120


@pytest.mark.parametrize("folder", ["storage", "cli", "rules", "controls"])
def test_the_tests_pass(windows, folder):
    printed = windows(100).run("-m", "pytest", "-q", "-p", "no:cacheprovider", f"tests/{folder}")
    assert " passed" in printed


def test_the_benchmark_runs(windows):
    system = windows(100).using(SDL_VIDEODRIVER="dummy")
    report = json.loads(system.run("-m", "bubble_pop", "bench", "--json", "--size", "640x480"))
    timed = [figure for figure in report["figures"] if figure["unit"] == "ms"]
    assert len(timed) == 39
    assert [figure for figure in timed if figure["value"] <= 0 or figure["floor"] == 0] == []
