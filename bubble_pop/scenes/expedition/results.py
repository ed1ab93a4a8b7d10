"""How far an expedition came, and with what."""

from bubble_pop.language.words import N_, _, joined, ngettext, number
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.storage import expeditions
from bubble_pop.view import characters, names
from bubble_pop.view.expedition.outcome import Build, Trail
from bubble_pop.view.results.blocks import Block, Fact, Line
from bubble_pop.view.results.sights import Pet
from bubble_pop.view.widgets.results_picture import Showing

HEADINGS = {CLEARED: N_("Expedition complete!"), LOST: N_("Out of hearts")}


class ExpeditionResults(SoloResults):
    match: Expedition

    def headline(self) -> str:
        outcome = self.match.outcome
        return _(HEADINGS[outcome]) if outcome in HEADINGS else super().headline()

    def to_show(self) -> Showing:
        """A best score is marked, but only a win is cheered."""
        return super().to_show()._replace(happy=self.won)

    def title(self) -> str:
        setup = self.match.setup
        daily = expeditions.is_daily(setup, self.run.date)
        which = _("Daily run") if daily else names.depth(setup.depth)
        return joined(names.character(setup.character), which, names.assisted(self.match.assisted))

    def blocks(self) -> list[Block]:
        match = self.match
        stops = Fact(_("Stops"), f"{expeditions.stops_passed(match)}/{expeditions.STOPS}")
        charms = match.pack.charms[1:]
        return [
            self.plaque(stops, Fact(_("Shots"), number(match.shots))),
            Trail(match),
            *([Build(charms)] if charms else []),
            Line(self._next_unlock()),
        ]

    def _next_unlock(self) -> str:
        journal = self.stage.profile.expeditions.value
        if self.rewards or journal.pool == len(CHARMS):
            return ""
        stops = journal.stops_to_unlock(list(CHARMS)[journal.pool])
        return ngettext("A new charm in {count} stop", "A new charm in {count} stops", stops)

    def pet(self) -> Pet:
        return Pet(super().pet().mood, characters.sprites_of(self.match.setup.character))

    def sight(self) -> Block | None:
        return None if self.rewards else self.pet()
