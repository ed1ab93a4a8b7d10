"""The replay file."""

import dataclasses
import datetime
import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from bubble_pop.frozen import Frozen
from bubble_pop.rules.commands import ASSISTS, CHOOSE, FIRE, Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes import MODES
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import AnySetup
from bubble_pop.rules.shot import MAX_AIM
from bubble_pop.storage import atomic, json_reading
from bubble_pop.storage.decoder import (
    AtMost,
    Keyword,
    MayOmit,
    Verbatim,
    decode,
    decode_fields,
    encode,
)

FORMAT = 2  # only for a run with assists
MOST_MOVES = 100_000
LONGEST_TIMED_RUN = 12 * 3600 * TICKS_A_SECOND
USUAL_PACE = 80  # ticks a shot, for a replay that has no timing
NAME = re.compile(r"[0-9]{6,12}-[a-z-]+-[0-9a-f]{6}")  # of one that the game keeps
Names = Annotated[tuple[Annotated[str, AtMost(40)], ...], AtMost(PLAYERS[-1])]
# A setup checks its own values, so its fields are read with these wide limits.
SETUP_TYPES: dict[Any, Any] = {
    int: Annotated[int, range(-1000, 1001)],
    str: Annotated[str, lambda entry: entry.trimmed(40).lower()],
    tuple[int, ...]: Annotated[tuple[Annotated[int, range(1001)], ...], AtMost(100)],
    tuple[str, ...]: Annotated[tuple[Keyword, ...], AtMost(100)],
}


def read_name(entry: json_reading.Entry) -> str:
    name = entry.text().strip().lower()
    if not NAME.fullmatch(name):  # it becomes part of a path
        entry.fail("{place} is not the name of a replay")
    return name


RunName = Annotated[str, read_name]


class Recording(Frozen):
    """A replay, and what its file says about it."""

    replay: Replay
    score: MayOmit[Annotated[int | None, json_reading.Entry.whole]] = None
    outcome: MayOmit[Keyword] = PLAYING
    date: MayOmit[str] = ""  # the local day on which the run began
    names: MayOmit[Names] = ()  # of the people, across a network

    @classmethod
    def of(cls, match: Match, date: str, names: tuple[str, ...] = ()) -> "Recording":
        # Played back, a shot in the air may land and score, so no claim is made meanwhile.
        score = None if match.flying else match.field.score
        return cls(Replay.of(match), score, match.outcome, date, names)

    @property
    def assisted(self) -> bool:
        return any(move.command.verb in ASSISTS for move in self.replay.moves)

    def play(self) -> Match:
        try:
            return self.replay.play()
        except RuleError as error:
            raise json_reading.BadFile(str(error)) from None


def today() -> str:
    return datetime.date.today().isoformat()


def _angles_suffice(mode: type[Match], version: int) -> bool:
    return mode.verbs == (FIRE,) and not mode.timed and version == 1


def setup_keys(setup: AnySetup | type[AnySetup], rules: int) -> list[dataclasses.Field[Any]]:
    """Those that these rules know."""
    return [field for field in dataclasses.fields(setup) if field.metadata.get("rules", 1) <= rules]


def to_document(recording: Recording) -> dict[str, Any]:
    replay = recording.replay
    setup = replay.setup
    version = FORMAT if recording.assisted else 1
    document: dict[str, Any] = {"format": version, "rules": setup.rules, "mode": setup.mode}
    for field in setup_keys(setup, setup.rules):
        document[field.name] = encode(getattr(setup, field.name))
    if _angles_suffice(MODES[setup.mode], version):
        document["angles"] = [move.command.aim / 10 for move in replay.moves]
        document["ticks"] = [move.tick for move in replay.moves]
    else:
        document["moves"] = [
            [tick, c.player + 1, c.verb, c.choice or c.aim / 10] for tick, c in replay.moves
        ]
    document["length"] = replay.length
    if replay.ended:
        document["ended"] = True
    if recording.score is not None:
        document["score"] = recording.score
    if recording.names:
        document["names"] = recording.names
    return document | {"outcome": recording.outcome, "date": recording.date}


