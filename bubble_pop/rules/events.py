"""What happened. An event carries all that is needed to show it or sound it."""

from dataclasses import dataclass
from typing import NamedTuple

from bubble_pop.rules.shot import Shot
from bubble_pop.rules.specials import CREATURE


class Bubble(NamedTuple):
    x: float
    y: float
    color: int


class Rise(NamedTuple):
    """A dropped bubble that comes back up in a chain reaction."""

    bubble: Bubble
    to: tuple[float, float]
    ticks: int  # until it lands there


@dataclass(frozen=True)
class Event:
    player: int


@dataclass(frozen=True)
class Fired(Event):
    shot: Shot
    color: int


@dataclass(frozen=True)
class Rebounded(Event):
    x: float
    y: float


@dataclass(frozen=True)
class Landed(Event):
    cell: int
    bubble: Bubble


@dataclass(frozen=True)
class Popped(Event):
    matched: tuple[Bubble, ...]  # nearest to the shot first
    dropped: tuple[Bubble, ...]
    combo: int
    points: int
    set_off: tuple[Bubble, ...] = ()  # the specials among the matched
    link: int = 0  # of a chain reaction, from 1
    rising: tuple[Rise, ...] = ()  # among the dropped

    @property
    def falling(self) -> tuple[Bubble, ...]:
        """Those of the dropped that go all the way down. A creature flies away instead."""
        risers = {rise.bubble for rise in self.rising}
        return tuple(
            bubble for bubble in self.dropped if bubble not in risers and bubble.color != CREATURE
        )


@dataclass(frozen=True)
class Knocked(Event):
    """The shot has landed against a stone."""

    stone: Bubble


@dataclass(frozen=True)
class Swapped(Event):
    """There is another bubble in hand."""


@dataclass(frozen=True)
class Earned(Event):
    special: int


@dataclass(frozen=True)
class Bonus(Event):
    points: int
    reason: str  # time, quick or clear


@dataclass(frozen=True)
class RowEntered(Event):
    pass


@dataclass(frozen=True)
class Refilled(Event):
    """A new field has taken the place of a cleared one."""


@dataclass(frozen=True)
class Fell(Event):
    """Bubbles have come loose, for no points."""

    bubbles: tuple[Bubble, ...]


@dataclass(frozen=True)
class Freed(Event):
    creatures: tuple[Bubble, ...]


@dataclass(frozen=True)
class Undone(Event):
    """The field is as it was before the last shot."""


@dataclass(frozen=True)
class Assisted(Event):
    """The run has been slowed, relaxed or tightened again."""


@dataclass(frozen=True)
class Stuck(Event):
    """The last shot must be taken back."""


@dataclass(frozen=True)
class Solved(Event):
    """One puzzle of a rush."""


@dataclass(frozen=True)
class PuzzleBegan(Event):
    """A rush's next puzzle has taken the place of the last."""


@dataclass(frozen=True)
class Lowered(Event):
    """More of a tower has come into view."""

    rows: int


@dataclass(frozen=True)
class Hurt(Event):
    """A pop has hurt the boss."""

    damage: int


@dataclass(frozen=True)
class Threatened(Event):
    """The boss will attack after the next shot."""


@dataclass(frozen=True)
class Struck(Event):
    """The boss has attacked."""

    seat: tuple[float, float]  # where it sat
    cells: tuple[int, ...]  # that it has changed
    foiled: bool


@dataclass(frozen=True)
class Enraged(Event):
    """The boss has begun its next phase."""

    phase: int
    cells: tuple[int, ...]  # that it has filled or altered


@dataclass(frozen=True)
class Regrew(Event):
    """The boss was left bare, and has drawn new bubbles around itself."""

    cells: tuple[int, ...]


@dataclass(frozen=True)
class Exposed(Event):
    """The boss has shown a weak spot: a pair or a chain that the bubble in hand can pop."""

    cells: tuple[int, ...]  # all of it, outermost first


@dataclass(frozen=True)
class Attacked(Event):
    source: Bubble
    sent: int
    cancelled: int
    target: int


@dataclass(frozen=True)
class Targeted(Event):
    """The player has picked whom to attack."""


@dataclass(frozen=True)
class Stopped(Event):
    """The field is cleared or has reached the line. The round goes on until the others hear."""

    outcome: str


@dataclass(frozen=True)
class Arrived(Event):
    """Other players' bubbles have landed."""

    cells: tuple[int, ...]


@dataclass(frozen=True)
class Pressed(Event):
    """The pressure has risen."""

    pressure: int


@dataclass(frozen=True)
class Relieved(Event):
    """The player has knocked a foe out, and has room again."""


@dataclass(frozen=True)
class Hurried(Event):
    """Another second is gone from the end of the shot clock, or one of a tower's last shots."""


@dataclass(frozen=True)
class RoundOver(Event):
    outcome: str  # of this player's field


@dataclass(frozen=True)
class RoundBegan(Event):
    """The match has new fields."""


@dataclass(frozen=True)
class Charmed(Event):
    """A charm has acted."""

    key: str


@dataclass(frozen=True)
class Painted(Event):
    cells: tuple[int, ...]


@dataclass(frozen=True)
class Raised(Event):
    """The ceiling has gone up."""

    rows: int


@dataclass(frozen=True)
class Wounded(Event):
    """A heart has been lost."""


@dataclass(frozen=True)
class StopWon(Event):
    pass


@dataclass(frozen=True)
class StopBegan(Event):
    """An expedition has a new field and a new goal."""


@dataclass(frozen=True)
class Chose(Event):
    key: str


@dataclass(frozen=True)
class Passed(Event):
    """The bubble in hand is on its way to a partner."""

    taker: int
    color: int
    ticks: int  # at least


@dataclass(frozen=True)
class Caught(Event):
    """A passed bubble has become the player's next."""

    giver: int


@dataclass(frozen=True)
class Rang(Event):
    """A shot has touched an anchor."""

    anchor: Bubble
    ticks: int  # that a partner has, to touch another


@dataclass(frozen=True)
class SetUp(Event):
    """The pop used a bubble that a partner placed or passed."""

    partner: int
    points: int
    spot: Bubble


@dataclass(frozen=True)
class TeamDropped(Event):
    partner: int
    points: int
    dropped: int


@dataclass(frozen=True)
class Rebuilt(Event):
    """A match across a network has been put right from the server's log."""


@dataclass(frozen=True)
class Missed(Event):
    pass


@dataclass(frozen=True)
class Warned(Event):
    """The field is about to come down."""


@dataclass(frozen=True)
class Descended(Event):
    pass


@dataclass(frozen=True)
class Finished(Event):
    outcome: str
