"""The Daily's medals, and the shots that each allows."""

from typing import NamedTuple

from bubble_pop.language.words import N_


class Medal(NamedTuple):
    name: str
    headline: str
    sprite: str
    emoji: str
    over_par: int  # shots

    def within(self, par: int) -> int:
        return par + self.over_par


MEDALS = (
    Medal(N_("Gold medal"), N_("Gold medal!"), "goal/medal", "🥇", 0),
    Medal(N_("Silver medal"), N_("Silver medal!"), "goal/silver", "🥈", 6),
    Medal(N_("Bronze medal"), N_("Bronze medal!"), "goal/bronze", "🥉", 25),
)


def for_a_clear(shots: int, par: int) -> Medal | None:
    """None while the par is not yet known."""
    return next((medal for medal in MEDALS if par and shots <= medal.within(par)), None)
