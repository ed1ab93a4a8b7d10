"""After the campaign's last level, and after the ladder's last rival."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.language.words import N_, _, number
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.view import characters, names
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.title_logo import Drifters

ACROSS = 4
STRIDE, TALL = 2.1, 2.3  # a character's room, in its own units


def campaign_ending(stage: Stage) -> "Ending":
    stars = stage.profile.progress.value.stars
    story = N_("From first light to the last star, every firefly is free and the islands shine.")
    return Ending(stage, CAST, story, lambda: names.stars(stars, 3 * len(campaign_route.NUMBERS)))


def ladder_ending(stage: Stage, score: int) -> "Ending":
    story = N_(
        "With one great hiccup, the king lets go of every bubble he ever swallowed. "
        "The whole sea comes up to play, and you are its champion."
    )
    return Ending(stage, CAST, story, lambda: _("Total {score}", score=number(score)))


@dataclass(eq=False)
class Ending(Menu):
    friends: Sequence[str]
    story: str
    feat: Callable[[], str]

    animated = True
    picture = (5.6, 7.4)

    def rows(self) -> Rows:
        self.heading = _("You did it!")
        return [[Button(_("Thank you for playing"), self.back)]]

    def backdrop(self) -> str:
        return str(len(campaign_route.CHAPTERS))

    def arrange(self) -> None:
        super().arrange()
        art, count = self.stage.art, len(self.friends)
        floor, self._story, self._feat = split(self.card.picture, [4, 1.8, 0.8], down=True)
        across, rows = min(ACROSS, count), math.ceil(count / ACROSS)
        self._unit = unit = min(floor.height / (TALL * rows + 0.2), floor.width / (STRIDE * across))
        self._feet = [
            (
                floor.centerx + (at % across - (across - 1) / 2) * STRIDE * unit,
                floor.bottom - (rows - 1 - at // across) * TALL * unit,
            )
            for at in range(count)
        ]
        self._poses = [
            {
                pose: art.sprite(f"{characters.sprites_of(who)}/{pose}", unit)
                for pose in ("cheer0", "cheer1")
            }
            for who in self.friends
        ]
        self._drifters = Drifters(art, 0 if self.stage.options.reduced_motion else 24)

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        art.pen.paragraph(_(self.story), self._story, row * 0.38)
        art.pen.write(self.feat(), self._feat, row * 0.48, art.theme.accent)

    def draw_still(self) -> None:
        """The card is drawn each frame, over the bubbles that rise behind it."""

    def draw(self, blend: float) -> None:
        now = self.age + blend if self.moving else 0
        self._drifters.draw(now * 3)
        super().draw_still()
        for index, (poses, (x, y)) in enumerate(zip(self._poses, self._feet, strict=True)):
            pose, hop = mascot.cheering(now + 12 * index)
            poses[pose].draw(x, y - hop * self._unit)
        super().draw(blend)
