"""The stars that a level can still earn, and what they take: a card, or a line in portrait."""

from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.rules.modes.coop.matches import Coop
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.cluster import LONG_AGO
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.widgets.pictures import PILL_TEXT, draw_stars, pill_end

Starred = Campaign | Coop

FALL_TICKS = 40
STARS_WIDTH = 3.0  # in stars
BAR = 0.22, 0.46  # its width and height, against the line's
TRACK = (120, 118, 150)
RULE = (*WHITE, 70)  # the lines that part the stars from the goal and the name


class Prospect(NamedTuple):
    stars: int
    within: int  # shots; 0 if no number of them would lose a star


def prospect(match: Starred) -> Prospect:
    """If the next shot were to clear the level."""
    level, most = match.setup, match.goal.most_shots
    if not match.ranked or (match.over and match.outcome != CLEARED):
        return Prospect(0, 0)
    shots = min(match.field.shots + (not match.over), most)
    stars = level.stars(shots)
    if stars == level.stars(most):
        return Prospect(stars, 0)
    while level.stars(shots + 1) == stars:
        shots += 1
    return Prospect(stars, shots)


def _in_full(stars: int, within: int) -> str:
    if within:
        return ngettext(
            "{stars} stars within {count} shot",
            "{stars} stars within {count} shots",
            within,
            stars=stars,
        )
    if stars:
        return ngettext("{count} star for a clear", "{count} stars for a clear", stars)
    return _("No stars this time")


def _after_the_stars(now: Prospect) -> str:
    """The stars themselves begin the sentence."""
    if now.within:
        return ngettext("within {count} shot", "within {count} shots", now.within)
    return _in_full(*now)


