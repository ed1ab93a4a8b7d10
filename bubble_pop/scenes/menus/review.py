"""A run's review, a page at a time: the accuracy, the best shot, and then the costly ones."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, ngettext, number
from bubble_pop.rules.commands import LOAD, SWAP
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.review_work import Position, ReviewWork
from bubble_pop.scenes.scene import Scene
from bubble_pop.view import names
from bubble_pop.view.field import mascot
from bubble_pop.view.review import layout
from bubble_pop.view.review.dial import BEADS, PROUD, Dial
from bubble_pop.view.review.marks import moment_title
from bubble_pop.view.review.shot_card import FIRED, LANDED, FieldCard, ShotCard
from bubble_pop.view.review.tabs import AccuracyTab, MomentTab
from bubble_pop.view.widgets.balloon import Balloon
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.results_picture import COUNT_FROM, COUNT_UNTIL, FINISHED
from bubble_pop.view.widgets.tile import Go

WORKING_SECONDS = 0.008  # a frame; by the clock, so that a slow machine keeps its frames
COUNT_EVERY = 4  # ticks


@dataclass(eq=False)
class ReviewMenu(OpenAirMenu):
    work: ReviewWork
    on_watch: Callable[[Position | None], None]  # from that moment, or else from the start
    on_practice: Callable[[Position], None]
    on_shown: Callable[[], None]  # once, when the review is there to be read

    hides_game = animated = True
    veiled = False
    foot_width = 16.0

    def __post_init__(self) -> None:
        self.page = 0  # the accuracy; the moments count from 1
        self._ready = False
        self._start_reveal()
        self._see_if_ready()

    @property
    def position(self) -> Position | None:
        return self.work.positions[self.page - 1] if self.page else None

    def _start_reveal(self) -> None:
        self._shown = FINISHED if self.stage.skips_reveals else 0

    def _see_if_ready(self) -> None:
        if self.work.review:
            self._ready = True
            self.on_shown()

    def open_page(self, page: int) -> None:
        """The page that is open already only shows its shot again."""
        last, self.page = copy.copy(self), page
        self._start_reveal()
        if page != last.page:
            self.stage.turn_page(last, 1 if page > last.page else -1)

    def _tabs(self) -> list[Widget]:
        if not (self._ready and (review := self.work.review) and self.work.positions):
            return []
        tabs: list[Widget] = [
            AccuracyTab(review.accuracy, not self.page, partial(self.open_page, 0))
        ]
        for page, one in enumerate(self.work.positions, 1):
            turn = partial(self.open_page, page)
            tabs.append(MomentTab(one.is_best, one.moment.shot, page == self.page, turn))
        return tabs

    def _onward(self) -> Go:
        if not self._ready:
            return Go(_("Next"), self.back, enabled=lambda: False)
        if self.page == len(self.work.positions):
            return Go(_("Done"), self.back)
        return Go(_("Next"), partial(self.open_page, self.page + 1))

    def rows(self) -> Rows:
        """Every page has the same buttons, so that none moves from under the focus or a finger."""
        position, tabs = self.position, self._tabs()
        self.heading = _("Review")
        if position:
            self.heading = moment_title(position.is_best, position.moment.shot)
        watch = Button(_("Watch"), partial(self.on_watch, position))
        again = Button(_("Try again"), self._practice, enabled=lambda: bool(self._to_practice()))
        onward = self.first_focus = self._onward()
        onward.share, back = 1.6, self.back_button()
        foot: Rows = (
            [[back, watch, again, onward]] if self.wide else [[watch, again], [back, onward]]
        )
        self.loose, self._tab_count = int(bool(tabs)), len(tabs)
        return [tabs, *foot] if tabs else foot

    def _to_practice(self) -> Position | None:
        """On the first page, the costliest shot."""
        costly = (one for one in self.work.positions if self._ready and not one.is_best)
        return self.position or next(costly, None)

    def _practice(self) -> None:
        if position := self._to_practice():
            self.page = 1 + self.work.positions.index(position)
            self.on_practice(position)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        art, row, position = self.stage.art, self.card.row, self.position
        self._plan = plan = layout.lay_out(box, row, self._tab_count, self.wide)
        accuracy = self.work.review.accuracy if self._ready and self.work.review else None
        title = names.brief(self.work.replay.setup)
        self._dial = None if position else Dial(art, plan.pictures, row, title, accuracy)
        self._cards = self._cards_for(position) if position else []
        self._happy = position.is_best if position else (accuracy or 0) >= PROUD
        said = names.character("lottie"), self._words()
        self._balloon = Balloon(
            art, *said, plan.balloon, plan.mascot.center, row * (0.4 if self.wide else 0.34)
        )
        return plan.tabs

    def _cards_for(self, position: Position) -> list[FieldCard]:
        art, (left, right) = self.stage.art, self._plan.cards
        boss, played = self.work.replay.setup.boss_fought, position.played
        if position.is_best:
            score = _("Earned {points}", points=number(played.after.score - played.before.score))
            line = score if played.matched else ""
            return [
                ShotCard(art, left, "green", _("Played"), played, boss),
                FieldCard(art, right, "blue", _("Afterward"), played.after, boss, line),
            ]
        first = position.moment.better[0].verb
        title = {SWAP: _("Better: swap"), LOAD: _("Better: load")}.get(first, _("Better"))
        return [
            ShotCard(art, left, "red", _("Played"), played, boss),
            ShotCard(art, right, "green", title, position.better, boss),
        ]

    def _words(self) -> str:
        if self.position:
            return self.position.moment.why
        if not (self._ready and (review := self.work.review)):
            return _("Let me look at every shot…")
        if not review.costly:
            return _("I found no costly shot to show you.")
        return ngettext(
            "I found {count} shot to learn from. Shall we look?",
            "I found {count} shots to learn from. Shall we look?",
            len(review.costly),
        )

    def tick(self) -> None:
        if not self._ready:
            self._work_on()
        elif self._shown < FINISHED:
            self._shown += 1
            self._sound(self._shown)
            self.stage.dirty = True
        super().tick()

    def _work_on(self) -> None:
        if self.stage.catching_up:  # or one late frame would make the next one late
            return
        beads = int(self.work.progress * BEADS)
        self.work.advance(self.stage.budget.left(WORKING_SECONDS))
        self.stage.dirty |= int(self.work.progress * BEADS) != beads
        if self.work.review:
            last = copy.copy(self)
            self._see_if_ready()
            with self.keeping_focus_at_foot():
                self.stage.turn_page(last, 1)  # so that its sprites are made in the background

    def _sound(self, now: int) -> None:
        play, position = self.stage.speaker.play, self.position
        if position and now == FIRED:
            play("shoot")
        elif position and now == LANDED:
            play("pop" if position.better.matched else "land")
        elif not position and now == COUNT_UNTIL:
            play("record" if self._happy else "stamp")
        elif not position and COUNT_FROM < now < COUNT_UNTIL and now % COUNT_EVERY == 0:
            play("count")

    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        return super().music()

    def draw_picture(self, box: Rect) -> None:
        if self._dial:
            self._dial.draw_still()
        for card in self._cards:
            card.draw_still()
        self._balloon.draw()

    def draw(self, blend: float) -> None:
        if self._dial and self._ready:
            self._dial.draw(self._shown)
        elif self._dial:
            self._dial.draw_progress(self.work.progress)
        for card in self._cards:
            card.draw(self._shown)
        self._draw_mascot(self.age + blend if self.moving else 0)
        super().draw(blend)

    def _draw_mascot(self, now: float) -> None:
        box = self._plan.mascot
        unit = max(1, min(box.size) / 2.2)
        pose, hop = mascot.cheering(now) if self._happy else mascot.idle(now, 0)
        self.stage.art.sprite(f"mascot/{pose}", unit).draw(box.centerx, box.bottom - hop * unit / 2)
