"""Levels with goals as files and as codes, and progress from before there were any."""

import base64
import dataclasses
import json
import shutil
import textwrap
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bubble_pop.backend.pygame import disk
from bubble_pop.content import campaign_route
from bubble_pop.storage import (
    campaign_levels,
    campaign_progress,
    level_codes,
    level_file,
    replay_file,
)
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.storage.json_reading import BadFile, parse
from bubble_pop.storage.profile import Profile
from tests.strategies import CASES, FORMATS, goal_levels

KELP = dataclasses.replace(campaign_levels.level(126), number=0)
CODE = level_codes.to_code(KELP)


def typable(level):
    return dataclasses.replace(level, seed="a deal")


@given(goal_levels().map(typable))
def test_any_level_survives_its_file_and_its_code(level):
    assert level_file.parse(level_file.to_text(level)) == level
    assert level_codes.from_code(level_codes.to_code(level)) == level


def test_a_goal_as_a_person_would_type_it():
    text = "Format = 2\r\nGOAL: “Puzzle”  # mine\r\nhand: 1, 2, B\r\nshots:\r\n11......."
    level = level_file.parse(text)
    assert (level.goal, level.hand, level_file.warnings(text)) == ("puzzle", "12b", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("goal: rescue\n1o.......", "line 1: a goal needs the line 'format: 2'"),
        ("goal: boss\n1@.......", "line 1: a goal needs the line 'format: 3'"),
        ("format: 2\n1o.......", "line 2: 'o' needs the goal rescue"),
        ("format: 2\ngoal: resque\n1o.......", "line 2: goal must be one of clear, rescue"),
        ("format: 2\ngoals: tower\n1........", "did you mean 'goal'"),
        ("format: 2\nshots: 9\n1........", "line 2: shots needs the goal tower"),
        ("format: 2\ngoal: tower\nshots: 1000\n1........", "line 3: shots must be a whole number"),
        ("format: 2\ngoal: tower\nshots: 0\n1........", "line 3: shots .* from 1 to 999, not"),
        ("format: 2\ngoal: boss\nhealth: 0\n1........", "line 3: health .* from 1 to 99, not"),
        ("format: 2\ngoal: boss\nboss: nobody\n1........", "line 3: boss must be one of dawdle"),
        ("format: 2\ngoal: puzzle\n1........", "line 2: a puzzle needs a hand"),
        (
            "format: 2\ngoal: tower\n" + "1........\n1.......\n" * 25,
            "line 51: a level has at most 48",
        ),
        ("format: 4\n1........", "newer release"),
    ],
)
def test_a_bad_goal_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        level_file.parse(text)


@pytest.mark.parametrize("head", ["", "format: 1\n"])
def test_an_old_file_that_happens_to_have_the_new_settings_plays_as_it_did(head):
    text = head + "goal: tower\nhands: two\nshots: a few\n11.......\n"
    level = level_file.parse(text)
    assert (level, level.rules) == (level_file.parse("11......."), 1)
    assert "format: 2" in level_file.warnings(text)[0]
    assert "goal: tower" in level_file.to_text(level, text)


def test_changing_the_goal_takes_the_old_ones_settings_out_of_the_file():
    text = "# mine\n" + level_file.to_text(level_file.parse("format: 2\ngoal: tower\n11......."))
    for goal in ("puzzle", "clear"):
        level = dataclasses.replace(level_file.parse(text), goal=goal, hand="1")
        text = level_file.to_text(level, text)
        assert (level_file.parse(text), "# mine" in text, "shots" in text) == (level, True, False)


def test_an_old_replay_with_keys_that_now_mean_something_plays_as_it_did():
    old = json.loads((FORMATS / "1" / "replay-campaign.json").read_text("utf-8"))
    plain, noted = (
        replay_file.from_document(parse(json.dumps(each)))
        for each in (old, old | {"goal": "have fun", "shots": 0})
    )
    assert noted == plain
    assert json.loads(json.dumps(replay_file.to_document(plain))) == old


@pytest.mark.parametrize(
    "pasted",
    [
        f"Try my pop 1 level! {CODE} took me 18 shots",
        "\n".join(f"> {line}" for line in textwrap.wrap(CODE, 23)),
        f"```\r\n{CODE.lower()}\r\n```",
        f"“{CODE[:40]}\u200b{CODE[40:90]}-\n{CODE[90:]}”.",
        f"{CODE[:50]} sorry, again: {CODE}",
    ],
)
def test_a_code_survives_a_chat(pasted):
    assert level_codes.from_code(pasted) == KELP


@given(st.integers(5, len(CODE) - 4), st.sampled_from(["", "A", "7", "QQ"]))
def test_a_damaged_code_says_so(at, typo):
    for pasted in (CODE[:at], CODE[:at] + typo + CODE[at + 1 :]):
        try:
            assert level_codes.from_code(pasted) == KELP
        except BadFile as error:
            assert "damaged" in str(error)
    with pytest.raises(BadFile, match="damaged"):
        level_codes.from_code(CODE[: min(at, 60)])


