"""A solo run as a code: its setup and its moves. It has no score, since the rules work that out."""

import dataclasses
import json
import re
from itertools import accumulate, pairwise
from typing import Any

from bubble_pop.language.words import _, number
from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.commands import CHOOSE, FIRE, Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes import MODES
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import MAX_AIM
from bubble_pop.storage import json_reading, replay_file
from bubble_pop.storage.codes import LONGEST_PASTE, CodeKind, TooLarge, letters_of
from bubble_pop.storage.decoder import encode
from bubble_pop.storage.json_reading import BadFile, Entry, NewerFile

KIND = CodeKind(
    "POPC1",  # whose digit is the version
    b'"relax","slow","hint","undo","load","swap","goal":"boss","boss":"health":"tower","shots":'
    b'"puzzle","hand":"rescue","endless","campaign","name":"rows":[".........","misses":"par":'
    b'"number":"waits":[{"rules":1,"mode":"classic","seed":"","difficulty":"easy","hard",'
    b'"colors":5,"moves":[',
    longest=32_768,
)
LATER_PREFIX = re.compile("POPC[2-9]")
# These bound the work of playing one through.
MOST_MOVES, MOST_MINUTES = 2000, 60
MOST_TICKS = MOST_MINUTES * 60 * TICKS_A_SECOND
OWN_KEYS = ("rules", "mode", "moves", "waits")


def to_code(replay: Replay) -> str:
    """A run that is unfinished ends where it stands."""
    setup, timed = replay.setup, MODES[replay.setup.mode].timed
    if len(replay.moves) > MOST_MOVES or (timed and replay.length > MOST_TICKS):
        raise _too_large()
    document: dict[str, Any] = {"rules": setup.rules, "mode": setup.mode}
    for field in replay_file.setup_keys(setup, setup.rules):
        if field.name != "rules" and getattr(setup, field.name) != field.default:
            document[field.name] = encode(getattr(setup, field.name))
    document["moves"] = [
        c.aim if c.verb == FIRE else f"{c.verb} {c.choice}".strip() for _tick, c in replay.moves
    ]
    if timed:
        ticks = [0, *(move.tick for move in replay.moves), replay.length]
        document["waits"] = [later - earlier for earlier, later in pairwise(ticks)]
    try:
        return KIND.pack(json.dumps(document, ensure_ascii=False, separators=(",", ":")))
    except TooLarge:
        raise _too_large() from None


def from_code(pasted: str) -> Challenge:
    letters = letters_of(pasted)
    if KIND.prefix not in letters and LATER_PREFIX.search(letters):
        raise _newer()
    try:
        if text := KIND.unpack(letters):
            return Challenge.of(_replay(json_reading.parse(text)))
    except TooLarge:
        raise _too_large() from None
    except NewerFile:
        raise _newer() from None
    except (BadFile, RuleError) as error:
        raise BadFile(_("That challenge breaks the rules ({cause}).", cause=error)) from None
    if len(pasted) > LONGEST_PASTE:
        raise _too_large()
    raise BadFile(_("That challenge is damaged or cut short. Copy all of it again."))


def _newer() -> NewerFile:
    return NewerFile(_("That challenge is from a newer release. Update Bubble Pop to play it."))


def _too_large() -> BadFile:
    return BadFile(
        _(
            "That is too long for a challenge, which holds {moves} moves and {minutes} minutes.",
            moves=number(MOST_MOVES),
            minutes=MOST_MINUTES,
        )
    )


def _replay(top: Entry) -> Replay:
    """The code is sound, so a mode, a key or a verb that is unknown here is a later release's."""
    mode = MODES.get(top["mode"].text())
    if not mode:
        raise NewerFile
    kind = mode.setup_type
    top["rules"].version(kind.latest_rules)
    if set(top.names()) - {*OWN_KEYS, *(field.name for field in dataclasses.fields(kind))}:
        raise NewerFile
    if kind.most_players > 1:
        raise BadFile(_("it is not a solo run"))
    setup, items = replay_file.read_setup(top, kind), top["moves"].items()
    if len(items) > MOST_MOVES:
        raise TooLarge
    *ticks, length = _ticks(top["waits"], len(items)) if mode.timed else [0] * (len(items) + 1)
    moves = (Move(tick, _command(item, mode)) for tick, item in zip(ticks, items, strict=True))
    return Replay(setup, tuple(moves), length, ended=True)


def _ticks(waits: Entry, moves: int) -> list[int]:
    """Of each move, and of the end."""
    ticks = list(accumulate(wait.whole() for wait in waits.items()))
    if len(ticks) != moves + 1:
        raise BadFile(_("its timing does not fit its moves"))
    if ticks[-1] > MOST_TICKS:
        raise TooLarge
    return ticks


def _command(item: Entry, mode: type[Match]) -> Command:
    if item.is_number:
        return Command(FIRE, item.whole(-MAX_AIM, MAX_AIM))
    verb, _space, choice = item.text().partition(" ")
    if verb not in mode.verbs + mode.assists or (choice and verb != CHOOSE):
        raise NewerFile
    return Command(verb, choice=choice)
