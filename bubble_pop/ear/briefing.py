"""What a player needs before each shot, and what the keys for the goal and the bubbles read."""

from collections.abc import Sequence

from bubble_pop.content.goal_texts import GOALS, LEFT
from bubble_pop.controls import inputs
from bubble_pop.ear import control_names, field_words
from bubble_pop.ear.aiming import Aiming
from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import SWAP
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.specials import strike
from bubble_pop.scenes.match.scene import MatchScene

NEAR = 1  # rows to spare, at which they are said before each shot


class Briefing:
    def __init__(self, scene: MatchScene, aiming: Aiming) -> None:
        self._scene, self._aiming = scene, aiming
        self._left = ""  # as it was last said

    def _progress(self) -> str:
        """A puzzle's HUD counts the hand, and an expedition's leaves out the last few bubbles."""
        goal = self._scene.match.goal
        left = self._scene.hud.goal()[1] if goal.name == CLEAR else goal.left(self._aiming.field)
        if isinstance(goal, Tower) and not left:
            return _("The top row is here, as row 1")
        return f"{_(LEFT.get(goal.name, N_('To clear')))}: {left}"

    def goal(self) -> list[str]:
        """Its order comes first. A fight or an Endless has none."""
        match, field = self._scene.match, self._aiming.field
        if match.hurries and not match.clearable:
            return []
        self._left = self._progress()
        order, shots = _(GOALS[match.goal.name].order), field_words.shots_left(match, field)
        return [order, self._left, field_words.targets(match, field), shots]

    def progress(self) -> list[str]:
        """If there has been any."""
        before, self._left = self._left, self._progress()
        return [] if before == self._left or self._scene.match.hurries else [self._left]

    def turn(self) -> list[str]:
        field, aiming = self._aiming.field, self._aiming
        return [
            field_words.room(field) if field.rows_to_spare() <= NEAR else "",
            field_words.in_hand(self._scene.match, field),
            *([aiming.count(), *self._swap_advice()] if aiming.whole else []),
        ]

    def _swap_advice(self) -> Sequence[str]:
        field, aiming = self._aiming.field, self._aiming
        if aiming.pops() or not self._scene.match.allows(SWAP, field.player):
            return ()
        for cell in {one.shot.cell for one in aiming.all() if one.shot.cell is not None}:
            cells = field.board.cells.copy()
            cells[cell] = field.launcher.next
            if strike(cells, field.board.grid, cell)[0].any():
                advice = (inputs.DOWN,), N_("swap for one that would")
                return control_names.listed(self._scene.stage, [advice])
        return ()

    def bubbles(self) -> list[str]:
        field, aim = self._aiming.field, _("Aim: {landing}", landing=self._aiming.words())
        return [field_words.in_hand(self._scene.match, field), field_words.saved(field), aim]
