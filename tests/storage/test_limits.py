"""Each value in a stored file is taken up to its limit, and refused by name beyond it."""

import io
import json
from functools import reduce
from operator import getitem
from types import SimpleNamespace

import pytest

from bubble_pop.storage import (
    awards,
    bindings,
    cabinet,
    campaign_progress,
    ladder_progress,
    lessons_done,
    my_levels,
    online,
    records,
    replay_file,
    window_place,
)
from bubble_pop.storage.json_reading import BadFile, NewerFile, parse, read_text
from bubble_pop.storage.options import Options
from bubble_pop.storage.settings import SettingsFile
from tests.strategies import FORMATS


def sample(name):
    return (FORMATS / f"{name}.json").read_text("utf-8")


FILES = {
    "awards": (awards.FILE, sample("2/awards")),
    "cabinet": (cabinet.FILE, sample("1/cabinet")),
    "controls": (bindings.FILE, sample("1/controls")),
    "drafts": (my_levels.FILE, sample("2/drafts")),
    "ladder": (ladder_progress.FILE, sample("2/ladder")),
    "lessons": (lessons_done.FILE, '{"format": 1, "learned": ["aim"]}'),
    "online": (online.FILE, sample("2/online")),
    "options": (SettingsFile("options.json", Options, [].extend), sample("1/options")),
    "progress": (campaign_progress.FILE, sample("2/progress")),
    "records": (records.FILE, sample("1/records")),
    "window": (window_place.FILE, '{"format": 1, "x": 0, "y": 0, "width": 9, "height": 9}'),
    "classic": (replay_file, sample("1/replay-classic")),
    "assisted": (replay_file, sample("2/replay-assisted")),
    "campaign": (replay_file, sample("1/replay-campaign")),
    "endless": (replay_file, sample("1/replay-endless")),
    "versus": (replay_file, sample("1/replay-versus")),
}
BIG, TWELVE_HOURS, RUN = 10**15, 12 * 3600 * 60, "000001-classic-0a1b2c"
TABLE = "cabinet > tables > classic/1/hard/4"
BEST = "records > bests > classic/1/normal/4"


def read(place, value):
    """A sample with one value changed. A step such as #0 goes into a list."""
    kind, *steps = place.split(" > ")
    *way, last = (int(step[1:]) if step[0] == "#" else step for step in steps)
    reader, text = FILES[kind]
    document = json.loads(text)
    reduce(getitem, way, document)[last] = value
    return reader.from_document(parse(json.dumps(document)))


def refusal(place, value):
    with pytest.raises(BadFile) as caught:
        read(place, value)
    return str(caught.value)


RANGES = {
    **{f"cabinet > {key}": (0, BIG) for key in ("credits", "coins", "coins_taken", "carried")},
    "cabinet > plays > classic": (0, BIG),
    "cabinet > holder": (0, 1),
    f"{TABLE} > scores > #0 > score": (0, BIG),
    "drafts > drafts > #0 > misses": (2, 9),
    "drafts > drafts > #0 > par": (0, 999),
    "drafts > drafts > #0 > shots": (1, 999),
    "drafts > drafts > #0 > health": (1, 99),
    "ladder > climbs > normal > wins": (0, 6),
    "ladder > climbs > normal > score": (0, BIG),
    "ladder > climbs > normal > losses": (0, BIG),
    "ladder > bests > easy > wins": (0, 7),
    "progress > levels > 121 > stars": (0, 3),
    "progress > levels > 121 > failures": (0, BIG),
    f"{BEST} > score": (0, BIG),
    "records > totals > runs": (0, BIG),
    "window > x": (-100_000, 100_000),
    "window > y": (-100_000, 100_000),
    "window > width": (0, 100_000),
    "window > height": (0, 100_000),
    "classic > score": (0, BIG),
    "classic > length": (0, BIG),
    "classic > ticks > #0": (0, BIG),
    "assisted > length": (0, BIG),
    "endless > length": (0, TWELVE_HOURS),
    "endless > moves > #0 > #0": (0, TWELVE_HOURS),
    "versus > moves > #0 > #1": (1, 4),
}


