"""The field in sound, for play by ear: across is pan, height is pitch, a bubble is a timbre."""

from collections.abc import Iterable
from typing import NamedTuple

from bubble_pop.audio.speaker import Speaker
from bubble_pop.rules import events
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.grid import DANGER_ROW, ROW_HEIGHT
from bubble_pop.rules.match import SHOT_SPEED
from bubble_pop.rules.shot import Point, Shot
from bubble_pop.rules.specials import SPECIALS

COLORS = ("red", "blue", "green", "yellow", "pink", "cyan", "orange", "purple")
TIMBRES = {EMPTY: "empty", **dict(enumerate(COLORS, 1))}
TIMBRES |= {value: special.name for value, special in SPECIALS.items()}
# The row at whose pitch each timbre is baked. A row takes the nearest, and shifts it.
REGISTERS = {"low": 10, "middle": 6, "high": 2}
ROW_SEMITONES = 2
WALL_GAPS = (0, 4, 3, 2)  # ticks after each wall, by how many there are
SPARKLE_AFTER = 5  # ticks
# Tones cannot be stopped and SDL clips their sum, so previews keep apart, or are softer.
LEAST_GAP, CLOSE_GAP, CLOSE_GAIN = 4, 8, 0.75
TRAIL_GAP, TRAIL_GAIN = 4, 0.6
IN_THE_MIX = 0.85  # a real shot has the usual effects too


def _baked(timbre: str, row: int) -> tuple[str, int]:
    register = min(REGISTERS, key=lambda name: abs(REGISTERS[name] - row))
    return f"{timbre}-{register}", ROW_SEMITONES * (REGISTERS[register] - row)


# Each tone's file in sfx/tones/, and the semitones by which it is shifted.
TONES = {
    f"{timbre}{row}": _baked(timbre, row)
    for timbre in (*TIMBRES.values(), "wall")
    for row in range(DANGER_ROW + 1)
}
TONES |= {name: (name, 0) for name in ("sparkle", "edge")}


class Note(NamedTuple):
    after: int  # ticks
    name: str
    pan: float
    gain: float = 1


def _at(timbre: str, x: float, y: float, width: float, after: int = 0, gain: float = 1) -> Note:
    """A bubble against a wall is wholly on that side."""
    row = max(0, min(DANGER_ROW, round((y - 0.5) / ROW_HEIGHT)))
    return Note(after, f"{timbre}{row}", max(-1, min(1, (2 * x - width) / (width - 1))), gain)


class Tones:
    def __init__(self, speaker: Speaker) -> None:
        speaker.set_tones(TONES)
        self._speaker = speaker
        self._preview: list[Note] = []  # what is left of it
        self._waiting: list[Note] = []  # the next
        self._trail: list[Note] = []  # of the shot in flight
        self._since = CLOSE_GAP  # ticks, since a preview started

    def bubble(self, value: int, x: float, y: float, width: float) -> None:
        """Like `aim` and `edge`, it takes the place of what is left of the last of them."""
        self._begin([_at(TIMBRES[value], x, y, width)])

    def aim(
        self, shot: Shot, value: int, width: float, pops: bool, at: Point | None = None
    ) -> None:
        """A tick at each wall, and then the bubble where it would land.

        `at` is the centre of that cell. The shot stops up to half a bubble from there.
        """
        walls = shot.path[1:-1]
        gap = WALL_GAPS[min(len(walls), len(WALL_GAPS) - 1)]
        notes = [_at("wall", *wall, width, gap * n) for n, wall in enumerate(walls)]
        landing = _at(TIMBRES[value], *(at or shot.path[-1]), width, gap * len(walls))
        sparkle = [Note(landing.after + SPARKLE_AFTER, "sparkle", landing.pan)] if pops else []
        self._begin([*notes, landing, *sparkle])

    def edge(self, way: int) -> None:
        """−1 is left, 1 is right, and 0 is up or down."""
        self._begin([Note(0, "edge", way)])

    def _begin(self, notes: Iterable[Note]) -> None:
        self._preview, self._waiting = [], list(notes)
        self._start_if_rested()

    def _start_if_rested(self) -> None:
        if self._waiting and self._since >= LEAST_GAP:
            gain = CLOSE_GAIN if self._since < CLOSE_GAP else 1
            self._preview = self._play_due(note._replace(gain=gain) for note in self._waiting)
            self._waiting, self._since = [], 0

    def hear(self, event: events.Event, width: float) -> None:
        """One of the player's own."""
        match event:
            case events.Fired(shot=shot):
                self._preview, self._waiting = [], []
                self._trail = self._play_due(
                    _at("empty", *shot.at(after * SHOT_SPEED), width, after, TRAIL_GAIN)
                    for after in range(TRAIL_GAP, int(shot.length / SHOT_SPEED), TRAIL_GAP)
                )
            case events.Rebounded():
                self._play_due([_at("wall", event.x, event.y, width, gain=IN_THE_MIX)])
            case events.Landed(bubble=(x, y, color)):
                self._trail = []
                self._play_due([_at(TIMBRES[color], x, y, width, gain=IN_THE_MIX)])

    def tick(self) -> None:
        self._preview, self._trail = self._play_due(self._preview), self._play_due(self._trail)
        self._since += 1
        self._start_if_rested()

    def _play_due(self, notes: Iterable[Note]) -> list[Note]:
        """Returns the others, a tick nearer."""
        later = []
        for note in notes:
            if note.after:
                later.append(note._replace(after=note.after - 1))
            else:
                self._speaker.place(note.name, note.pan, note.gain)
        return later
