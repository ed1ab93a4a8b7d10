"""What a run has won, each thing on a card of its own."""

import math
from collections.abc import Callable, Sequence

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _, joined
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, Block, draw_cell
from bubble_pop.view.results.rewards import Reward
from bubble_pop.view.widgets.menu_layout import row_height
from bubble_pop.view.widgets.tile import Tile, draw_rays

# In rows.
LARGEST = 4.0  # a picture
KIND, NAME, LINE, BUTTON = 0.4, 0.62, 0.8, 1.06
PALE_GOLD = (255, 226, 128)
PUT_ON = {"hat": (N_("Wear"), N_("Worn")), "launcher": (N_("Use"), N_("In use"))}


class PutOn(Tile):
    """Once pressed it stays, with a tick."""

    hue = "green"

    def __init__(self, kind: str, done: bool, action: Callable[[], object]) -> None:
        super().__init__(_(PUT_ON[kind][done]), action, icon="tick" if done else "")

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        self.unit = round(self.unit * 0.65)  # so that the label lies under the gloss

    def draw_face(self, art: Art, color: Color) -> None:
        if self.icon:
            super().draw_face(art, color)
        else:
            art.pen.write(self.label, self.face, self.box.height * 0.44, color)


class Card:
    """Its words go under its picture, or beside it where the box is low."""

    def __init__(self, art: Art, reward: Reward, box: Rect, row: int) -> None:
        self._art, self._reward, self._row = art, reward, row
        self._box = box
        button = BUTTON * row * bool(reward.option)
        rim = min(row, min(box.size) * 0.5) * 0.26
        wide, tall = box.width - rim, box.height - rim
        roomy = wide > 3 * row and tall > (1.9 if wide > 5 * row else 4) * row
        self._shares: list[float] = [
            KIND * (wide > (2.1 if tall > 2.4 * row else 2.6) * row and tall - button > 0.85 * row),
            NAME * (1 if wide > 4 * row or reward.option else 1.25),
            LINE * (roomy and bool(reward.line)),
        ]
        text = min(sum(self._shares) * row, tall - button)
        under = min(wide, tall - text - button, LARGEST * row)
        beside = min(wide * 0.46, wide - 1.9 * row, tall, LARGEST * row)
        self._size = size = max(under, beside, 2)
        self._middle: tuple[float, float]
        if under >= beside:
            wide, tall = min(wide, size + 1.6 * row), size + text + button
            words = Rect(box.centerx - wide / 2, box.centery - tall / 2 + size, wide, text)
            self._middle = box.centerx, words.top - size / 2
        else:
            wide, tall = min(wide, size + 4.2 * row), max(size, text + button)
            left = box.centerx - wide / 2
            words = Rect(left + size, box.centery - (text + button) / 2, wide - size, text)
            self._middle = left + size / 2, box.centery
        self._lines = split(words.inflate(-row * 0.08, 0), self._shares, down=True)
        self.button = Rect(0, 0, min(words.width - row * 0.2, row * 2.8), row)
        self.button.midtop = words.midbottom

    def draw(self, now: float) -> None:
        art, reward, row, (x, y) = self._art, self._reward, self._row, self._middle
        draw_cell(art, self._box, PALE_GOLD)
        for _coat in range(2):
            draw_rays(art, (x, y), self._size, self._box)
        reward.draw(art, x, y + self._size * 0.012 * math.sin(now / 14), self._size * 0.95)
        texts = [words and _(words) for words in (reward.kind, reward.name, reward.line)]
        name = 0.5 if self._lines[1].width > 2.6 * row else 0.33
        sizes = zip(texts, self._lines, (0.29, name, 0.3), strict=True)
        written = [(text, line, size) for text, line, size in sizes if line.height]
        for text, line, size in written:
            art.pen.paragraph(text, line, size * row)
        said = f"{texts[0]}: {joined(*texts[1:])}"
        art.pen.read_together(*(text for text, _line, _size in written), saying=said)


class Showcase(Block):
    """One that can be put on comes first, and has the most room."""

    def __init__(self, rewards: Sequence[Reward]) -> None:
        self._rewards = sorted(rewards, key=lambda reward: not reward.option)
        self.has_button = bool(self._rewards[0].option)
        self.height = 2.25 if self.has_button or len(rewards) > 2 else 1.3  # at the least

    def place(self, art: Art, box: Rect) -> None:
        row, count = row_height(art.screen.size, art.screen.point), len(self._rewards)
        if self.has_button and count > 1:
            first, rest = split(box, [1.6, 1], row * GAP, down=box.height > box.width * 0.7)
            boxes = [first, *_cells(rest, count - 1, row)]
        else:
            boxes = _cells(box, count, row)
        pairs = zip(self._rewards, boxes, strict=True)
        self._cards = [Card(art, reward, cell, row) for reward, cell in pairs]
        self.button = self._cards[0].button

    def draw(self, shown: int, now: float) -> None:
        for card in self._cards:
            card.draw(now)


def _cells(box: Rect, count: int, row: int) -> list[Rect]:
    """In the grid that leaves the pictures largest, and the names room."""

    def worth(across: int) -> float:
        wide, tall = box.width / across, box.height / math.ceil(count / across)
        return max(min(wide, tall - 0.85 * row) * (wide > 2.3 * row), min(tall, wide - 2.1 * row))

    across, gap = max(range(1, count + 1), key=worth), row * GAP
    cells: list[Rect] = []
    for line in split(box, [1] * math.ceil(count / across), gap, down=True):
        here = min(across, count - len(cells))
        cells += split(line, [1] * here, gap)
    return cells
