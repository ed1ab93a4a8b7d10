"""How a match of Versus came out: each team's place, and what each player did."""

from collections.abc import Sequence
from typing import NamedTuple

from bubble_pop.rules.field import ENDED
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.view import names


class Player(NamedTuple):
    seat: int
    name: str
    character: str
    score: int
    sent: dict[int, int]  # bubbles, to each foe's seat
    best_chain: int


class Standing(NamedTuple):
    team: str
    letter: str  # where there are teams
    place: int  # from 1; 0 in a match that was ended by hand
    wins: int
    players: tuple[Player, ...]


def standings(match: Versus, own_names: Sequence[str] = ()) -> list[Standing]:
    """The best first. Those with the most rounds share first place; below it, scores break ties."""
    duel, leaders = match.setup, match.leaders()
    seats = range(duel.players)

    def player(seat: int) -> Player:
        foes = [foe for foe in seats if duel.team(foe) != duel.team(seat)]
        return Player(
            seat,
            names.player(duel, seat, own_names),
            duel.character(seat),
            match.sides[seat].score,
            {foe: match.sent[seat][foe] for foe in foes},
            match.best_chains[seat],
        )

    members = {
        team: tuple(player(seat) for seat in seats if duel.team(seat) == team)
        for team in match.teams
    }
    merits = {
        team: (match.winners.count(team), sum(one.score for one in each) * (team not in leaders))
        for team, each in members.items()
    }

    def standing(team: str) -> Standing:
        ahead = sum(merit > merits[team] for merit in merits.values())
        place = 0 if match.outcome == ENDED else 1 + ahead
        letter = names.team(duel, members[team][0].seat)
        return Standing(team, letter, place, merits[team][0], members[team])

    return sorted(map(standing, match.teams), key=lambda one: one.place)
