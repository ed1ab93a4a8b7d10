"""A run as a code: what it holds, what it survives, and what is refused."""

import json
import random
import textwrap
from urllib.parse import quote

import pytest

from bubble_pop.rules import Setup, start
from bubble_pop.rules.challenge import CLEAR, SCORE, SHOTS, Verdict, verdict
from bubble_pop.rules.commands import RELAX, UNDO, Command
from bubble_pop.rules.replay import Replay
from bubble_pop.runner import ghost
from bubble_pop.storage import (
    any_code,
    campaign_levels,
    level_codes,
    links,
    puzzle_choice,
    replay_file,
)
from bubble_pop.storage.challenge_codes import KIND, from_code, to_code
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.view import challenge_words
from tests.strategies import FORMATS

OLD = [replay_file.load(file)[0].replay for file in sorted(FORMATS.glob("[12]/replay*.json"))]
SOLO = [replay for replay in OLD if replay.setup.most_players == 1]
CODE = to_code(replay_file.load(FORMATS / "1" / "replay-classic.json")[0].replay)
LINK = f"https://Example.org/pop1/#challenge={CODE}"


def sound_code(**keys):
    return KIND.pack(json.dumps({"rules": 1, "mode": "classic", "seed": "x", "moves": []} | keys))


@pytest.mark.parametrize("replay", SOLO, ids=lambda replay: replay.setup.label)
def test_any_solo_run_comes_to_the_same_result(replay):
    sent, received = replay.play(), from_code(to_code(replay))
    sent.end()
    assert (received.match.setup, received.match.result()) == (sent.setup, sent.result())
    steps = ghost.steps(received.replay)
    assert [step.field.shots for step in steps] == list(range(sent.field.shots + 1))
    assert steps[-1].field.board.rows() == sent.field.board.rows()


def test_so_does_a_rush_which_is_won_on_its_score_alone():
    sent = start(puzzle_choice.rush("tulip"))
    for aim in sent.puzzle.aims:
        sent.shoot(aim)
    received = from_code(to_code(Replay.of(sent))).match
    assert (received.setup, received.field.score) == (sent.setup, 1)
    assert challenge_words.how_to_win(received) == "The higher score wins."


def test_a_code_of_version_1_reads_for_ever():
    codes = (FORMATS / "3" / "challenges.txt").read_text("utf-8").split()
    results = [from_code(code).match.result() for code in codes]
    assert [(one["outcome"], one["shots"], one["score"]) for one in results] == [
        ("ended", 3, 110),
        ("ended", 70, 14225),
        ("cleared", 16, 3620),
        ("ended", 3, 110),
    ]


def test_forty_shots_fit_in_300_characters():
    chance = random.Random(1)
    for _each in range(20):
        moves = tuple((0, Command("fire", chance.randint(-700, 700))) for _shot in range(40))
        assert len(to_code(Replay(Setup("a seed that someone typed", "hard", 6), moves))) <= 300


@pytest.mark.parametrize(
    "pasted",
    [
        f"Beat my pop 1 run! {CODE} took me 18 shots",
        "\r\n".join(f"> > {line}" for line in textwrap.wrap(LINK, 23)),
        "\n".join(f"&gt; {line}" for line in textwrap.wrap(CODE, 30)),
        f"```\n{CODE.lower()}\n```",
        "#challenge=" + quote(f"{CODE[:30]}\n> {CODE[30:]}"),
        f"{CODE[:30]} sorry, again: “{CODE[:40]}\u200b{CODE[40:]}”.",
    ],
)
def test_it_survives_a_chat(pasted):
    assert any_code.read(pasted).thing.replay == from_code(CODE).replay


def test_no_change_of_one_letter_gives_another_run():
    whole, refused = from_code(CODE).replay, 0
    for at in range(6, len(CODE)):
        for pasted in (CODE[:at], CODE[:at] + "Q" + CODE[at + 1 :], CODE[:at] + CODE[at + 1 :]):
            try:
                assert from_code(pasted).replay == whole
            except BadFile as error:
                refused += "damaged" in str(error)
    assert refused > 2.8 * (len(CODE) - 8)