def packed(data):
    """A sound code around any bytes."""
    packer = zlib.compressobj(wbits=-15)
    data = zlib.crc32(data).to_bytes(4) + packer.compress(data) + packer.flush()
    return "POP1" + base64.b32encode(data).decode()


ROW = b"11.......\n"


def test_a_code_may_hold_4096_bytes_and_end_a_paste_of_20000_characters():
    level = level_file.parse(ROW.decode())
    assert level_codes.from_code(packed(ROW.ljust(4096)).rstrip("=").rjust(20_000)) == level


NO_LEVEL = {
    "chatter": ("See you at six", "There is no level code"),
    "too far into the paste": (" " * 20_000 + CODE, "There is no level code"),
    "too much when unpacked": (packed(ROW.ljust(4097)), "damaged"),
    "not text": (packed(b"\xff" + ROW), "damaged"),
}


@pytest.mark.parametrize(("pasted", "cause"), NO_LEVEL.values(), ids=NO_LEVEL)
def test_a_paste_with_no_usable_code_says_why(pasted, cause):
    with pytest.raises(BadFile, match=cause):
        level_codes.from_code(pasted)


@given(st.text())
def test_other_text_is_no_code(text):
    with pytest.raises(BadFile):
        level_codes.from_code(text)


def test_files_and_a_code_of_format_2_still_open(tmp_path):
    folder = shutil.copytree(FORMATS / "2", tmp_path / "old")
    boss = level_file.load(folder / "level.txt")
    assert (boss.goal, boss.boss, boss.health) == ("boss", "tuck", 9)
    assert level_codes.from_code((folder / "code.txt").read_text("utf-8")) == boss
    profile = Profile(disk, folder)
    assert profile.progress.value == Progress({121: Standing(True, 2, 1)}, opened=4)
    assert profile.awards.value == {"long drop": "2026-12-26"}
    assert profile.own_levels.draft(None).terms["hand"] == "12b"


def test_a_boss_has_phases_from_format_3_on_and_no_other_goal_changes():
    old, new = (level_file.load(FORMATS / version / "level.txt") for version in "23")
    assert (old.rules, old.new_goal().phases, new.rules, new.new_goal().phases) == (2, 1, 3, 2)
    assert level_codes.from_code((FORMATS / "3" / "code.txt").read_text("utf-8")) == new
    tower = "\ngoal: tower\n11......."
    assert level_file.parse(f"format: 3{tower}") == level_file.parse(f"format: 2{tower}")


def test_a_boss_from_before_the_phases_is_still_the_campaigns_and_keeps_its_best():
    saved, match = replay_file.load(CASES / "king-gulp-at-rules-2.json")
    old = saved.replay.setup
    assert (old.rules, match.field.score, match.stars) == (2, saved.score, 3)
    assert old.key == campaign_levels.level(180).key == "campaign/2/180-53d0855633"
    assert campaign_levels.is_last(old)
    assert not campaign_levels.holds(dataclasses.replace(old, par=old.par + 1))
    assert not campaign_levels.holds(dataclasses.replace(old, rules=3))


@pytest.mark.parametrize(
    "file", sorted(FORMATS.glob("*/replay-goal-*.json")), ids=lambda f: f"{f.parent.name}/{f.stem}"
)
def test_a_replay_of_each_goal_gives_its_result_for_ever(file):
    saved, match = replay_file.load(file)
    assert (match.outcome, match.field.score) == (saved.outcome, saved.score)


def old_progress(cleared):
    standing = {"cleared": True, "stars": 2, "failures": 0}
    document = {"format": 1, "levels": dict.fromkeys(range(1, cleared + 1), standing)}
    return campaign_progress.FILE.from_document(parse(json.dumps(document)))


@pytest.mark.parametrize("cleared", range(121))
def test_old_progress_keeps_every_star_and_every_open_level(cleared):
    kept = old_progress(cleared)
    assert (
        campaign_progress.FILE.from_document(
            parse(json.dumps(campaign_progress.FILE.to_document(kept)))
        )
        == kept
    )
    assert kept.stars == 2 * cleared
    assert kept.open & set(campaign_route.FIRST_LEVELS) == set(range(1, min(120, cleared + 1) + 1))
    assert kept.reached == (cleared + 1 if cleared < 120 else campaign_route.PATH[-1])


def test_three_failures_open_the_next_level_and_stars_a_side_path():
    first = campaign_route.CHAPTERS[0]
    assert [2 in Progress({1: Standing(failures=n)}).open for n in (2, 3)] == [False, True]
    for stars, is_open in ((1, False), (3, True)):
        way = first.path[: first.path.index(first.fork)]
        assert (
            set(first.side) <= Progress(dict.fromkeys(way, Standing(True, stars))).open
        ) == is_open
