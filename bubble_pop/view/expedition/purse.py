"""The hearts and the coins, over every choice."""

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.expedition import faces
from bubble_pop.view.widgets.basic import Button


def draw_purse(art: Art, pack: Pack, box: Rect) -> None:
    """Hearts overlap where there are many."""
    tall = box.height
    for_coins = 2.7 * tall
    step = min(tall * 0.86, (box.width - for_coins - 1.1 * tall) / max(1, pack.most_hearts - 1))
    pill = box.inflate(for_coins + 1.1 * tall + step * (pack.most_hearts - 1) - box.width, 0)
    art.draw_rounded(pill, art.theme.ink, tall / 2)
    for at in reversed(range(pack.most_hearts)):
        heart = art.sprite("pack/heart" if at < pack.hearts else "pack/no-heart", tall * 0.84)
        heart.draw(pill.x + tall * 0.6 + at * step, pill.centery)
    art.sprite("pack/coin", tall * 0.84).draw(pill.right - 2.1 * tall, pill.centery)
    figure = Rect(pill.right - 1.65 * tall, pill.y, 1.4 * tall, tall)
    art.pen.write(number(pack.coins), figure, tall * 0.68, GOLD, exact=True)
    hearts = _("Hearts: {count} of {most}", count=pack.hearts, most=pack.most_hearts)
    art.pen.read_together(number(pack.coins), saying=joined(hearts, faces.coins(pack.coins)))


class PackButton(Button):
    """A key with the bag on it."""

    def draw_face(self, art: Art, color: Color) -> None:
        art.sprite("pack/bag", self.box.height * 0.74).draw(*self.face.center)
