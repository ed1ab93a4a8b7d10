"""How a challenge ended: both fields, and who did better."""

from dataclasses import dataclass

from bubble_pop.language.words import _
from bubble_pop.rules.challenge import verdict
from bubble_pop.rules.match import Match
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.view import challenge_words
from bubble_pop.view.results.blocks import Block
from bubble_pop.view.results.contest import Sentence, Side, Sides
from bubble_pop.view.widgets.results_picture import Showing


@dataclass(eq=False)
class ChallengeResults(SoloResults):
    theirs: Match

    @property
    def playing(self) -> bool:
        """Nothing is counted up, so no press is spent on skipping that."""
        return False

    def headline(self) -> str:
        return challenge_words.headline(self.match, self.theirs)

    def to_show(self) -> Showing:
        return Showing(self.score, happy=verdict(self.match, self.theirs).lead >= 0)

    def title(self) -> str:
        return challenge_words.title(self.match)

    def blocks(self) -> list[Block]:
        return [Sentence(challenge_words.reason(self.match, self.theirs))]

    def sight(self) -> Block:
        mine, theirs = self.match, self.theirs
        lead = verdict(mine, theirs).lead
        return Sides(
            Side(_("You"), mine, mine.field, won=lead > 0),
            Side(_("Friend"), theirs, theirs.field, won=lead < 0),
        )
