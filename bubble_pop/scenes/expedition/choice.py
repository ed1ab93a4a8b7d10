"""What every choice between fights has: Pause, the hearts and coins, the bag, and its cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Press
from bubble_pop.language.words import N_, _
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import LEAVE, Offer, Option
from bubble_pop.scenes import prompts
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import Card
from bubble_pop.view.expedition.purse import PackButton, draw_purse
from bubble_pop.view.expedition.takings import Taking, draw_takings, takings
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout

PURSE = (4.4, 0.62)  # in rows
PROMPTS = prompts.MENU | {
    "keys": N_("Arrows move · Enter picks · Esc pauses"),
    "pad": N_("D-pad moves · A picks · B pauses"),
}


@dataclass(eq=False)
class ChoiceScreen(OpenAirMenu):
    """Its `on_back` is the way to pause."""

    match: Expedition
    offer: Offer  # as it first stood, with any wares that have since been sold
    on_choose: Callable[[Option], None]
    on_pack: Action

    hides_game = animated = abuts = True
    veiled = False

    def __post_init__(self) -> None:
        self._taken: list[Taking] = []
        self._taken_from, self._taken_at = (0, 0), 0

    def box_of(self, option: Option) -> Rect:
        """Its card's picture, or the button that leaves."""
        if option.key == LEAVE:
            return self.widgets[-1].box
        return self.cards[self.offer.options.index(option)].picture

    def receive(self, option: Option, source: Rect) -> None:
        """What was chosen there, on this screen or the last, is seen to go into the pack."""
        self._taken, self._taken_from, self._taken_at = takings(option), source.center, self.age

    def title(self) -> str:
        raise NotImplementedError

    def place_cards(self, room: Rect, count: int) -> list[list[Rect]]:
        """Their boxes, line by line. The rest of the room is the picture's."""
        raise NotImplementedError

    def leave_label(self, option: Option) -> str:
        return _("Move on")

    def card_for(self, option: Option) -> Card:
        pack = self.match.pack
        possible = option.possible(pack)
        card = Card(faces.offered(option, pack), partial(self.on_choose, option), possible)
        if not possible and card.shown.line != (reason := faces.obstacle(option, pack)):
            card.state = lambda: reason
        return card

    def rows(self) -> Rows:
        self.heading, options = self.title(), self.offer.options
        self.cards = [self.card_for(one) for one in options if one.key != LEAVE]
        leave: list[Widget] = [
            Button(self.leave_label(one), partial(self.on_choose, one), share=1.7)
            for one in options
            if one.key == LEAVE
        ]
        foot = [leave] if leave else []
        self.card = self._with_purse(self.frame(foot))
        lines = self.place_cards(self.card.picture, max(1, len(self.cards)))
        lines = lines if self.cards else []  # for a pack that holds every charm
        key = self.card.heading.move_to(width=self.card.row)
        self._boxes = [key, key.move_to(right=self.card.heading.right)]
        self._boxes += [box for line in lines for box in line]
        self.first_focus = next(one for one in (*self.cards, *leave) if one.enabled)
        self.loose, cards = 1 + len(lines), iter(self.cards)
        top: list[Widget] = [
            Button("", self.back, icon="pause", name=_("Pause")),
            PackButton("", self.on_pack, name=_("Charms and bag")),
        ]
        middle: Rows = [[next(cards) for _box in line] for line in lines]
        return [top, *middle, *foot]

    def _with_purse(self, plan: MenuLayout) -> MenuLayout:
        """Beside the heading, or else under it."""
        row, head, picture = plan.row, plan.heading, plan.picture
        self._title = head.inflate(-2.3 * row, 0)
        self._purse = Rect(0, 0, PURSE[0] * row, PURSE[1] * row)
        top = picture.top + round(0.14 * row)
        if self.wide:
            self._purse.midright = self._title.midright
            taken = self._purse.width + 0.1 * row
            if self._title.width - 2 * taken > 7 * row:
                self._title = self._title.inflate(-2 * taken, 0)
            else:
                self._title = self._title.move_to(width=self._title.width - taken)
        else:
            self._purse = self._purse.inflate(2 * row, 0).move_to(midtop=picture.midtop)
            top += self._purse.height
        return replace(plan, picture=picture.move_to(y=top, height=picture.bottom - top))

    def lay_out(self, rows: int) -> MenuLayout:
        return self.card

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return self._boxes

    def press(self, press: Press) -> None:
        """Start pauses, as it does in the fight that has just ended."""
        if press.action in inputs.PAUSING:
            self.back()
        else:
            super().press(press)

    def prompt(self) -> str:
        return self.stage.prompt(PROMPTS)

    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        return super().music(game)[0], False

    def draw_heading(self, box: Rect) -> None:
        """An event's may need two lines."""
        pen = self.stage.art.pen
        if pen.fits(self.heading, round(box.width - box.height * 0.2), box.height * 0.8):
            super().draw_heading(box)
        else:
            pen.paragraph(self.heading, box, box.height * 0.4, outlined=True)

    def draw_still(self) -> None:
        self.draw_heading(self._title)
        draw_purse(self.stage.art, self.match.pack, self._purse)
        self.draw_picture(self.card.picture)

    def draw_moving(self, now: float) -> None:
        pass

    def draw(self, blend: float) -> None:
        self.draw_moving(self.age + blend if self.moving else 0)
        super().draw(blend)
        if self.moving and self._taken:
            age, ends = self.age + blend - self._taken_at, (self._boxes[1], self._purse)
            with self.stage.screen.shifted(0, 0):  # it stays put while the screens slide
                draw_takings(self.stage.art, self._taken, self._taken_from, *ends, age)
