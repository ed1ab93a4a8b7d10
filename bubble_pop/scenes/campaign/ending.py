"""After the last level."""

from pygame import Rect

from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage import campaign
from bubble_pop.view import names
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.banner import Drifters
from bubble_pop.view.widgets.basic import Button
from bubble_pop.words import N_, _

STORY = N_("From first light to the last star, every bubble is popped and the sky is clear.")
FRIENDS = ("mascot", "rival")


class Ending(Menu):
    picture = (5, 6.4)

    def rows(self) -> Rows:
        self.heading = _("You did it!")
        return [[Button(_("Thank you for playing"), self.back)]]

    def backdrop(self) -> str:
        return str(len(campaign.CHAPTERS))

    def arrange(self) -> None:
        super().arrange()
        art = self.stage.art
        self._floor, self._story, self._stars = split(self.card.picture, [3.4, 1.8, 0.9], down=True)
        self._unit = unit = min(self._floor.height / 2.5, self._floor.width / 4.4)
        self._poses = {
            (who, pose): art.sprite(f"{who}/{pose}", unit)
            for who in FRIENDS
            for pose in ("cheer0", "cheer1")
        }
        self._drifters = Drifters(art, 0 if self.stage.options.reduced_motion else 24)

    @property
    def moving(self) -> bool:
        return self.stage.focused and not self.stage.options.reduced_motion

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        stars = sum(level.stars for level in self.stage.profile.progress.value.levels.values())
        art.pen.paragraph(_(STORY), self._story, row * 0.38)
        words = names.stars(stars, 3 * len(campaign.NUMBERS))
        art.pen.write(words, self._stars, row * 0.48, art.theme.accent)

    def draw_still(self) -> None:
        """The card is drawn each frame, over the bubbles that rise behind it."""

    def draw(self, blend: float) -> None:
        now = self.age + blend if self.moving else 0
        self._drifters.draw(now * 3)
        super().draw_still()
        for index, who in enumerate(FRIENDS):
            pose, hop = mascot.cheering(now + 12 * index)
            x = self._floor.centerx + (index - 0.5) * 2.2 * self._unit
            self._poses[who, pose].draw(x, self._floor.bottom - hop * self._unit)
        super().draw(blend)