class StarMeter:
    """Without stars, as in a challenge, it shows only the shots and the bonus."""

    def __init__(self, match: Starred, has_stars: bool = True) -> None:
        self.has_stars = has_stars
        self._match, self._prospect = match, prospect(match)
        self._lost = LONG_AGO  # when a star last went out
        self._middle: tuple[float, float] = (0, 0)  # of the stars

    def arrange(self, art: Art, plan: Layout, view: Playfield) -> None:
        self._art, self._plan, self._view = art, plan, view
        self._paint = art.screen.remembering(self._paint_card if plan.wide else self._paint_line)
        if plan.wide:
            card, unit = plan.stars, view.place.unit
            inner = card.inflate(-0.7 * unit, -0.2 * unit)
            stars, self._sentence, self._count = split(inner, [1.7, 1.1, 1], down=True)
            if not self.has_stars:
                self._count = inner.move(0, -0.04 * unit)
            self._size, self._middle = unit * 0.95, stars.center
            self._limit = self._count
            self._bonus = plan.bonus.inflate(-0.7 * unit, 0).move(0, -0.3 * unit)
        else:
            self._size, self._limit = plan.caption.height * 0.98, plan.caption
            pill_end(art, plan.caption)
            self._arrange_bar(plan.caption)
        self._limit_end = art.disc(self._limit.height, art.theme.danger, art.theme.danger, 0)
        self._star = art.sprite("prize/star", self._size)
        art.sprite("prize/empty", self._size)  # made now, and not during play

    def _arrange_bar(self, line: Rect) -> None:
        art, left = self._art, line.left + self._size * STARS_WIDTH + line.height * 0.3
        bar = Rect(left, 0, line.width * BAR[0], line.height * BAR[1])
        self._bar = bar.move_to(centery=line.centery)
        self._pill = art.rounded(line.size, art.theme.ink, line.height / 2)
        self._track, self._fill = (
            art.rounded(bar.size, hue, bar.height / 2) for hue in (TRACK, GOLD)
        )

    def follow(self) -> None:
        before, self._prospect = self._prospect, prospect(self._match)
        if self.has_stars and self._prospect.stars == before.stars - 1 > 0 and not self._view.calm:
            self._lost = self._view.now

    @property
    def moving(self) -> bool:
        return self._view.now <= self._lost + FALL_TICKS

    def draw_still(self) -> None:
        if self._plan.wide:
            card, unit = self._plan.stars, self._view.place.unit
            rule = card.inflate(-0.9 * unit, 0).move_to(height=max(1, unit // 24))
            for y in (card.top - 0.14 * unit, card.bottom + 0.06 * unit):
                self._art.screen.fill(rule.move_to(y=round(y)), RULE)

    def draw(self, bonus: int | None, mark: str) -> None:
        match = self._match
        if not match.ranked and self._prospect.stars:  # a hint is no event
            self.follow()
        self._paint(self._prospect, match.field.shots, bonus, mark, match.over)

    def _figures(self, shots: int, bonus: int | None) -> list[str]:
        if not self._match.goal.has_clock:
            return []
        fired = ngettext("{count} fired", "{count} fired", shots)
        return [fired] if bonus is None else [fired, _("Bonus {points}", points=number(bonus))]

    def _draw_stars(self, stars: int) -> None:
        if self.has_stars and not self._art.pen.describing:  # the sentence says it
            draw_stars(self._art, stars, *self._middle, self._size)

    def _shots_left(self, shots: int) -> str:
        left = self._match.goal.most_shots - shots
        return ngettext("{count} shot left", "{count} shots left", left)

    def _draw_limit(self, box: Rect, words: str) -> None:
        """A puzzle's shots do run out, so they are counted down, on red."""
        art = self._art
        middle = box.inflate(-box.height, 0)
        self._limit_end.draw_each(
            (x, box.top + box.height / 2) for x in (middle.left, middle.right)
        )
        art.screen.fill(middle, art.theme.danger)
        art.pen.write(words, box.inflate(-box.height * 0.6, 0), box.height * PILL_TEXT, WHITE)

    def _paint_card(
        self, now: Prospect, shots: int, bonus: int | None, mark: str, over: bool
    ) -> None:
        pen, size, rule = self._art.pen, self._view.place.unit, _after_the_stars(now)
        if self.has_stars:
            self._draw_stars(now.stars)
            if pen.fits(rule, self._sentence.width, size * 0.5):  # or the stars must say it alone
                pen.write(rule, self._sentence, size * 0.5, GOLD)
            pen.read_together(rule, saying=_in_full(*now))
        if figures := self._figures(shots, bonus):
            for words, box in zip(figures, (self._count, self._bonus), strict=False):
                pen.write(words, box, size * 0.44, WHITE)
        elif not over:
            self._draw_limit(self._limit, self._shots_left(shots))

    def _paint_line(
        self, now: Prospect, shots: int, bonus: int | None, mark: str, over: bool
    ) -> None:
        line = self._plan.caption
        figures = self._figures(shots, bonus)
        if not self.has_stars and (figures or over):
            self._draw_pill(0, [*(figures[:1] or [self._shots_left(shots)]), mark, *figures[1:]])
        elif figures:
            said = _in_full(*now)
            if now.within and not over:
                more = ngettext("{count} more shot", "{count} more shots", now.within - shots)
                written = self._draw_meter(now, shots, [more, mark, *figures[1:]])
                said = joined(said, more)
            else:
                written = self._draw_pill(
                    now.stars, [_after_the_stars(now), figures[0], mark, *figures[1:]]
                )
            self._art.pen.read_together(written, saying=joined(said, *figures, mark))
        elif over:
            self._draw_pill(now.stars, [_in_full(*now)])
        else:
            stars = _in_full(*now) if now.within and self.has_stars else ""
            words, share = joined(self._shots_left(shots), stars, mark), 1 if stars or mark else 0.5
            self._draw_limit(line.inflate(line.width * (share - 1), 0), words)

    def _draw_meter(self, now: Prospect, shots: int, phrases: list[str]) -> str:
        """The bar runs down to the shot that loses a star. Gives what it wrote."""
        line, bar, left = self._plan.caption, self._bar, now.within - shots
        self._pill.draw(*line.center)
        self._track.draw(*bar.center)
        self._fill.draw_within(*bar.center, bar.move_to(width=round(bar.width * left / now.within)))
        self._middle = (line.left + bar.left) / 2, line.centery + self._size * 0.02
        self._draw_stars(now.stars)
        start, size = bar.right + line.height * 0.25, line.height * PILL_TEXT
        box = Rect(start, line.y, line.right - line.height * 0.35 - start, line.height)
        words = self._fitting(phrases, box.width, size)
        self._art.pen.write(words, box, size, WHITE, align=-1)
        return words

    def _fitting(self, phrases: list[str], room: int, size: float) -> str:
        while len(phrases) > 1 and not self._art.pen.fits(joined(*phrases), room, size):
            phrases = phrases[:-1]
        return joined(*phrases)

    def _draw_pill(self, stars: int, phrases: list[str]) -> str:
        """With as many of the phrases as fit. Gives what it wrote."""
        art, line = self._art, self._plan.caption
        aside, size = round(self._size * STARS_WIDTH) * self.has_stars, line.height * PILL_TEXT
        room = line.width - aside - round(line.height * 0.7)
        text = self._fitting(phrases, room, size)
        words = art.pen.sprite(text, room, size, WHITE, height=line.height)
        middle = line.inflate(aside + words.width - line.height * 0.3 - line.width, 0)
        for x in (middle.left, middle.right):
            pill_end(art, line).draw(x, line.top + line.height / 2)
        art.screen.fill(middle, art.theme.ink)
        box = line.move_to(width=room, right=middle.right)
        art.pen.write(text, box, size, WHITE, align=1)
        left = middle.right - words.width - aside
        self._middle = left + aside * 0.48, line.centery + self._size * 0.02
        self._draw_stars(stars)
        return text

    def draw_lost_star(self, now: float) -> None:
        """It jumps from its socket, and falls."""
        if (part := (now - self._lost) / FALL_TICKS) < 1:
            (x, y), size = self._middle, self._size
            x += size * (0.9 * (self._prospect.stars - 1) + 0.8 * part)
            y += size * (6 * part - 4.4) * part
            self._star.draw_faded(x, y, min(1, 3 * (1 - part)))
