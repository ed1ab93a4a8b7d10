"""After the campaign's last level, and after the ladder's last rival."""

from collections.abc import Callable
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.language.words import N_, _, number
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tableau import Champion, FirefliesFreed, Tableau
from bubble_pop.view.widgets.tile import Go

NIGHT, SUNRISE = str(len(campaign_route.CHAPTERS)), "1"  # sceneries


def campaign_ending(stage: Stage) -> "Ending":
    stars, most = stage.profile.progress.value.stars, 3 * len(campaign_route.NUMBERS)
    story = N_("From first light to the last star, every firefly is free and the islands shine.")
    return Ending(stage, NIGHT, FirefliesFreed, story, lambda: names.stars(stars, most))


def ladder_ending(stage: Stage, who: str, score: int) -> "Ending":
    def champion(art: Art, box: Rect) -> Champion:
        return Champion(art, box, who, stage.options.reduced_motion)

    story = N_(
        "With one great hiccup, the king lets go of every bubble he ever swallowed. "
        "The whole sea comes up to play, and you are its champion."
    )
    return Ending(stage, SUNRISE, champion, story, lambda: _("Total {score}", score=number(score)))


class Farewell(Go):
    """Its long label keeps clear of its ends."""

    @property
    def face(self) -> Rect:
        return super().face.inflate(-self.box.height * 0.4, 0)


@dataclass(eq=False)
class Ending(OpenAirMenu):
    scenery: str
    make_tableau: Callable[[Art, Rect], Tableau]
    story: str
    feat: Callable[[], str]

    animated = True
    columns, foot_width = (9.6, 25.0), 7.2

    def rows(self) -> Rows:
        self.heading = _("You did it!")
        return [[Farewell(_("Thank you for playing"), self.back)]]

    def backdrop(self) -> str:
        return self.scenery

    def arrange(self) -> None:
        super().arrange()
        box, row = self.card.picture, self.card.row
        tall = row * (1.95 if self.wide else 2.9)
        shares = [0.35 * row, box.height - tall - 0.35 * row, tall]
        _heading, above, under = split(box, shares, down=True)
        self._caption = under.inflate(min(0, 15 * row - under.width), 0)
        self._tableau = self.make_tableau(self.stage.art, above)

    def draw_still(self) -> None:
        """The words are drawn each frame, over what rises behind them."""

    def draw(self, blend: float) -> None:
        art, row = self.stage.art, self.card.row
        self._tableau.draw(self.age + blend if self.moving else 0)
        self.draw_large_heading()
        art.draw_plaque(self._caption, row * 0.6)
        face = self._caption.inflate(-row * 0.7, -row * 0.56)
        story, feat = split(face, [face.height - row * 0.48, row * 0.48], down=True)
        art.pen.paragraph(_(self.story), story, row * 0.35, WHITE)
        art.pen.write(self.feat(), feat, row * 0.42, GOLD)
        super().draw(blend)
