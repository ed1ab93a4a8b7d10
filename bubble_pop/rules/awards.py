"""Feats of skill. Each is a test of the events of one tick, and of the match as they left it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from bubble_pop import lazy
from bubble_pop.language.words import N_
from bubble_pop.rules import events
from bubble_pop.rules.commands import UNDO
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.versus.setup import WON
from bubble_pop.rules.setup import Setup

with lazy.imports():
    from bubble_pop.rules.modes.campaign import Campaign
    from bubble_pop.rules.modes.endless import Endless
    from bubble_pop.rules.modes.versus.match import Versus

E = TypeVar("E", bound=events.Event)


class Moment(NamedTuple):
    match: Match
    rebounds: int  # of the latest shot
    spare: int  # rows above the line when it was fired


class Award(NamedTuple):
    name: str
    feat: str
    earned: Callable[[events.Event, Moment], bool]


def _on(kind: type[E], name: str, feat: str, test: Callable[[E, Moment], bool]) -> Award:
    return Award(name, feat, lambda event, now: isinstance(event, kind) and test(event, now))


def _pop(name: str, feat: str, test: Callable[[events.Popped, Moment], bool]) -> Award:
    return _on(events.Popped, name, feat, test)


def _win(name: str, feat: str, test: Callable[[Match], bool]) -> Award:
    return _on(
        events.Finished, name, feat, lambda e, now: e.outcome in (CLEARED, WON) and test(now.match)
    )


def _level(name: str, feat: str, test: Callable[[Campaign], bool]) -> Award:
    return _win(name, feat, lambda match: isinstance(match, Campaign) and test(match))


def _first_thought(match: Campaign) -> bool:
    undone = any(move.command.verb == UNDO for move in match.moves)
    return UNDO in match.verbs and match.field.shots >= 4 and not undone


def _hardest(match: Match) -> bool:
    setup = match.setup
    return isinstance(setup, Setup) and setup.difficulty == "hard" and setup.colors == 6


AWARDS = {
    "long drop": _pop(
        N_("Long Drop"), N_("Drop 12 with one shot"), lambda e, _: len(e.dropped) >= 12
    ),
    "landslide": _pop(
        N_("Landslide"), N_("Drop 30 with one shot"), lambda e, _: len(e.dropped) >= 30
    ),
    "big bunch": _pop(
        N_("Big Bunch"),
        N_("Match 12 without a special"),
        lambda e, _: len(e.matched) >= 12 and not e.set_off,
    ),
    "on a roll": _pop(N_("On a Roll"), N_("Pop 6 times in a row"), lambda e, _: e.combo >= 6),
    "unstoppable": _pop(N_("Unstoppable"), N_("Pop 15 times in a row"), lambda e, _: e.combo >= 15),
    "bank job": _pop(
        N_("Bank Job"),
        N_("Drop 6 off a wall"),
        lambda e, now: now.rebounds > 0 and len(e.dropped) >= 6 and not e.link,
    ),
    "trick shot": _pop(
        N_("Trick Shot"),
        N_("Drop 3 after two rebounds"),
        lambda e, now: now.rebounds >= 2 and len(e.dropped) >= 3 and not e.link,
    ),
    "fireworks": _pop(
        N_("Fireworks"), N_("Set off 4 specials at once"), lambda e, _: len(e.set_off) >= 4
    ),
    "close call": _pop(
        N_("Close Call"),
        N_("From the line, win back 4 rows"),
        lambda _, now: now.spare == 0 and now.match.field.rows_to_spare() >= 4,
    ),
    "flawless": _win(
        N_("Flawless"),
        N_("Win in 10 shots or more, with no miss"),
        lambda match: match.field.combo == match.field.shots >= 10,
    ),
    "six of the best": _win(
        N_("Six of the Best"), N_("Clear hard Classic with 6 colors"), _hardest
    ),
    "eagle": _level(
        N_("Eagle"), N_("Beat par by 5 shots"), lambda m: m.field.shots <= m.setup.par - 5
    ),
    "sprinter": _level(
        N_("Sprinter"),
        N_("Win in 15 seconds where par is 12 or more"),
        lambda match: match.setup.par >= 12 and match.tick <= 15 * TICKS_A_SECOND,
    ),
    "jailbreak": _on(
        events.Freed,
        N_("Jailbreak"),
        N_("Free 4 fireflies at once"),
        lambda e, _: len(e.creatures) >= 4,
    ),
    "first thought": _level(
        N_("First Thought"), N_("Solve a hand of 4 or more with no undo"), _first_thought
    ),
    "express lift": _on(
        events.Lowered,
        N_("Express Lift"),
        N_("Bring a tower down 5 rows at once"),
        lambda e, now: e.rows >= 5 and not now.match.goal.has_ceiling,
    ),
    "haymaker": _on(
        events.Hurt, N_("Haymaker"), N_("Hurt a boss by 6 at once"), lambda e, _: e.damage >= 6
    ),
    "spoilsport": _on(
        events.Struck, N_("Spoilsport"), N_("Foil all of a boss's attack"), lambda e, _: e.foiled
    ),
    "marathon": _on(
        events.RowEntered,
        N_("Marathon"),
        N_("Reach stage 8 of Endless"),
        lambda _, now: isinstance(now.match, Endless) and now.match.stage >= 8,
    ),
    "dominoes": _pop(N_("Dominoes"), N_("Make a chain of 4 links"), lambda e, _: e.link >= 4),
    "giant killer": _win(
        N_("Giant Killer"),
        N_("Beat the expert computer"),
        lambda match: isinstance(match, Versus) and match.setup.opponent == "expert",
    ),
}


class Judge:
    """Watches the first player, for as long as the run is ranked."""

    def __init__(self, match: Match) -> None:
        self._now = Moment(match, 0, match.field.rows_to_spare())

    def earned(self, happened: list[events.Event]) -> list[str]:
        match, earned = self._now.match, []
        for event in happened if match.ranked else ():
            if event.player == 0 and isinstance(event, events.Fired):
                self._now = Moment(match, event.shot.rebounds, match.field.rows_to_spare())
            elif event.player == 0:
                earned += [key for key, award in AWARDS.items() if award.earned(event, self._now)]
        return earned