REFUSED = {
    "chatter": ("See you at six", "There is no challenge"),
    "an empty link": ("https://example.org/#challenge=", "damaged"),
    "a later version": (CODE.replace("POPC1", "POPC2"), "newer"),
    "later rules": (sound_code(rules=9), "newer"),
    "a later mode": (sound_code(mode="golf"), "newer"),
    "a later setting": (sound_code(wind=3), "newer"),
    "a later verb": (sound_code(moves=["wish"]), "newer"),
    "too many moves": (sound_code(moves=["slow"] * 2001), "too long"),
    "too much time": (sound_code(mode="endless", waits=[10**12]), "too long"),
    "too much unpacked": (KIND._replace(longest=10**7).pack(" " * 10**6), "too long"),
    "too long a paste": ("POPC1-" + "A" * 30_000, "too long"),
    "a shot after the end": (sound_code(moves=[0] * 200), "breaks the rules"),
    "an aim too low": (sound_code(moves=[900]), "breaks the rules"),
    "no timing": (sound_code(mode="endless", moves=[0], waits=[0]), "its timing"),
    "versus": (sound_code(mode="versus"), "not a solo run"),
    "no object": (KIND.pack("[]"), "breaks the rules"),
}


@pytest.mark.parametrize(("pasted", "cause"), REFUSED.values(), ids=REFUSED)
def test_each_refusal_has_its_cause(pasted, cause):
    with pytest.raises(BadFile, match=cause):
        any_code.read(pasted)


def test_a_run_that_could_not_be_read_is_not_sent():
    with pytest.raises(BadFile, match="too long"):
        to_code(Replay(campaign_levels.level(1), length=10**6))


def test_a_link_gives_its_site_and_a_level_is_still_a_level():
    assert any_code.read(f"[go]({LINK})").site == "https://example.org/pop1/"
    level = level_codes.from_code((FORMATS / "2" / "code.txt").read_text("utf-8"))
    link = links.link("http://popc1.test:7654/", links.LEVEL, level_codes.to_code(level))
    assert any_code.read(link) == (level, "http://popc1.test:7654/")


@pytest.mark.parametrize(
    ("address", "site"),
    [
        (" example.org/game ", "https://example.org/game"),
        ("192.168.1.4:7654", "http://192.168.1.4:7654/"),
        ("HTTPS://Example.org/a/index.html?x=1#join=room", "https://example.org/a/index.html"),
        *((bad, "") for bad in ("", "javascript:alert(1)", "file:///etc", "https://a@b/", "a b")),
        *((bad, "") for bad in ("https://ex\u0430mple.org", "http://a:99999", "a/" + "b" * 200)),
    ],
)
def test_a_site_is_a_plain_web_address(address, site):
    assert links.site_of(address) == site


def test_the_ghost_leaves_out_shots_that_were_taken_back():
    match = start(Setup("tulip"))
    match.send(Command(RELAX))
    for aim in (100, 200, None, -300, 400, None):
        match.shoot(aim) if aim else match.send(Command(UNDO))
    opening, *shots = ghost.steps(from_code(to_code(Replay.of(match))).replay)
    assert opening.field.board.rows() == start(match.setup).field.board.rows()
    assert [step.flight.shot.path[1][0] > 4.5 for step in shots] == [True, False]


def test_a_clear_beats_none_then_fewer_shots_then_the_score():
    def run(outcome, shots, score):
        match = start(Setup("tulip"))
        match.outcome, match.field.shots, match.field.score = outcome, shots, score
        return match

    assert verdict(run("cleared", 50, 10), run("lost", 5, 900)) == Verdict(1, CLEAR)
    assert verdict(run("cleared", 22, 900), run("cleared", 20, 10)) == Verdict(-2, SHOTS)
    assert verdict(run("cleared", 20, 30), run("cleared", 20, 10)) == Verdict(20, SCORE)
    assert verdict(run("ended", 1, 0), run("lost", 30, 10)) == Verdict(-10, SCORE)
    assert verdict(run("ended", 1, 10), run("lost", 30, 10)) == Verdict(0)
