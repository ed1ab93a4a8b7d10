"""Who won, and what the rival has to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.field import ENDED
from bubble_pop.rules.modes.versus.match import WON, Versus
from bubble_pop.scenes.results import Results
from bubble_pop.view import characters, names
from bubble_pop.view.hud.classic import Seating
from bubble_pop.view.widgets.results_picture import Showing


class VersusResults(Results):
    match: Versus

    @property
    def _winners(self) -> list[int]:
        match, leaders = self.match, self.match.leaders()
        decided = match.outcome != ENDED and len(leaders) == 1
        seats = range(match.setup.players if decided else 0)
        return [seat for seat in seats if match.setup.team(seat) in leaders]

    @property
    def _here(self) -> Sequence[int]:
        return range(self.match.setup.people)

    def _name(self, seat: int) -> str:
        return names.player(self.match.setup, seat)

    def headline(self) -> str:
        duel, winners = self.match.setup, self._winners
        if not winners:
            return _("Match ended") if self.match.outcome == ENDED else _("A draw")
        if len(self._here) == 1 and self._here[0] in winners:
            return _("You win!")
        if len(winners) > 1:
            return _("Team {letter} wins!", letter=names.team(duel, winners[0]))
        return _("{name} wins!", name=self._name(winners[0]))

    def figures(self) -> list[str]:
        return [f"{self._name(side.player)}: {number(side.score)}" for side in self.match.sides]

    def _last_word(self) -> str:
        duel, winners = self.match.setup, self._winners
        own = next(iter(self._here), 0)
        seat = next(
            (seat for seat in winners if own not in winners), characters.rival_of(duel, own)
        )
        speaker = characters.CHARACTERS[duel.character(seat)]
        words = _(speaker.won if seat in winners else speaker.lost)
        return _("{name}: “{words}”", name=_(speaker.name), words=words) if winners else ""

    def _lines(self) -> tuple[str, ...]:
        scores, mark = self.figures(), names.assisted(self.match.assisted)
        return joined(*scores[:2]), joined(*scores[2:]), joined(mark, self.footnote()), ""

    def to_show(self) -> Showing:
        match, duel, winners = self.match, self.match.setup, self._winners
        seats = range(duel.players)
        return Showing(
            label=_("Rounds"),
            score=0,
            tally=":".join(str(match.winners.count(team)) for team in match.teams),
            pets=tuple(characters.sprites_of(duel.character(seat)) for seat in seats),
            moods=tuple(
                "cheer" if at in winners else "slump" if winners else "look" for at in seats
            ),
            happy=any(seat in self._here or not self._here for seat in winners),
            record=False,
            lines=(self._last_word(), *self._lines()),
        )


class LadderResults(VersusResults):
    def footnote(self) -> str:
        counts = self.match.outcome == WON or self.stage.cabinet  # where a loss keeps its points
        total = names.total(self.score if counts else self.stakes.carried)
        return "" if self.stakes.out_of_turn else total

    def _rung(self) -> str:
        """Or whom it has just unlocked."""
        rival = self.match.setup.character(1)
        if self.stage.profile.ladders.value.beaten.get(rival) == self.run.name:
            return _("You can now play as {name}!", name=names.character(rival))
        return joined(*names.details(self.match.setup))

    def _lines(self) -> tuple[str, ...]:
        scores, *middle, _blank = super()._lines()
        return joined(_("This match"), scores), *middle, self._rung()


@dataclass(eq=False)
class OnlineResults(VersusResults):
    seating: Seating
    tally: Sequence[int]  # matches that each person has won in this room

    @property
    def _here(self) -> Sequence[int]:
        return self.seating.here

    def _name(self, seat: int) -> str:
        return names.player(self.match.setup, seat, self.seating.names)

    def footnote(self) -> str:
        return _("Matches won: {tally}", tally=" : ".join(map(number, self.tally)))