def _names_a_mode(top: json_reading.Entry) -> bool:
    try:
        return bool(top["mode"].word(MODES))
    except json_reading.BadFile:
        return False


def from_document(top: json_reading.Entry) -> Recording:
    version = top["format"].version(FORMAT)
    if not _names_a_mode(top):  # it may be from a later release
        top["rules"].version(max(mode.setup_type.latest_rules for mode in MODES.values()))
    mode = MODES[top["mode"].word(MODES)]
    top["rules"].version(mode.setup_type.latest_rules)
    setup = read_setup(top, mode.setup_type)
    if _angles_suffice(mode, version):
        moves = _shots(top)
        length = top["length"].whole() if top["length"] else 0
    else:
        verbs = dict.fromkeys(mode.verbs + mode.assists * (version > 1))
        longest = LONGEST_TIMED_RUN if mode.timed else json_reading.LARGEST_NUMBER
        moves = tuple(_move(item, verbs, longest) for item in top["moves"].items(MOST_MOVES))
        length = top["length"].whole(0, longest)
    replay = Replay(setup, moves, length, bool(top["ended"]) and top["ended"].flag())
    if setup.most_players == 1:  # never across a network, so any names are passed over
        return decode_fields(Recording, top, replay=replay, names=())
    return decode_fields(Recording, top, replay=replay)


def read_setup(top: json_reading.Entry, kind: type[AnySetup]) -> AnySetup:
    values: dict[str, Any] = {}
    for field in setup_keys(kind, top["rules"].whole()):
        hint = Verbatim if field.name in kind.free_text else SETUP_TYPES.get(field.type, field.type)
        if top[field.name] or field.default is dataclasses.MISSING:
            values[field.name] = decode(hint, top[field.name])
        else:
            top.refuse_misspelt(field.name, meant=["rules"])  # which looks like `rule`
    try:
        return kind(**values)
    except RuleError as error:
        raise json_reading.BadFile(str(error)) from None


def _shots(top: json_reading.Entry) -> tuple[Move, ...]:
    aims = [item.tenths(MAX_AIM) for item in top["angles"].items(MOST_MOVES)]
    ticks = [item.whole() for item in top["ticks"].items(MOST_MOVES)] if top["ticks"] else []
    # Timing only paces the picture, so angles can be added or cut without mending it.
    while len(ticks) < len(aims):
        ticks.append((ticks[-1] if ticks else 0) + USUAL_PACE)
    return tuple(Move(tick, Command(FIRE, aim)) for tick, aim in zip(ticks, aims, strict=False))


def _move(item: json_reading.Entry, verbs: Collection[str], longest: int) -> Move:
    parts = item.items(4)
    if len(parts) < 4:
        item.fail("{place} must be [tick, player, verb, angle]")
    tick, player, verb, angle = parts
    seat = player.whole(1, PLAYERS[-1]) - 1
    if (word := verb.word(verbs)) == CHOOSE:
        command = Command(word, 0, seat, angle.trimmed(40).lower())
    else:
        command = Command(word, angle.tenths(MAX_AIM), seat)
    return Move(tick.whole(0, longest), command)


def load(path: Path) -> tuple[Recording, Match]:
    """Any replay file, played through: whatever this accepts can be shown."""
    try:
        recording = from_document(json_reading.parse(json_reading.read_text(path)))
        return recording, recording.play()
    except (OSError, json_reading.BadFile) as error:
        raise json_reading.BadFile(f"{path}: {json_reading.cause(error)}") from None


def to_bytes(recording: Recording) -> bytes:
    return json_reading.dump(to_document(recording)).encode()


def save(path: Path, recording: Recording) -> None:
    atomic.write(path, to_bytes(recording))