@pytest.mark.parametrize("place", RANGES)
def test_a_number_is_taken_at_each_end_of_its_range_and_no_further(place):
    low, high = RANGES[place]
    assert read(place, low) != read(place, high)
    for beyond in (low - 1, high + 1):
        words = f"must be a whole number from {low:,} to {high:,}, not {beyond}"
        assert refusal(place, beyond).endswith(words)


LISTS = {
    f"{TABLE} > scores": (10, {"initials": "AXO", "score": 1, "run": RUN}),
    "lessons > learned": (1000, "aim"),
    "online > tickets": (8, {"room": "room", "token": "token"}),
    "records > counted": (250, RUN),
    "versus > names": (4, "Ada"),
}


@pytest.mark.parametrize("place", LISTS)
def test_a_list_is_taken_up_to_its_limit(place):
    most, item = LISTS[place]
    assert read(place, [item] * most) != read(place, [])
    words = f"has {most + 1:,} items; the limit is {most:,}"
    assert refusal(place, [item] * (most + 1)).endswith(words)


@pytest.mark.parametrize(
    ("place", "most"),
    [
        ("classic > ticks", 100_000),
        ("endless > moves", 100_000),
        ("endless > moves > #0", 4),
        ("campaign > rows", 100),
        ("drafts > drafts > #0 > rows", 48),
    ],
)
def test_a_list_that_is_too_long_is_refused_before_its_items_are_read(place, most):
    assert refusal(place, [0] * (most + 1)).endswith(f"the limit is {most:,}")


WRONG = [
    ("cabinet > run", "../options", "run is not the name of a replay"),
    ("cabinet > challenged", f"{RUN}/../x", "challenged is not the name of a replay"),
    ("records > counted > #0", "x", "counted item 1 is not the name of a replay"),
    (f"{BEST} > replay", f"../{RUN}", "replay is not the name of a replay"),
    ("controls > devices > keys 1 > j", "jump", '"j" must be one of left, right'),
    ("drafts > drafts > #0 > goal", "golf", "goal must be one of clear, rescue"),
    ("drafts > drafts > #0 > boss", "nobody", "boss must be one of dawdle"),
    ("drafts > drafts > #0 > rows", ["1?"], "rows are wrong: "),
    ("ladder > beaten > nobody", RUN, "a rival must be one of "),
    ("ladder > climbs > mild", {}, "a difficulty must be one of easy, normal, hard"),
    ("ladder > assisted_bests", {"easy": {"wins": 8}}, "from 0 to 7, not 8"),
    ("progress > levels > 0", {}, "a level's number must be a whole number from 1 to 9,999"),
    ("progress > levels > 10000", {}, "a level's number must be a whole number from 1 to 9,999"),
    ("progress > opened", 128, "opened is no level of the main path"),
    ("progress > opened", -1, "opened must be a whole number from 0"),
    ("awards > earned > a\nb", "", '"a\\nb" is not a usable name'),
    ("awards > earned > Long Drop", "", '"long drop" is given twice, with different values'),
    ("awards > earned > " + "n" * 99, [], f'"{"n" * 60}" must be text in quotes, not a list'),
    ("awards > earned", "n" * 99, f'must be a JSON object, not "{"n" * 39}...'),
    ("awards > earned > x", "\ud800", '"x" is not valid Unicode text'),
    ("awards > format", 0, "format must be a whole number from 1"),
    ("classic > colors", 1001, "colors must be a whole number from -1,000 to 1,000"),
    ("classic > colors", {}, "to 1,000, not an object"),
    ("classic > mode", 7.5, "mode must be one of classic"),
    ("classic > mode", [], "mode must be one of classic"),
    ("classic > difficulty", "n" * 41, f"not '{'n' * 40}'"),
    ("endless > moves > #0", [0, 1, "fire"], "item 1 must be [tick, player, verb, angle]"),
    ("endless > moves > #0 > #2", "hint", "item 3 must be one of fire, swap, load"),
    ("endless > moves > #0 > #2", "slow", "item 3 must be one of fire, swap, load, not"),
    ("endless > moves > #0 > #3", -70.1, "item 4 must be a number from -70 to 70"),
]


@pytest.mark.parametrize(("place", "value", "words"), WRONG, ids=[row[0][:50] for row in WRONG])
def test_a_wrong_value_is_refused_with_its_cause(place, value, words):
    assert words in refusal(place, value)


