"""Classic's figures, with the shots against par and the medal that can still be won."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.content import medals
from bubble_pop.content.medals import MEDALS, Medal
from bubble_pop.language import dates
from bubble_pop.language.words import _, joined
from bubble_pop.rules.field import CLEARED
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.classic import Hud
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.hud.star_meter import RULE, TRACK
from bubble_pop.view.results import medal_pictures
from bubble_pop.view.widgets.pictures import PILL_TEXT


class DailyHud(Hud):
    def lay_out(self, art: Art) -> Layout:
        return super().lay_out(art).for_a_level(False)

    def about(self) -> Sequence[str]:
        return _("Daily"), self._attempt() or dates.day(self.match.setup.seed)

    def _attempt(self) -> str:
        return _("First attempt") if self.stakes.first_attempt else ""

    def _prospect(self, par: int) -> Medal | None:
        """If the next shot were to clear the field."""
        match = self.match
        if match.over and match.outcome != CLEARED:
            return None
        return medals.for_a_clear(match.field.shots + (not match.over), par)

    def arrange_figures(self) -> None:
        super().arrange_figures()
        art, plan, unit = self.art, self.plan, self.plan.places[0].unit
        if plan.wide:
            card = plan.stars.inflate(-0.7 * unit, -0.2 * unit)
            top, self._rule, self._words = split(card, [1.9, 0.9, 0.9], down=True)
            size = top.height * 1.0
        else:
            line, size = plan.caption, plan.caption.height * 1.15
            self._pill = art.rounded(line.size, art.theme.ink, line.height / 2)
            inner = line.inflate(-line.height * 0.5, 0)
            top, self._words = split(inner, [1, 2.6], line.height * 0.25)
        self._spot, bar = split(top, [size, top.width - size], size * 0.08)
        self._bar = bar = bar.inflate(0, unit * 0.32 - bar.height)
        self._track, self._fill = (
            art.rounded(bar.size, hue, bar.height / 2) for hue in (TRACK, GOLD)
        )
        self._medals = {medal: art.sprite(medal.sprite, size) for medal in MEDALS}
        self._no_medal = art.greyed(MEDALS[0].sprite, size)
        self._meter = art.screen.remembering(self._draw_meter)

    def state(self) -> object:
        return super().state(), self.stakes.par(), self.match.over

    def panels(self) -> Sequence[Rect]:
        plan = self.plan
        if not plan.wide:
            return plan.plaques
        score, goal = plan.plaques
        return score, goal.union(plan.under_goal[-1].move(0, 0.35 * plan.places[0].unit))

    def draw_about(self) -> None:
        if not self.plan.wide:
            return
        card, unit = self.plan.stars, self.plan.places[0].unit
        rule = card.inflate(-0.9 * unit, 0).move_to(height=max(1, unit // 24))
        for y in (card.top - 0.14 * unit, card.bottom + 0.06 * unit):
            self.art.screen.fill(rule.move_to(y=round(y)), RULE)
        for words, box in zip(self.about(), self.plan.under_goal, strict=True):
            self.art.pen.write(words, box.inflate(-box.height, 0), box.height * 0.62, WHITE)

    def draw_notes(self) -> None:
        if self.plan.wide:
            super().draw_notes()
        par = self.stakes.par()
        self._meter(self.match.field.shots, par, self._prospect(par), self._mark())

    def _draw_meter(self, shots: int, par: int, medal: Medal | None, mark: str) -> None:
        """The bar runs down to the shot that loses this medal."""
        pen, bar, box = self.art.pen, self._bar, self._words
        words = medal_pictures.against_par(shots, par)
        rule = medal_pictures.within(medal, par) if medal else ""
        if self.plan.wide:
            size = self.plan.places[0].unit * 0.46
            if pen.fits(rule, self._rule.width, size):  # or the bar must say it alone
                pen.write(rule, self._rule, size, GOLD)
            words = words if pen.fits(words, box.width, size) else f"{shots} / {par}"
        else:
            self._pill.draw(*self.plan.caption.center)
            size, longer = box.height * PILL_TEXT, joined(words, mark or self._attempt())
            words = longer if pen.fits(longer, box.width, size) else words
        pen.write(words, box, size, WHITE)
        self._track.draw(*bar.center)
        if medal:
            most, above = medal.within(par), MEDALS[: MEDALS.index(medal)]
            span = most - (above[-1].within(par) if above else 0)
            self._fill.draw_within(
                *bar.center, bar.move_to(width=bar.width * (most - shots) // span)
            )
            self._medals[medal].draw(*self._spot.center)
            pen.read_together(rule, saying=f"{_(medal.name)}: {rule}")
        else:
            self._no_medal.draw_faded(*self._spot.center, 0.4)
