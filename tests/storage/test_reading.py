"""Replay files as people save them, and as they get broken."""

import dataclasses
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.rules import Setup, shot
from bubble_pop.rules.modes import MODES
from bubble_pop.rules.modes.classic import Classic
from bubble_pop.storage import (
    awards,
    bindings,
    cabinet,
    campaign_progress,
    coop_progress,
    dailies,
    expeditions,
    ladder_progress,
    lessons_done,
    links,
    mistakes,
    my_levels,
    online,
    puzzle_progress,
    records,
    replay_file,
    window_place,
)
from bubble_pop.storage.json_reading import BadFile, dump, parse
from bubble_pop.storage.options import Options
from bubble_pop.storage.settings import SettingsFile
from tests.strategies import FORMATS

CLEAN = {"format": 1, "rules": 1, "mode": "classic", "seed": "café", "difficulty": "normal"}
CLEAN |= {"colors": 4, "angles": [31.4, -31.3, 21.0]}
TEXT = json.dumps(CLEAN, indent=1, ensure_ascii=False)


def changed(**changes):
    return json.dumps(CLEAN | changes).encode()


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "run.json").write_bytes(data)
        return replay_file.load(tmp_path / "run.json")[0].replay

    return load


SAME = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 without a mark": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "names in capitals": json.dumps({f" {k.upper()} ": v for k, v in CLEAN.items()}).encode(),
    "keywords in capitals": changed(mode="Classic ", difficulty=" NORMAL"),
    "numbers in quotes": changed(format="1", colors=" 4", angles=["31.4", "-31.30", "+21"]),
    "whole numbers with a point": changed(colors=4.0, angles=[31.4, -31.3, 21]),
    "decomposed and padded seed": changed(seed=" cafe\u0301\t"),
    "unknown keys": changed(author={"name": ["x"]}, score=None),
    "a key given twice alike": TEXT.replace("{", '{"Colors": 4,').encode(),
}


@pytest.mark.parametrize("data", SAME.values(), ids=SAME)
def test_it_reads_as_the_clean_file(load, data):
    replay = load(data)
    assert replay == load(TEXT.encode())
    assert replay.setup == Setup("café")
    assert [move.command.aim for move in replay.moves] == [314, -313, 210]


WRONG = {
    "the file is empty": b"",
    "line 4, column": TEXT.encode()[:45],
    "byte 63: not UTF-8": TEXT.encode("cp1252"),
    "the file must be a JSON object, not a list": b"[]",
    "angles is missing": changed(angles=None),
    "angles must be a list": changed(angles="1, 2"),
    "angles item 2 must be a number from -70 to 70": changed(angles=[1, 70.1]),
    "at most one decimal, not 31.45": changed(angles=[31.45]),
    'not "31,4"': changed(angles=["31,4"]),
    "not true": changed(angles=[True]),
    'not "NaN"': changed(angles=["NaN"]),
    "holds NaN": changed(angles=[float("nan")]),
    "holds Infinity": changed(notes=float("inf")),
    "not 1e999999999": TEXT.replace("31.4", "1e999999999").encode(),
    "colors must be a whole number": TEXT.replace(": 4", ": " + "9" * 99_999).encode(),
    "colors must be 3, 4, 5 or 6": changed(colors=7),
    'colors is missing; is "colours"': TEXT.replace("colors", "colours").encode(),
    "seed is missing": changed(seed=None),
    "colors is given twice": TEXT.replace("{", '{"COLORS": 5,').encode(),
    "difficulty must be easy, normal or hard": changed(difficulty="mild"),
    "mode must be one of classic": changed(mode="golf"),
    "the seed is blank": changed(seed=" "),
    "seed must be text in quotes": changed(seed=1.50),
    "seed is not valid Unicode": changed(seed="\ud800"),
    "ended must be true or false": changed(ended="maybe"),
    "format 3 is from a newer release": changed(format=3),
    "rules 2 is from a newer release": changed(rules=2),
    "the run is already over (lost)": changed(angles=[0] * 100_000),
    "the limit is 100,000": changed(angles=[0] * 100_001),
    "limit of 4 MiB": TEXT.encode() + b" " * (4 << 20),
    "deeper than the limit of 20": changed(notes=json.loads("[" * 21 + "]" * 21)),
    "nested deeper": b"[" * 1_000_000,
}


@pytest.mark.parametrize(("words", "data"), WRONG.items(), ids=WRONG)
def test_it_names_the_file_the_place_and_the_cause(load, words, data):
    with pytest.raises(BadFile) as caught:
        load(data)
    message = str(caught.value)
    assert "run.json: " in message
    assert words in message
    assert len(message) < 300


def test_angles_can_be_cut_or_added_without_mending_the_timing(load):
    assert len(load(changed(ticks=[5])).moves) == len(load(changed(ticks=[9] * 7)).moves) == 3


