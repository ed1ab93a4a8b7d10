"""A level's name, goal and settings; and its name alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bubble_pop.backend.rect import Rect
from bubble_pop.content.goal_texts import GOALS as GOAL_TEXTS
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import N_, _
from bubble_pop.rules.goals.boss_attacks import FIGHTS
from bubble_pop.rules.goals.settings import HAND_SYMBOLS, HEALTH, LONGEST_HAND, SHOTS
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.campaign import LONGEST_NAME, MISSES
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.level_file import KINDS
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Choice, TextField, Widget
from bubble_pop.view.widgets.editor_tools import GoalTile, HandSlot
from bubble_pop.view.widgets.gallery_layout import GAP
from bubble_pop.view.widgets.shelf import HueButton

MOST_SETTINGS = 4


def _spread(widgets: list[Widget], box: Rect, gap: float) -> list[tuple[Widget, Rect]]:
    return list(zip(widgets, split(box, [1] * len(widgets), gap), strict=True))


@dataclass(eq=False)
class Details(Gallery):
    sketch: EditedLevel
    on_width: Callable[[int], None]

    title = N_("Details")

    def __post_init__(self) -> None:
        self.name = TextField(_("Name"), self.sketch.draft.name, LONGEST_NAME)
        self._renamed = False
        self._helps = {
            _("Shots"): _("How many the player has for the climb"),
            _("Health"): _("How many hits beat the boss"),
            _("Misses"): _("So many in a row lower the ceiling"),
            _("Top row"): _("How many bubbles fit across the top"),
            _("Players"): _("Co-op has a wide field, anchors, and two to four launchers"),
        }

    def _choice(
        self, label: str, name: str, values: Sequence[Any], spell: Callable[[Any], str] = str
    ) -> list[Widget]:
        def choose(value: object) -> None:
            self.sketch.change(False, **{name: value})
            if name == "boss":
                self.stage.arrange()

        return [Choice(label, values, lambda: getattr(self.sketch.draft, name), choose, spell)]

    def _set_goal(self, goal: str) -> None:
        self.sketch.change(goal=goal)
        self.stage.arrange()

    def _settings(self) -> Rows:
        sketch, goal = self.sketch, GOALS[self.sketch.draft.goal]

        slots: list[Widget] = [
            HandSlot(at, lambda: sketch.draft.hand, partial(self._change_hand, at))
            for at in range(LONGEST_HAND)
        ]
        settings = {
            "hand": [slots[: LONGEST_HAND // 2], slots[LONGEST_HAND // 2 :]],
            "shots": [self._choice(_("Shots"), "shots", SHOTS)],
            "boss": [self._choice(_("Boss"), "boss", [*FIGHTS], names.character)],
            "health": [self._choice(_("Health"), "health", HEALTH)],
        }
        tops = sketch.draft.width, sketch.draft.width - 1
        return [
            *(row for name in goal.settings for row in settings[name]),
            *([self._choice(_("Misses"), "misses", MISSES)] if goal.has_ceiling else []),
            [Choice(_("Top row"), tops, lambda: sketch.board().grid.widths[0], sketch.set_top)],
        ]

    def _players(self) -> Widget:
        def spell(width: int) -> str:
            return "1" if width == WIDTH else names.mode(KINDS[width].mode)

        return Choice(_("Players"), [*KINDS], lambda: self.sketch.draft.width, self.on_width, spell)

    def foot(self) -> Rows:
        return [[HueButton(_("OK"), self.back, "green")]]

    def cards(self, room: Rect) -> Placed:
        """With room for any goal's settings, so that the goals stay under the pointer."""
        row, across = self.card.row, 2 if self.wide else 1
        gap, lines = GAP * row, MOST_SETTINGS // across
        room = room.inflate(
            min(0, 15 * row - room.width), min(0, (7.5 if self.wide else 12) * row - room.height)
        )
        below = lines * (row + gap) - gap
        above = row if self.wide else 2 * row + gap
        shares = [above, room.height - above - below - 2 * gap, below]
        head, middle, bottom = split(room, shares, gap, down=True)
        draft = self.sketch.draft
        goals: list[Widget] = [
            GoalTile(goal, draft, partial(self._set_goal, goal)) for goal in draft.kind.goals
        ]
        tiles = [goals] if self.wide or len(goals) <= 3 else [goals[:3], goals[3:]]
        name, players = split(head, [1, 1], gap, down=not self.wide)
        placed: Placed = [[(self.name, name)], [(self._players(), players)]]
        if self.wide:
            placed = [placed[0] + placed[1]]
        for line, box in zip(tiles, split(middle, [1] * len(tiles), gap, down=True), strict=True):
            placed.append(_spread(line, box, gap))
        settings = self._settings()
        for at in range(0, len(settings), across):
            box = bottom.move_to(y=bottom.y + at // across * (row + gap), height=row)
            parts = zip(settings[at : at + across], split(box, [1] * across, gap), strict=False)
            placed += [_spread(line, part, gap) for line, part in parts]
        return placed

    def prompt(self) -> str:
        if isinstance(self.focused, HandSlot):
            return _("The boxes are the hand, in its order")
        return self._helps.get(self.focused.label) or _(GOAL_TEXTS[self.sketch.draft.goal].order)

    def _change_hand(self, at: int) -> None:
        """To the next kind of bubble. Only the last of the hand can become none."""
        hand = self.sketch.draft.hand
        kinds = [*HAND_SYMBOLS, ""] if at >= len(hand) - 1 else [*HAND_SYMBOLS]
        following = kinds[(kinds.index(hand[at : at + 1]) + 1) % len(kinds)]
        self.sketch.change(hand=hand[:at] + following + hand[at + 1 :])

    def handle(self, item: Input) -> None:
        super().handle(item)
        if name := " ".join(self.name.text.split()):
            self._renamed |= self.sketch.change(self._renamed, name=name)


@dataclass(eq=False)
class Naming(Menu):
    heading: str = field()  # which takes no default from Menu
    old_name: str
    on_save: Callable[[str], None]

    def __post_init__(self) -> None:
        self.name = TextField(_("Name"), self.old_name, LONGEST_NAME)

    def rows(self) -> Rows:
        save = Button(_("Save"), self.enter, enabled=lambda: bool(self.name.text.strip()))
        return [[self.name], [self.back_button(), save]]

    def enter(self) -> None:
        if name := " ".join(self.name.text.split()):
            self.on_save(name)
