"""How a level ended."""

from pygame import Rect

from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.scenes.results import Results
from bubble_pop.view.widgets import trail
from bubble_pop.words import _, joined, number


class LevelResults(Results):
    match: Campaign
    picture = (4.4, 5.4)

    def figures(self) -> list[tuple[str, str]]:
        match = self.match
        bonus = match.bonus if match.outcome == CLEARED else 0
        par = str(match.setup.par or "-")
        return [
            (_("Shots"), str(match.field.shots)),
            (_("Par"), par),
            (_("Time bonus"), number(bonus)),
        ]

    def verdict(self) -> str:
        if self.match.hinted:
            return _("Hinted, so no stars and no record")
        return super().verdict()

    def best_line(self, score: str) -> str:
        return _("Best for this level: {score}", score=score)

    def footnote(self) -> str:
        field = self.match.field
        return joined(
            _("Matched {count}", count=field.matched), _("Dropped {count}", count=field.dropped)
        )

    def draw_picture(self, box: Rect) -> None:
        band = box.move_to(height=box.height * 0.2)
        stars = self.match.stars if self.match.ranked else 0
        trail.draw_stars(self.stage.art, stars, *band.center, band.height * 0.9)
        super().draw_picture(Rect(box.x, band.bottom, box.width, box.height - band.height))
