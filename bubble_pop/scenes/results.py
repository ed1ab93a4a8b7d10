"""How a run ended, as a moment: the stars are stamped, the score counts up, the mascot acts."""

from dataclasses import dataclass
from typing import Protocol

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.field import CLEARED, ENDED, LOST
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage import records
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets import results_picture
from bubble_pop.view.widgets.basic import Widget

HEADINGS = {CLEARED: N_("Field cleared!"), LOST: N_("Danger line reached"), ENDED: N_("Run ended")}
COUNT_EVERY = 4  # ticks
BIG_BUTTON = (5.6, 1.4)  # in rows


class Picture(Protocol):
    def draw(self, heading: str, heading_box: Rect, shown: int, now: float, /) -> None:
        """`shown` counts the ticks of the reveal, up to `FINISHED`; `now` runs on."""


@dataclass(eq=False)
class Results(Menu):
    """Classic's. Another mode overrides what it shows differently."""

    run: Run
    stakes: Stakes
    onward: Widget  # the one large button
    others: Rows

    loose = 1
    picture = (5.6, 9.5)
    fills_rows = hides_game = notices_low = True

    def __post_init__(self) -> None:
        self.match = self.run.match
        self._best = self.stakes.best_for(self.match)
        counts = self.match.ranked or not self.stage.cabinet
        self.score = self.stakes.carried + (self.match.field.score if counts else 0)
        self._put_in_words()
        self.veiled = not self.showing.happy
        self._shown = results_picture.FINISHED if self.stage.options.reduced_motion else 0

    def _put_in_words(self) -> None:
        self.heading, self.showing = self.headline(), self.to_show()

    def arrange(self) -> None:
        self._put_in_words()  # since an operator may have changed the language
        super().arrange()

    @property
    def column(self) -> float:
        return 14 if self.wide else 7.6

    def rows(self) -> Rows:
        in_one = [[widget for row in self.others for widget in row]]
        return [[self.onward], *(in_one if self.wide and self.others else self.others)]

    def headline(self) -> str:
        return _(HEADINGS[self.match.outcome])

    @property
    def is_record(self) -> bool:
        return self.match.ranked and self.score > self._best

    def to_show(self) -> results_picture.Showing:
        won = self.match.outcome == CLEARED
        # A first loss is no feat, where the game can be won.
        record = self.is_record and (won or self._best > 0 or not self.match.clearable)
        return results_picture.Showing(
            label=_("Total") if self.stakes.carried else _("Score"),
            score=self.score,
            moods=(
                "cheer" if won or record else "slump" if self.match.outcome == LOST else "look",
            ),
            happy=won or record,
            record=record,
            lines=(joined(*self.figures()), self.verdict(), self.footnote()),
        )

    def figures(self) -> list[str]:
        field = self.match.field
        return [
            _("Matched {count}", count=number(field.matched)),
            _("Dropped {count}", count=number(field.dropped)),
            _("Shots {shots}", shots=number(field.shots)),
        ]

    def verdict(self) -> str:
        best = _("Best {score}", score=number(max(self._best, self.score)))
        mark = names.assisted(self.match.assisted)
        return joined(*names.details(self.match.setup), mark, best if self.match.ranked else "")

    def footnote(self) -> str:
        setup, date = self.match.setup, self.run.date
        if not records.is_daily(setup, date):
            return "" if self.stage.cabinet else _("Seed: {seed}", seed=setup.seed)
        streak = self.stage.profile.records.value.streak(date)
        return joined(_("Daily {date}", date=dates.day(date)), names.streak(streak))

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row = self.card.row
        button = Rect(0, 0, min(box.width, BIG_BUTTON[0] * row), BIG_BUTTON[1] * row)
        button.midbottom = box.midbottom
        above = box.move_to(height=box.height - button.height - row * 0.12)
        self._picture = self.make_picture(above)
        return [button]

    def make_picture(self, box: Rect) -> Picture:
        """For the box between the heading and the large button."""
        art, calm = self.stage.art, self.stage.options.reduced_motion
        return results_picture.Podium(art, box, self.card.row, self.showing, self.wide, calm)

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
        if now in results_picture.STAMPS[: self.showing.stars or 0]:
            play("stamp")
        elif now == results_picture.FINISHED and self.showing.record:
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
        super().draw(blend)
