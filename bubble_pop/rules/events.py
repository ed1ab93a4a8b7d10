"""What happened. An event carries all that is needed to show it or sound it."""

from typing import NamedTuple

from bubble_pop.frozen import Frozen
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


class Event(Frozen):
    player: int


class Fired(Event):
    shot: Shot
    color: int


class Rebounded(Event):
    x: float
    y: float


class Landed(Event):
    cell: int
    bubble: Bubble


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


class Knocked(Event):
    """The shot has landed against a stone."""

    stone: Bubble


class Swapped(Event):
    """There is another bubble in hand."""


class Earned(Event):
    special: int


class Bonus(Event):
    points: int
    reason: str  # time, quick or clear


class RowEntered(Event):
    pass


class Refilled(Event):
    """A new field has taken the place of a cleared one."""


class Fell(Event):
    """Bubbles have come loose, for no points."""

    bubbles: tuple[Bubble, ...]


class Freed(Event):
    creatures: tuple[Bubble, ...]


class Undone(Event):
    """The field is as it was before the last shot."""


class Assisted(Event):
    """The run has been slowed, relaxed or tightened again."""


class Stuck(Event):
    """The last shot must be taken back."""


class Solved(Event):
    """One puzzle of a rush."""


class PuzzleBegan(Event):
    """A rush's next puzzle has taken the place of the last."""


class Lowered(Event):
    """More of a tower has come into view."""

    rows: int


class Hurt(Event):
    """A pop has hurt the boss."""

    damage: int


class Threatened(Event):
    """The boss will attack after the next shot."""


class Struck(Event):
    """The boss has attacked."""

    seat: tuple[float, float]  # where it sat
    cells: tuple[int, ...]  # that it has changed
    foiled: bool


class Enraged(Event):
    """The boss has begun its next phase."""

    phase: int
    cells: tuple[int, ...]  # that it has filled or altered


class Regrew(Event):
    """The boss was left bare, and has drawn new bubbles around itself."""

    cells: tuple[int, ...]


class Exposed(Event):
    """The boss has shown a weak spot: a pair or a chain that the bubble in hand can pop."""

    cells: tuple[int, ...]  # all of it, outermost first


class Attacked(Event):
    source: Bubble
    sent: int
    cancelled: int
    target: int


class Targeted(Event):
    """The player has picked whom to attack."""


class Stopped(Event):
    """The field is cleared or has reached the line. The round goes on until the others hear."""

    outcome: str


class Arrived(Event):
    """Other players' bubbles have landed."""

    cells: tuple[int, ...]


class Pressed(Event):
    """The pressure has risen."""

    pressure: int


class Relieved(Event):
    """The player has knocked a foe out, and has room again."""


class Hurried(Event):
    """Another second is gone from the end of the shot clock, or one of a tower's last shots."""


class RoundOver(Event):
    outcome: str  # of this player's field


class RoundBegan(Event):
    """The match has new fields."""


class Charmed(Event):
    """A charm has acted."""

    key: str


class Painted(Event):
    cells: tuple[int, ...]


class Raised(Event):
    """The ceiling has gone up."""

    rows: int


class Wounded(Event):
    """A heart has been lost."""


class StopWon(Event):
    pass


class StopBegan(Event):
    """An expedition has a new field and a new goal."""


class Chose(Event):
    key: str


class Passed(Event):
    """The bubble in hand is on its way to a partner."""

    taker: int
    color: int
    ticks: int  # at least


class Caught(Event):
    """A passed bubble has become the player's next."""

    giver: int


class Rang(Event):
    """A shot has touched an anchor."""

    anchor: Bubble
    ticks: int  # that a partner has, to touch another


class SetUp(Event):
    """The pop used a bubble that a partner placed or passed."""

    partner: int
    points: int
    spot: Bubble


class TeamDropped(Event):
    partner: int
    points: int
    dropped: int


class Rebuilt(Event):
    """A match across a network has been put right from the server's log."""


class Missed(Event):
    pass


class Warned(Event):
    """The field is about to come down."""


class Descended(Event):
    pass


class Finished(Event):
    outcome: str
