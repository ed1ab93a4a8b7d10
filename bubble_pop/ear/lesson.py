"""The spoken lesson: one control at a time, each until it has been tried."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from bubble_pop.controls import inputs
from bubble_pop.ear import control_names
from bubble_pop.language.words import N_, _
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.view import tips

PATIENCE = 2  # shots, after which a step that is passed over is let go


class Step(NamedTuple):
    name: str  # among the player's lessons
    actions: tuple[str, ...]  # any of which shows it learned; the first is asked for
    words: str
    with_cursor: bool = False


STEPS = (
    Step(
        "ear-step",
        (inputs.RIGHT, inputs.LEFT, inputs.EARLIER, inputs.LATER),
        N_(
            "Lesson. Bubbles hang from the ceiling, and you fire at them from below. Three or "
            "more of one color that touch will pop, and whatever hung only from them drops. "
            "Step to the next place where your bubble can land: {control}."
        ),
    ),
    Step(
        "ear-bubbles",
        (inputs.BUBBLES,),
        N_(
            "That is a landing. A direct shot flies straight there, and a bank bounces off a wall. "
            "Rows count from the top, and columns from the left. The note comes from where it "
            "lands, and is higher near the ceiling. Now hear which bubbles you hold: {control}."
        ),
    ),
    Step("ear-goal", (inputs.GOAL,), N_("Next, hear your goal and your score: {control}.")),
    Step(
        "ear-danger",
        (inputs.DANGER,),
        N_(
            "A shot that pops nothing is a miss, and its bubble stays. If a bubble crosses the "
            "line at the bottom, you lose. Hear how near that is: {control}."
        ),
    ),
    Step("ear-look", (inputs.LOOK,), N_("A cursor explores the field. Turn it on: {control}.")),
    Step(
        "ear-cell",
        (inputs.UP, inputs.DOWN, inputs.LEFT, inputs.RIGHT),
        N_("The four directions walk from cell to cell. Each color has its own sound: {control}."),
        with_cursor=True,
    ),
    Step(
        "ear-group",
        (inputs.LATER, inputs.EARLIER),
        N_("Or go from group to group, from the lowest up: {control}."),
        with_cursor=True,
    ),
    Step(
        "ear-return",
        (inputs.LOOK, inputs.FIRE, inputs.BACK),
        N_("Now turn the cursor off, to aim again: {control}."),
        with_cursor=True,
    ),
    Step(
        "ear-jump",
        (inputs.LATER, inputs.EARLIER),
        N_("The quick way to aim is to jump between the pops, from the best down: {control}."),
    ),
    Step("ear-fire", (inputs.FIRE,), N_("When you like a landing, fire: {control}.")),
    Step(
        "ear-end",
        (inputs.HELP,),
        N_(
            "That is the whole lesson. When nothing pops, land beside your own color, ready for "
            "later. To hear every control again, at any time: {control}."
        ),
    ),
)


class Teaching(NamedTuple):
    learned: Callable[[], Container[str]]
    learn: Callable[[str], None]
    tips: Callable[[AnySetup], Sequence[tips.Tip]]  # of a mode's How to play


class Lesson:
    def __init__(self, stage: Stage, teaching: Teaching) -> None:
        self._stage, (self._learned, self._learn, self._tips) = stage, teaching
        self._said: Step | None = None
        self._shots = 0  # since then

    def tips(self, setup: AnySetup) -> list[str]:
        return [_(tip[1]) for tip in self._tips(setup) if tip != tips.PIERCE]

    def new_tips(self, setup: AnySetup) -> list[str]:
        """What sets this mode apart, once. The steps teach the rest."""
        name, known = (
            f"ear-{setup.mode}",
            (*tips.CLASSIC, tips.CUT, tips.PIERCE, *tips.GOALS.values()),
        )
        if name in self._learned():
            return []
        self._learn(name)
        return [_(tip[1]) for tip in self._tips(setup) if tip not in known]

    def _step(self, with_cursor: bool) -> Step | None:
        """A device is taught only the controls that it has."""
        called, learned = control_names.names(self._stage), self._learned()
        left = [step for step in STEPS if step.name not in learned and step.actions[0] in called]
        return next((step for step in left if step.with_cursor == with_cursor), None)

    def tried(self, action: str, with_cursor: bool) -> None:
        if (step := self._said) and step.with_cursor == with_cursor and action in step.actions:
            self._learn(step.name)

    def words(self, with_cursor: bool, after_a_shot: bool = False) -> str:
        """A step is said as it comes up, and again after each shot."""
        if after_a_shot and self._said:
            self._shots += 1
            if self._shots == PATIENCE:
                self._learn(self._said.name)
        if not (step := self._step(with_cursor)) or (step is self._said and not after_a_shot):
            return ""
        if step is not self._said:
            self._said, self._shots = step, 0
        if step is STEPS[-1]:
            self._learn(step.name)
        return _(step.words, control=control_names.names(self._stage)[step.actions[0]])