def test_verifying_traces_each_shot_once_however_long_the_waits(load, monkeypatch):
    traced = []
    monkeypatch.setattr(
        "bubble_pop.rules.field.trace", lambda *a: traced.append(a) or shot.trace(*a)
    )
    load(changed(ticks=[10**12, 10**13, 10**14], length=10**15))
    assert len(traced) == 3


@pytest.fixture
def next_release(monkeypatch):
    """Classic with two more settings, and with rules 2, under which a run starts on 1,000."""

    @dataclasses.dataclass(frozen=True)
    class Later(Setup):
        latest_rules = 2
        chains: bool = False
        players: int = 1

    class LaterClassic(Classic):
        setup_type = Later

        def open(self):
            (field,) = super().open()
            field.score = 1000 if self.setup.rules >= 2 else 0
            return [field]

    monkeypatch.setitem(MODES.rows, "classic", LaterClassic)


def test_an_old_replay_takes_the_default_of_a_new_setting(load, next_release):
    old, new = load(changed()).setup, load(changed(chains=True, players=3)).setup
    assert (old.chains, old.players, new.chains, new.players) == (False, 1, True, 3)


def test_a_replay_is_played_and_saved_again_by_the_rules_that_it_names(load, next_release):
    old, new = (load(changed(rules=version)).play() for version in (1, 2))
    assert new.field.score == old.field.score + 1000
    for version, match in enumerate((old, new), 1):
        assert replay_file.to_document(replay_file.Recording.of(match, ""))["rules"] == version
        assert match.setup.key == f"classic/{version}/normal/4"


def replay_plays(top):
    found = replay_file.from_document(top)
    assert found.play().result() == found.play().result()
    return found


OPTIONS = SettingsFile("options.json", Options, [].extend)
OPERATOR = SettingsFile("operator.json", cabinet.Operator, [].extend)
KINDS = {
    "options": (OPTIONS.from_document, OPTIONS.to_document),
    "operator": (OPERATOR.from_document, OPERATOR.to_document),
    "cabinet": (cabinet.FILE.from_document, cabinet.FILE.to_document),
    "controls": (bindings.FILE.from_document, bindings.FILE.to_document),
    "lessons": (lessons_done.FILE.from_document, lessons_done.FILE.to_document),
    "window": (window_place.FILE.from_document, window_place.FILE.to_document),
    "progress": (campaign_progress.FILE.from_document, campaign_progress.FILE.to_document),
    "coop": (coop_progress.FILE.from_document, coop_progress.FILE.to_document),
    "awards": (awards.FILE.from_document, awards.FILE.to_document),
    "online": (online.FILE.from_document, online.FILE.to_document),
    "ladder": (ladder_progress.FILE.from_document, ladder_progress.FILE.to_document),
    "dailies": (dailies.FILE.from_document, dailies.FILE.to_document),
    "mistakes": (mistakes.FILE.from_document, mistakes.FILE.to_document),
    "expeditions": (expeditions.FILE.from_document, expeditions.FILE.to_document),
    "puzzles": (puzzle_progress.FILE.from_document, puzzle_progress.FILE.to_document),
    "sites": (links.FILE.from_document, links.FILE.to_document),
    "drafts": (my_levels.FILE.from_document, my_levels.FILE.to_document),
    "records": (records.FILE.from_document, records.FILE.to_document),
    "replay": (replay_plays, replay_file.to_document),
}
SAMPLES = [
    (path.read_text("utf-8"), *KINDS[path.stem.split("-")[0]])
    for path in sorted(FORMATS.glob("*/*.json"))
]
SAMPLES += [
    (dump(window_place.FILE.to_document(window_place.Placement(-9, 5, 500, 600))), *KINDS["window"])
]
SAMPLES += [(dump(lessons_done.FILE.to_document({"aim", "drop"})), *KINDS["lessons"])]
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 80) | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def spoil(draw, value):
    if value and isinstance(value, list | dict) and draw(st.integers(0, 9)):
        key = draw(st.sampled_from(range(len(value)) if isinstance(value, list) else list(value)))
        if draw(st.integers(0, 4)):
            value[key] = spoil(draw, value[key])
        else:
            del value[key]
        return value
    return draw(junk)


@pytest.mark.parametrize(("text", "read", "write"), SAMPLES, ids=range(len(SAMPLES)))
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data())
def test_a_damaged_file_is_refused_or_plays_and_round_trips(text, read, write, data):
    if data.draw(st.booleans()):
        text = json.dumps(spoil(data.draw, json.loads(text)))
    else:
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(st.text('0123456789-.e", ', max_size=2)) + text[at + 1 :]
    try:
        value = read(parse(text))
    except BadFile:
        return
    assert read(parse(dump(write(value)).encode().decode())) == value