@pytest.mark.parametrize("kind", FILES)
def test_the_next_format_of_any_file_is_known_to_be_newer(kind):
    reader = FILES[kind][0]
    following = (reader.FORMAT if reader is replay_file else reader.format) + 1
    with pytest.raises(NewerFile, match=f"format {following} is from a newer release"):
        read(f"{kind} > format", following)


def test_newer_rules_are_known_to_be_newer_even_in_an_unknown_mode():
    with pytest.raises(NewerFile, match="rules 9 is from a newer release"):
        replay_file.from_document(parse('{"format": 1, "rules": 9, "mode": "golf"}'))


CUT = [
    ("versus > names", ["n" * 41], lambda run: run.names, ("n" * 40,)),
    ("classic > names", ["Ada"], lambda run: run.names, ()),
    ("options > language", "n" * 41, lambda options: options.language, "n" * 40),
    ("drafts > drafts > #0 > name", "n" * 41, lambda kept: draft(kept).name, "n" * 40),
    ("drafts > drafts > #0 > hand", "1?B" * 5, lambda kept: draft(kept).hand, "1b" * 4),
    (f"{TABLE} > scores > #0 > initials", "ABCD", lambda books: best(books).initials, "ABC"),
]


def draft(drafts):
    (only,) = drafts
    return only.draft


def best(books):
    return books.tables["classic/1/hard/4"].scores[0]


@pytest.mark.parametrize(("place", "value", "get", "kept"), CUT, ids=[row[0] for row in CUT])
def test_text_is_cut_to_what_can_be_used(place, value, get, kept):
    assert get(read(place, value)) == kept


@pytest.mark.parametrize(
    ("setting", "value", "fault"),
    [
        ("speed", 55, "speed must be one of 50, 60, 70, 80, 90, 100, not 55"),
        ("music", -1, "music must be a whole number from 0 to 10, not -1"),
        ("music", 11, "music must be a whole number from 0 to 10, not 11"),
        ("theme", "plaid", 'theme must be one of aero, candy, not "plaid"'),
        ("rumble", 1, "rumble must be true or false, not 1"),
        ("n" * 41, 1, f'"{"n" * 40}" is not a setting'),
        ("theme", None, None),
    ],
)
def test_a_wrong_or_null_setting_keeps_its_default(setting, value, fault):
    faults = []
    file = SettingsFile("options.json", Options, faults.extend)
    options = file.from_document(parse(json.dumps({setting: value, "mono": True})))
    assert (options, faults) == (Options(mono=True), [fault] * bool(fault))


def test_a_file_that_holds_only_null_is_no_object():
    with pytest.raises(BadFile, match=r"^the file must be a JSON object$"):
        awards.FILE.from_document(parse("null"))


def test_nesting_of_20_is_read_and_no_more():
    assert len(parse("[" * 20 + "1" + "]" * 20).items(1)) == 1
    with pytest.raises(BadFile, match="deeper than the limit of 20"):
        parse("[" * 21 + "]" * 21)


def test_an_old_draft_stays_with_its_file():
    (only,) = read("drafts > drafts > #0 > file", "kite.txt")
    assert only.file == "kite.txt"


def test_bare_digits_are_text():
    assert read("classic > seed", 150).replay.setup.seed == "150"


def test_a_file_of_4_mib_is_read(tmp_path):
    (tmp_path / "file").write_bytes(b" " * (4 << 20))
    assert len(read_text(tmp_path / "file")) == 4 << 20


def test_a_huge_file_is_refused_without_reading_all_of_it():
    class Huge(io.BytesIO):
        def close(self):
            """So that its place can still be asked for."""

    huge = Huge(b" " * (5 << 20))
    with pytest.raises(BadFile, match="larger than the limit of 4 MiB"):
        read_text(SimpleNamespace(open=lambda _: huge))
    assert huge.tell() == (4 << 20) + 1


def test_however_many_drafts_were_kept_they_all_open():
    document = json.loads(sample("1/drafts"))
    document["drafts"] = document["drafts"][:1] * 1001
    assert len(my_levels.FILE.from_document(parse(json.dumps(document)))) == 1001
