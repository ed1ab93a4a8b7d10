"""A challenge's sender, on a plaque: a small field, how it stands, and what there is to beat."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.field import CLEARED, LOST, Field
from bubble_pop.rules.match import Match
from bubble_pop.runner.ghost import Step
from bubble_pop.view import challenge_words
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.widgets.small_field import SmallField

AFTERMATH = 24  # ticks for which what a shot took is still seen
GRAVITY = 0.02  # diameters a tick, each tick
TALLEST = 7.4  # in landscape, in the large field's diameters


def room_in(plan: Layout) -> Rect:
    """In landscape, between the pause button and whatever hangs over it."""
    if not plan.wide:
        return plan.ghost
    place = plan.places[0]
    figures = (*plan.plaques, *plan.under_score, *plan.under_goal, plan.badge, plan.stars)
    left = [box for box in figures if box and box.centerx < place.well.left]
    top = max(box.bottom for box in left) + place.unit * (0.1 if plan.badge in left else 0.5)
    bottom = plan.pause.top - place.unit * 0.15
    tall, wide = min(bottom - top, TALLEST * place.unit), plan.foot.width
    return Rect(plan.pause.right - wide, bottom - tall, wide, tall)


class GhostCard:
    def __init__(self, art: Art, plan: Layout, theirs: Match, boss: str) -> None:
        self._art, self._theirs, self._box = art, theirs, room_in(plan)
        self._unit = unit = plan.places[0].unit
        inner = self._box.inflate(-unit * 0.5, -unit * (0.4 if plan.wide else 0.3))
        if plan.wide:
            line = min(unit * 0.62, inner.height * 0.14)
            shares = [line, inner.height - 2.1 * line, line]
            head, room, self._target = split(inner, shares, 0.05 * line, down=True)
            self._name, self._figures = split(head, [1, 1])
        else:
            room = inner.move_to(width=inner.height * 0.74).move(unit * 0.2, 0)
            words = inner.move_to(x=room.right + unit * 0.3, width=inner.right - room.right - unit)
            words = words.inflate(0, min(0, 2.9 * unit - words.height))
            self._name, self._figures, self._target = split(words, [1, 1.3, 0.95], down=True)
        self._wide, self._small = plan.wide, SmallField(art, room, boss, theirs.setup.width)
        self.pane = self._small.pane
        self._draw_standing = art.screen.remembering(self._standing)

    def draw(self, step: Step, age: float, is_last: bool, calm: bool) -> None:
        """`age` counts the ticks since the step's shot was fired."""
        flight, small = step.flight, self._small
        if flight and step.before and age < flight.ticks:
            self._draw_standing(step.before, False)
            spot = small.place.at(*flight.shot.at(flight.distance(age)))
            self._art.bubble(flight.color, small.unit).draw_within(*spot, small.pane)
            return
        self._draw_standing(step.field, is_last)
        if flight and not calm and age < flight.ticks + AFTERMATH:
            self._draw_aftermath(step, age - flight.ticks)

    def _draw_aftermath(self, step: Step, age: float) -> None:
        art, small = self._art, self._small
        for x, y, color in step.burst:
            art.bubble(color, small.unit).draw_faded(*small.place.at(x, y), 1 - age / AFTERMATH)
        for x, y, color in step.fallen:
            spot = small.place.at(x, y + GRAVITY * age * age)
            art.bubble(color, small.unit).draw_within(*spot, small.pane)

    def _standing(self, field: Field, is_over: bool) -> None:
        art, pen, theirs = self._art, self._art.pen, self._theirs
        art.draw_plaque(self._box, self._unit)
        self._small.draw(field)
        name, score = _("Friend"), number(field.score)
        target = challenge_words.target(theirs)
        shots = "" if self._wide else challenge_words.shots(field.shots)
        figures = joined(score, shots)
        pen.write(name, self._name, self._name.height * 0.8, GOLD)
        pen.write(figures, self._figures, self._figures.height * 0.8, WHITE)
        pen.write(target, self._target, self._target.height * 0.72, WHITE)
        ending = challenge_words.ending(theirs) if is_over else ""
        if is_over:
            self._draw_ending()
        pen.read_together(name, figures, saying=joined(f"{name}: {figures}", ending))

    def _draw_ending(self) -> None:
        art, pane = self._art, self._small.pane
        icon = {CLEARED: "tick", LOST: "cross"}.get(self._theirs.outcome, "later")
        size = pane.width * 0.46
        art.disc(size, GOLD, art.theme.ink, size * 0.07).draw(*pane.center)
        art.icon(icon, size * 0.55, art.theme.ink).draw(*pane.center)
