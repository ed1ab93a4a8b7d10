"""What each player gave to a run, with a kind word for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.modes.coop.shared_field import Tally
from bubble_pop.view.characters import sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, Block, counted, draw_cell, row_of
from bubble_pop.view.results.sights import SKY

HEAD, TALLEST = 0.62, 2.3  # rows: the columns' names, and a player's line
LONG, FIGURE = 9.5, 1.25  # rows: a line with the name beside the figures, and one with no face


class Gift(NamedTuple):
    column: str
    praise: str  # for whoever gave most of it


GIFTS = {
    "matched": Gift(N_("Pops"), N_("Sharp eye")),
    "dropped": Gift(N_("Drops"), N_("Rainmaker")),
    "passes": Gift(N_("Passes"), N_("Big heart")),
    "set_ups": Gift(N_("Set-ups"), N_("Playmaker")),
    "team_drops": Gift(N_("Team drops"), N_("Perfect timing")),
}
GOOD_COMPANY = N_("Good company")


def kind_words(tallies: Sequence[Tally]) -> list[str]:
    """Untranslated. Each gift praises one player, and the largest shares choose first."""
    totals = {gift: sum(getattr(tally, gift) for tally in tallies) for gift in GIFTS}
    shares = [
        (given / totals[gift], player, gift)
        for gift in reversed(GIFTS)  # so that teamwork wins a tie
        for player, tally in enumerate(tallies)
        if (given := getattr(tally, gift))
    ]
    praised: dict[int, str] = {}
    for _share, player, gift in sorted(shares, key=lambda one: -one[0]):
        if player not in praised and gift not in praised.values():
            praised[player] = gift
    return [
        GIFTS[praised[player]].praise if player in praised else GOOD_COMPANY
        for player in range(len(tallies))
    ]


class Giver(NamedTuple):
    name: str
    character: str
    tally: Tally


@dataclass
class Contributions(Block):
    """A line for each player. The most in each column is on gold."""

    givers: Sequence[Giver]
    happy: bool

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        row, count = row_of(art), len(self.givers)
        head = min(HEAD * row, box.height * 0.17)
        box = box.inflate(0, min(0, head + count * TALLEST * row - box.height))
        top, body = split(box, [head, box.height - head], down=True)
        self._lines = split(body, [1] * count, GAP * row / 2, down=True)
        figures = self._parts(self._lines[0])[2]
        self._heads = split(top.move_to(x=figures.x, width=figures.width), [1] * len(GIFTS), 2)
        self._words = kind_words([giver.tally for giver in self.givers])

    def _parts(self, line: Rect) -> tuple[Rect, Rect, Rect]:
        """The character's, the words' and the figures'."""
        row = row_of(self.art)
        side = min(line.height, line.width * (0.2 if line.width > LONG * row else 0.17))
        figure, rest = split(line, [side, line.width - side], row * 0.06)
        rest = rest.inflate(0, min(-2, 1.4 * row - rest.height))
        if line.width > LONG * row:
            words, figures = split(rest, [1, 2.3])
        else:
            words, figures = split(rest, [1, 1.15], down=True)
        return figure, words, figures

    def draw(self, shown: int, now: float) -> None:
        art, row = self.art, row_of(self.art)
        for gift, box in zip(GIFTS.values(), self._heads, strict=True):
            art.pen.paragraph(_(gift.column), box, row * 0.28, art.theme.soft_ink)
        for at, (giver, line) in enumerate(zip(self.givers, self._lines, strict=True)):
            figure, words, figures = self._parts(line)
            draw_cell(art, line, WHITE)
            self._draw_character(giver.character, figure, now + 17 * at)
            written = self._draw_words(giver.name, _(self._words[at]), words)
            counts = self._draw_figures(giver.tally, figures, shown)
            if art.pen.describing:
                given = (f"{_(GIFTS[gift].column)}: {getattr(giver.tally, gift)}" for gift in GIFTS)
                art.pen.read_together(*written, *counts, saying=joined(*written, *given))

    def _draw_character(self, who: str, box: Rect, now: float) -> None:
        size = min(box.size)
        draw_cell(self.art, box, SKY)
        if size < FIGURE * row_of(self.art):
            self.art.sprite(f"face/{who}", size * 0.9).draw(*box.center)
            return
        pose, hop = mascot.cheering(now) if self.happy else mascot.idle(now, 0)
        unit = round(size / 2.5)
        figure = self.art.sprite(f"{sprites_of(who)}/{pose}", unit)
        figure.draw(box.centerx, box.centery + unit * (1.15 - hop / 2))

    def _draw_words(self, name: str, praise: str, box: Rect) -> tuple[str, str]:
        art, row = self.art, row_of(self.art)
        box = box.inflate(-row * 0.14, 0)
        parts = split(box, [1, 1], down=box.width < 5 * row and box.height > 0.7 * row)
        aligns = (-1, 1 if parts[0].y == parts[1].y else -1)
        colors = art.theme.ink, art.theme.accent
        for words, part, align, color in zip((name, praise), parts, aligns, colors, strict=True):
            size = min(part.height * 0.8, row * 0.42)
            while size > 7 and not art.pen.fits(words, part.width, size):
                size -= 1
            art.pen.write(words, part, size, color, align, exact=True)
        return name, praise

    def _draw_figures(self, tally: Tally, box: Rect, shown: int) -> list[str]:
        art, written = self.art, []
        for gift, cell in zip(GIFTS, split(box, [1] * len(GIFTS), 2), strict=True):
            given, part = getattr(tally, gift), counted(shown)
            tall = min(cell.height, row_of(art) * 0.66)
            cell = cell.inflate(min(-2, tall * 1.9 - cell.width), tall - cell.height)
            if part == 1 and 0 < given == max(getattr(one.tally, gift) for one in self.givers):
                art.draw_rounded(cell.inflate(0, -2), GOLD, tall / 2 - 1)
            written.append(number(round(given * part)))
            art.pen.write(written[-1], cell, tall * 0.76, exact=True)
        return written
