"""The editor's brushes and keys."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.language.words import N_, _
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.specials import BOSS, VALUES
from bubble_pop.storage.my_levels import Draft
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.editor import LEFT_HALF, RIGHT_HALF, WHOLE
from bubble_pop.view.widgets.tile import Tile

GOAL_SPRITES = {
    **{"clear": "bubble/1", "rescue": "goal/firefly0"},
    **{"puzzle": "goal/puzzle", "tower": "goal/tower"},
}

VIEW_NAMES = {WHOLE: N_("Whole field"), LEFT_HALF: N_("Left half"), RIGHT_HALF: N_("Right half")}


def _draw_tick(art: Art, box: Rect, unit: float) -> None:
    at = box.right - unit * 0.16, box.top + unit * 0.16
    art.disc(unit * 0.34, art.theme.ink, WHITE, 1).draw(*at)
    art.icon("tick", unit * 0.2, WHITE).draw(*at)


class Swatch(Tile):
    """A brush, which stands on gold while it is the one in hand."""

    def __init__(
        self, value: int, boss: str, chosen: Callable[[], int], choose: Callable[[], None]
    ) -> None:
        name = names.character(boss) if value == BOSS else bubble_name(value)
        super().__init__(_("Brush {number}.", number=value), choose, name=name)
        self._value, self._boss, self._chosen = value, boss, chosen
        self.state = lambda: _("Selected") if chosen() == value else ""

    def draw(self, art: Art, lit: bool) -> None:
        chosen, at, unit = self._chosen() == self._value, self.box.center, self.unit
        if lit:
            self.draw_ring(art)
        art.draw_rounded(self.box, art.theme.ink if chosen else (*WHITE, 190), unit * 0.36)
        if chosen:
            art.draw_rounded(self.box.inflate(-unit * 0.12, -unit * 0.12), GOLD, unit * 0.3)
        size = unit * 0.72
        if self._value == EMPTY:
            art.disc(size, WHITE, art.theme.soft_ink, 1).draw(*at)
            art.icon("cross", size * 0.48, art.theme.danger).draw(*at)
        elif self._value == BOSS:
            art.sprite(f"face/{self._boss}", size * 1.15).draw(*at)
        else:
            art.bubble(self._value, size).draw(*at)
        if chosen:
            _draw_tick(art, self.box, unit)


class Tool(Button):
    """A narrow key, whose words may take two lines."""

    def draw_face(self, art: Art, color: Color) -> None:
        face = self.box.inflate(-self.box.height * 0.24, -self.box.height * 0.24)
        if self.icon:
            art.icon(self.icon, self.box.height * 0.46, color).draw(*self.face.center)
        else:
            art.pen.paragraph(
                self.label, face.move_to(center=self.face.center), self.text_size * 0.9, color
            )


class Switch(Tool):
    """It stays lit while it is on."""

    def __init__(self, label: str, is_on: Callable[[], bool], flip: Callable[[], None]) -> None:
        super().__init__(label, flip, state=lambda: names.setting(is_on()), share=1.6)
        self._is_on = is_on

    def draw(self, art: Art, lit: bool) -> None:
        if not self._is_on():
            super().draw(art, lit)
            return
        box, tall = self.box, self.box.height
        if lit:
            art.draw_rounded(box.inflate(tall * 0.2, tall * 0.2), art.theme.ink, tall * 0.46)
        art.draw_tile(box, "gold", tall)
        self.draw_face(art, art.theme.on_tile("gold"))
        _draw_tick(art, box, tall)


class Zoom(Switch):
    """It is lit while only half of a wide level is in view."""

    def __init__(self, view: Callable[[], int], zoom: Callable[[], None]) -> None:
        super().__init__(_("Zoom"), lambda: view() != WHOLE, zoom)
        self.icon, self.share = "zoom", 1
        self.state = lambda: _(VIEW_NAMES[view()])


class GoalTile(Tile):
    def __init__(self, goal: str, draft: Draft, choose: Callable[[], None]) -> None:
        chosen = goal == draft.goal
        super().__init__(names.goal(goal), choose, state=lambda: _("Selected") * chosen)
        self.hue, self._chosen = "gold" if chosen else "blue", chosen
        self._sprite = GOAL_SPRITES.get(goal, f"face/{draft.boss}")

    def draw_face(self, art: Art, color: Color) -> None:
        picture, name = split(self.face, [2.4, 1], down=True)
        art.sprite(self._sprite, min(picture.size) * 0.85).draw(*picture.center)
        art.pen.write(self.label, name, min(self.unit * 0.42, name.height * 0.8), color)
        if self._chosen:
            _draw_tick(art, self.box, self.unit * 1.3)


class HandSlot(Button):
    """One bubble of a puzzle's hand, or the place for one more."""

    def __init__(self, at: int, hand: Callable[[], str], change: Callable[[], None]) -> None:
        super().__init__(
            _("Bubble {number}.", number=at + 1), change, enabled=lambda: at <= len(hand())
        )
        self._at, self._hand = at, hand

    def describe_value(self, written: list[str]) -> str:
        return bubble_name(VALUES.get(self._hand()[self._at : self._at + 1], EMPTY))

    def draw_face(self, art: Art, color: Color) -> None:
        if symbol := self._hand()[self._at : self._at + 1]:
            art.bubble(VALUES[symbol], self.box.height * 0.66).draw(*self.face.center)
        elif self.enabled:
            art.pen.write("+", self.face, self.text_size * 1.4, color)
