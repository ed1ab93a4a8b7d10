"""How a run ended, as a moment: the stars are stamped, the score counts up, the mascot acts."""

from dataclasses import dataclass, replace
from typing import Protocol

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import N_, _
from bubble_pop.rules.field import CLEARED, ENDED, LOST
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.results.buttons import Large, Lesser, large_box
from bubble_pop.view.results.rewards import Reward
from bubble_pop.view.results.showcase import Showcase
from bubble_pop.view.widgets import results_picture
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout

HEADINGS = {CLEARED: N_("Field cleared!"), LOST: N_("Danger line reached"), ENDED: N_("Run ended")}
COUNT_EVERY = 4  # ticks
STRIP = 1.25  # rows


class Picture(Protocol):
    def draw(self, heading: str, heading_box: Rect, shown: int, now: float, /) -> None:
        """`shown` counts the ticks of the reveal, up to `FINISHED`; `now` runs on."""


@dataclass(eq=False)
class Results(Menu):
    """The buttons and the reveal. Each mode has a picture of its own."""

    run: Run
    stakes: Stakes
    onward: Widget  # the one large button
    others: Rows

    loose = 1
    picture = (5.6, 9.5)
    fills_rows = hides_game = notices_low = True

    def __post_init__(self) -> None:
        self.match = self.run.match
        self.rewards: list[Reward] = []  # which a flow may set
        self._awards: list[Showcase] = []
        self.offer(self.onward, self.others)
        counts = self.match.ranked or not self.stage.cabinet
        self.score = self.stakes.carried + (self.match.field.score if counts else 0)
        self._put_in_words()
        self.veiled = not self.showing.happy
        self._shown = results_picture.FINISHED if self.stage.skips_reveals else 0

    def offer(self, onward: Widget, others: Rows) -> None:
        """These buttons, from when it is next laid out."""
        self.onward = Large(onward)
        self.others = [[Lesser(button) for button in row] for row in others]

    def _put_in_words(self) -> None:
        self.heading, self.showing = self.headline(), self.to_show()

    def arrange(self) -> None:
        self._put_in_words()  # since an operator may have changed the language
        super().arrange()

    @property
    def column(self) -> float:
        return 14 if self.wide else 7.6

    def rows(self) -> Rows:
        lesser = [widget for row in self.others for widget in row]
        if lesser and (self.wide or len(lesser) <= 3):
            return [[self.onward], lesser]
        half = len(lesser) // 2
        return [[self.onward], *filter(None, [lesser[:half], lesser[half:]])]

    def details(self) -> list[str]:
        return [*map(names.for_stars, (1, 2, 3)), _("The field as it ended")]

    def headline(self) -> str:
        return _(HEADINGS[self.match.outcome])

    def to_show(self) -> results_picture.Showing:
        raise NotImplementedError

    def lay_out(self, rows: int) -> MenuLayout:
        """Awards stand beside the heading where they fit, or else in a strip under it."""
        plan, won = super().lay_out(rows), self.rewards
        tall = STRIP * plan.row
        if not won:
            return plan
        if self.wide and len(won) <= 2:
            left, heading, right = split(plan.heading, [1, 1.5, 1])
            sides = [side.inflate(0, tall - side.height) for side in (right, left)]
            groups, plan = [[one] for one in won], replace(plan, heading=heading)
        else:
            *sides, picture = split(plan.picture, [tall, plan.picture.height - tall], down=True)
            groups, plan = [won], replace(plan, picture=picture)
        self._awards = [Showcase(group) for group in groups]
        for showcase, box in zip(self._awards, sides, strict=False):
            showcase.place(self.stage.art, box)
        return plan

    def loose_boxes(self, box: Rect) -> list[Rect]:
        picture, button = self.share_out(box)
        self._picture = self.make_picture(picture)
        return [button]

    def share_out(self, box: Rect) -> tuple[Rect, Rect]:
        """The picture's box, and the large button's."""
        button = large_box(box, self.card.row)
        return box.move_to(height=box.height - button.height - self.card.row * 0.25), button

    def make_picture(self, box: Rect) -> Picture:
        """For the box between the heading and the large button."""
        raise NotImplementedError

    @property
    def playing(self) -> bool:
        return self._shown < results_picture.FINISHED

    def handle(self, item: Input) -> None:
        """A press skips ahead. It also chooses only if it is aimed at a button."""
        pointed = isinstance(item, Pointer) and item.phase == inputs.PRESS
        skips = self.playing and (pointed or inputs.pressed(item) in inputs.ACCEPTING)
        if skips:
            self._shown = results_picture.FINISHED - 1
        if pointed or not skips:
            super().handle(item)

    def operate(self, widget: Widget) -> None:
        widget.activate()

    def tick(self) -> None:
        if self.playing:
            self._shown += 1
            self._sound(self._shown)
        super().tick()

    def _sound(self, now: int) -> None:
        play = self.stage.speaker.play
        if now in results_picture.STAMPS[: self.showing.stars]:
            play("stamp")
        elif now == results_picture.FINISHED and (self.showing.record or self.rewards):
            play("record")
        elif (
            results_picture.COUNT_FROM < now < results_picture.COUNT_UNTIL
            and now % COUNT_EVERY == 0
            and self.showing.score
        ):
            play("count")

    @property
    def moving(self) -> bool:
        return self.stage.focused and not self.stage.options.reduced_motion

    def draw_still(self) -> None:
        """All of it moves, or is drawn over the bubbles that rise."""

    def draw(self, blend: float) -> None:
        now = self.age + blend if self.moving else 0
        self._picture.draw(self.heading, self.card.heading, self._shown, now)
        for showcase in self._awards:
            showcase.draw(self._shown, now)
        super().draw(blend)
