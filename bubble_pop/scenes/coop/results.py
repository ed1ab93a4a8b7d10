"""How a run together ended: what each gave, over the score and the stars that they share."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.content.boss_texts import BOSSES
from bubble_pop.content.goal_texts import GOALS, LEFT
from bubble_pop.language.words import N_, _, ngettext, number
from bubble_pop.rules.modes.coop.crew import from_the_left
from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.scenes.endless_results import clock
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.storage.saved_runs import is_apart
from bubble_pop.view import names
from bubble_pop.view.coop.contributions import Contributions, Giver
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, LONG, STRIP, Block, Fact, Score, Stars, row_of
from bubble_pop.view.widgets.results_picture import Showing

STARS = {2: 1.9, 3: 1.6, 4: 1.3}  # rows, by players, where they stand over the score


@dataclass
class StarsAndScore(Block):
    """Low, to leave the room to the players."""

    stars: Stars
    score: Score
    players: int
    grows = False

    def height_at(self, width: float) -> float:
        return STRIP if width >= LONG else STARS[self.players] + GAP + STRIP

    def place(self, art: Art, box: Rect) -> None:
        row = row_of(art)
        stacked = box.width < LONG * row
        shares = [STARS[self.players], STRIP] if stacked else [1, 1.25]
        boxes = split(box, shares, GAP * row, down=stacked)
        for block, part in zip((self.stars, self.score), boxes, strict=True):
            block.place(art, part)

    def draw(self, shown: int, now: float) -> None:
        self.stars.draw(shown, now)
        self.score.draw(shown, now)


class TeamResults(SoloResults):
    """Across a network the run has the people's names, and sets no record."""

    match: Together

    @property
    def is_record(self) -> bool:
        return super().is_record and not is_apart(self.run.name)

    def sight(self) -> Block:
        setup, tallies = self.match.setup, self.match.field.tallies
        givers = [
            Giver(names.player(setup, at, self.run.names), setup.cast[at], tallies[at])
            for at in from_the_left(setup)
        ]
        return Contributions(givers, self.showing.happy)


class CoopResults(TeamResults):
    match: Coop

    def headline(self) -> str:
        if not self.won:
            return super().headline()
        boss = self.match.setup.boss_fought
        return _(BOSSES[boss].beaten if boss else GOALS[self.match.setup.goal].won)

    @property
    def is_record(self) -> bool:
        """Until a level has been cleared, its best is only that of a loss."""
        return super().is_record and self.won and self.best > 0 and not self.stakes.uncleared

    def to_show(self) -> Showing:
        return super().to_show()._replace(stars=self.match.stars)

    def blocks(self) -> list[Block]:
        match, level = self.match, self.match.setup
        shots = Fact(_("Shots"), number(match.field.shots))
        if not self.won:
            left = number(match.goal.left(match.field))
            return [self.plaque(shots, Fact(_(LEFT.get(level.goal, N_("To clear"))), left, True))]
        terms = [ngettext("In {count} shot", "In {count} shots", n) for n in level.star_shots]
        stars = Stars(match.stars, [_("Cleared"), *terms])
        return [StarsAndScore(stars, self.plaque(shots), match.players)]


class CoopEndlessResults(TeamResults):
    match: CoopEndless

    def blocks(self) -> list[Block]:
        stage, time = number(self.match.stage), clock(self.match.tick)
        return [self.plaque(Fact(_("Stage"), stage), Fact(_("Time"), time)), *self.against_best()]
