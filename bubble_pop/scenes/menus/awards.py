"""The awards: those earned first, and what each of the others takes."""

from collections.abc import Sequence

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _
from bubble_pop.rules.awards import AWARDS
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.widgets.basic import Item, Widget


class Medal(Item):
    earned = False

    @property
    def face(self) -> Rect:
        whole, medal = super().face, self.box.height * 0.75
        return whole.move_to(x=whole.x + medal, width=whole.width - medal)

    def draw_face(self, art: Art, color: Color) -> None:
        super().draw_face(art, color)
        face, size = self.face, self.box.height * 0.7
        medal = art.sprite("goal/medal" if self.earned else "prize/lock", size)
        medal.draw(face.x - size * 0.65, face.centery)


class AwardsMenu(Listing[str]):
    title = N_("Awards")

    def entries(self) -> Sequence[str]:
        return sorted(AWARDS, key=lambda key: key not in self.stage.profile.awards.value)

    def item(self, entry: str) -> Widget:
        award, date = AWARDS[entry], self.stage.profile.awards.value.get(entry)
        words = _("Earned on {date}", date=dates.day(date)) if date else _("Not earned yet")
        medal = Medal(_(award.name), _(award.feat), "", lambda: self.stage.tell(words))
        medal.earned, medal.state = date is not None, lambda: words
        return medal

    def prompt(self) -> str:
        earned = len(AWARDS.keys() & self.stage.profile.awards.value.keys())
        return _("{earned} of {count} earned", earned=earned, count=len(AWARDS))
