"""What can follow a finished run. Labels are untranslated."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from bubble_pop import lazy
from bubble_pop.content.seeds import random_seed
from bubble_pop.rules.setup import AnySetup

with lazy.imports():
    from bubble_pop.scenes.ending import Ending
    from bubble_pop.scenes.match.title_cards import TitleCard

S = TypeVar("S", bound=AnySetup, covariant=True)


class NextRun(NamedTuple, Generic[S]):
    label: str
    setup: S
    cards: Sequence[TitleCard] | None = None  # in place of its usual opening


class AnotherTry(NamedTuple):
    label: str
    make_setup: Callable[[], AnySetup]
    for_a_coin: bool = False  # whether a cabinet offers it after a loss


class TheEnd(NamedTuple):
    make_screen: Callable[[int], Ending]  # given the total score


Sequel = NextRun[S] | AnotherTry | TheEnd


def afresh(setup: AnySetup) -> AnySetup:
    """The same game on new boards, by today's rules."""
    return replace(setup, seed=random_seed(), rules=setup.latest_rules)
