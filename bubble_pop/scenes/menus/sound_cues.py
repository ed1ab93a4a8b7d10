"""Each sound that play by ear leans on, with its name, a kind to a page."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bubble_pop.audio.cues import Cues
from bubble_pop.audio.tones import Tones
from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import COLORS, NAMES
from bubble_pop.language.words import N_, _
from bubble_pop.rules import Setup, events
from bubble_pop.rules.board import Board
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.rules.match import SHOT_SPEED
from bubble_pop.rules.shot import Shot, trace
from bubble_pop.rules.specials import BOMB
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.scenes.scene import Scene
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.sound_card import (
    Picture,
    SoundCard,
    bubble,
    emblem,
    icon,
    mascot,
    place,
    sprite,
)

Sample = tuple[str, Picture, Callable[[], object]]
RED, MIDDLE, HALFWAY = 1, WIDTH / 2, 0.5 + 6 * ROW_HEIGHT
PLACES = {
    N_("Far left"): (0.5, HALFWAY),
    N_("Middle"): (MIDDLE, HALFWAY),
    N_("Far right"): (WIDTH - 0.5, HALFWAY),
    N_("High up"): (MIDDLE, 0.5),
    N_("Low down"): (MIDDLE, 0.5 + 12 * ROW_HEIGHT),
}
BANK, DIRECT = -420, 0  # aims
FEW = (events.Bubble(MIDDLE, HALFWAY, RED),) * 4
BURST = ("burst/2", 1.1, 0.5, 0), ("bubble/1", 1, -0.5, 0)
FALL = ("bubble/2", 1, -0.9, -0.4), ("bubble/4", 1, 0, 0.4), ("bubble/3", 1, 0.9, -0.2)
PAIR = ("bubble/4", 0.7, 0.6, 0.2), ("bubble/2", 1, -0.3, 0)
ROW = ("bubble/1", 1, -1, 0), ("bubble/2", 1, 0, 0), ("bubble/3", 1, 1, 0)
EVENTS: dict[str, tuple[Picture, events.Event]] = {
    N_("Bubbles pop"): (partial(emblem, BURST), events.Popped(0, FEW, (), 1, 0)),
    N_("Bubbles drop"): (partial(emblem, FALL), events.Fell(0, FEW)),
    N_("Swap"): (partial(emblem, PAIR), events.Swapped(0)),
    N_("Special earned"): (partial(bubble, BOMB), events.Earned(0, BOMB)),
    N_("Firefly freed"): (partial(sprite, "goal/firefly0"), events.Freed(0, FEW)),
    N_("Boss hit"): (partial(sprite, "face/prickle"), events.Hurt(0, 1)),
    N_("Ceiling warning"): (partial(icon, "alert"), events.Warned(0)),
    N_("Ceiling comes down"): (partial(icon, "down"), events.Descended(0)),
    N_("New row"): (partial(emblem, ROW), events.RowEntered(0)),
    N_("Near the line"): (partial(mascot, "worry0"), events.Hurried(0)),  # they share a sound
    N_("Cleared"): (partial(sprite, "emblem/trophy"), events.Finished(0, CLEARED)),
    N_("Lost"): (partial(mascot, "slump"), events.Finished(0, LOST)),
}
HUES = ("violet", "blue", "green", "pink")  # of the pages
HOP = 14  # ticks
TALLEST, GAP = 3.4, 0.2  # of cards, in rows
SHAPE = 1.2  # the best for a card: its width over its height


def _boxes(room: Rect, count: int, row: int) -> list[list[Rect]]:
    """As large as they can be, in lines of equal length."""

    def height(across: int) -> float:
        return min(room.width / across / SHAPE, room.height / (count // across))

    across = max((n for n in range(2, count) if count % n == 0), key=height)
    down = count // across
    tall = min(TALLEST * row, room.width / across * SHAPE)
    room = room.inflate(0, min(0, down * tall - room.height))
    lines = split(room, [1] * down, GAP * row, down=True)
    return [split(line, [1] * across, GAP * row) for line in lines]


@dataclass(eq=False)
class SoundCues(Gallery):
    title = N_("Sounds")

    def __post_init__(self) -> None:
        self._tones, self._cues = Tones(self.stage.speaker), Cues(self.stage.speaker, Setup("any"))
        self._due: dict[int, events.Event] = {}  # by `age`
        self._sounding: SoundCard | None = None
        self._since = 0

    def _colors(self) -> Iterator[Sample]:
        return (self._bubble(_(name).capitalize(), value) for value, name in enumerate(COLORS, 1))

    def _specials(self) -> Iterator[Sample]:
        return (self._bubble(_(name), value) for value, name in NAMES.items())

    def _bubble(self, name: str, value: int) -> Sample:
        play = partial(self._tones.bubble, value, MIDDLE, HALFWAY, WIDTH)
        return name, partial(bubble, value), play

    def _aiming(self) -> Iterator[Sample]:
        tones = self._tones
        for name, spot in PLACES.items():
            yield (
                _(name),
                partial(place, RED, [spot], False),
                partial(tones.bubble, RED, *spot, WIDTH),
            )
        yield _("No further"), partial(icon, "later"), partial(tones.edge, 1)
        bank, direct = trace(Board(), BANK), trace(Board(), DIRECT)
        for name, shot, pops in ((_("Bank shot"), bank, False), (_("Will pop"), direct, True)):
            yield (
                name,
                partial(place, RED, shot.path, pops),
                partial(tones.aim, shot, RED, WIDTH, pops),
            )
        real = trace(Board(), -BANK)
        yield _("Shot in flight"), partial(place, RED, real.path, False), partial(self._fire, real)

    def _events(self) -> Iterator[Sample]:
        for name, (picture, event) in EVENTS.items():
            yield _(name), picture, partial(self._hear, event)

    def cards(self, room: Rect) -> Placed:
        pages = self._colors, self._specials, self._aiming, self._events
        self.count_pages(len(pages))
        samples = list(pages[self.page]())
        return [
            [(self._card(*samples.pop(0)), box) for box in line]
            for line in _boxes(room, len(samples), self.card.row)
        ]

    def _card(self, name: str, picture: Picture, play: Callable[[], object]) -> SoundCard:
        def press() -> None:
            if self._sounding:
                self._sounding.hop = 0
            self._sounding, self._since = card, self.age
            play()

        card = SoundCard(name, picture, press, HUES[self.page])
        return card

    def _fire(self, shot: Shot) -> None:
        """It has one rebound."""
        launcher, wall, (x, y) = shot.path
        flight = {
            math.dist(launcher, wall): events.Rebounded(0, *wall),
            shot.length: events.Landed(0, 0, events.Bubble(x, y, RED)),
        }
        self._due = {self.age + math.ceil(far / SHOT_SPEED): what for far, what in flight.items()}
        self._hear(events.Fired(0, shot, RED))

    def _hear(self, event: events.Event) -> None:
        self._cues.hear(event)
        self._tones.hear(event, WIDTH)

    def tick(self) -> None:
        super().tick()
        self._cues.tick()
        self._tones.tick()
        if event := self._due.pop(self.age, None):
            self._hear(event)
        if self._sounding and not self.stage.options.reduced_motion:
            part = (self.age - self._since) / HOP
            self._sounding.hop, self.stage.dirty = max(0, 4 * part * (1 - part)), True
            self._sounding = self._sounding if part < 1 else None

    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        """Held, so that each sound is heard alone."""
        return super().music(game)[0], True
