"""In a replay: what was chosen, as a card over the field, with what was passed over."""

from typing import NamedTuple

from bubble_pop.language.words import N_, _, joined
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.offers import EVENTS, LEAVE, Offer, Option
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import Face, alone, draw_face
from bubble_pop.view.geometry import Place, split
from bubble_pop.view.widgets.tile import draw_emblem

PLAQUE = (0.2, 4.5, 8.6, 7.0)  # diameters
HEADINGS = {
    **{offers.PATH: N_("Next stop"), offers.PRIZE: N_("Prize"), offers.UPGRADE: N_("Upgrade")},
    **{offers.THIN: N_("Thin out"), route.SHOP: N_("Shop"), route.REST: N_("Rest")},
}


class Choice(NamedTuple):
    offer: Offer
    option: Option
    pack: Pack  # before it


def _face(option: Option, pack: Pack) -> Face:
    if option.key == LEAVE and not option.coins:
        return Face(_("Move on"), "", "blue", alone("goal/flag"))
    return faces.offered(option, pack)


def draw_choice(art: Art, place: Place, choice: Choice) -> None:
    (offer, option, pack), unit, plaque = choice, place.unit, place.box(*PLAQUE)
    others = [one for one in offer.options if one != option and one.key != LEAVE]
    if not others:
        plaque = plaque.move_to(height=plaque.height - 1.3 * unit)
    art.draw_plaque(plaque, unit)
    inner, shares = plaque.inflate(-0.8 * unit, -0.6 * unit), [0.9, 4.1, *[1.2] * bool(others)]
    head, card, *foot = split(inner, shares, 0.1 * unit, down=True)
    heading = EVENTS[offer.event].title if offer.event else HEADINGS[offer.kind]
    art.pen.write(_(heading), head, unit * 0.62, GOLD)
    face = _face(option, pack)
    art.draw_tile(card, face.hue, unit)
    room, ink = card.inflate(-0.5 * unit, -0.5 * unit), art.theme.on_tile(face.hue)
    draw_face(art, face, room, round(unit * 1.5), ink)
    for box in foot:
        label, *boxes = split(box, [2.6, *[min(1.2, 5.2 / len(others))] * len(others)])
        art.pen.write(_("Passed over"), label, unit * 0.42, WHITE)
        passed = [_face(one, pack) for one in others]
        for one, picture in zip(passed, boxes, strict=True):
            side = min(picture.size) * 0.9
            draw_emblem(
                art, one.emblem, picture.inflate(side - picture.width, side - picture.height)
            )
        names = joined(*(one.name for one in passed))
        art.pen.read_together(_("Passed over"), saying=f"{_('Passed over')}: {names}")
