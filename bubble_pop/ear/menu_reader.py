"""Reads a menu from its description: all of it as it opens, and then only what changes."""

import re

from bubble_pop.ear import control_names
from bubble_pop.ear.speech import Speech
from bubble_pop.language.words import _, joined
from bubble_pop.scenes import prompts
from bubble_pop.scenes.description import Description, describe
from bubble_pop.scenes.scene import Scene
from bubble_pop.view.widgets.basic import Control

LOOK_EVERY = 30  # ticks, for what changes by itself
MOST_LISTED = 20  # controls, in the help


def without_figures(line: str) -> str:
    return re.sub(r"\d+", "", line)


def _named(control: Control) -> str:
    return f"{control.name}: {control.value}" if control.value else control.name


class MenuReader:
    def __init__(self, scene: Scene, speech: Speech) -> None:
        self._scene, self._stage, self._speech = scene, scene.stage, speech
        self._last: Description | None = None
        self._hinted: set[str] = set()
        self._waited = 0
        self._widget: int | None = None  # that had the focus

    def follow(self, asked: bool, heard: bool) -> None:
        """`asked` after an input. `heard` if a screen reader has just read the control itself."""
        self._waited += 1
        last = self._last
        if last and not asked and self._waited < LOOK_EVERY and not self._focus_moved():
            return
        self._waited, self._last = 0, (now := describe(self._scene))
        self._widget = self._lit()
        if not last or without_figures(last.heading) != without_figures(now.heading):
            parts = self._lines(now), self._control(now)
            first, second = reversed(parts) if self._scene.focus_is_read_first else parts
            self._speech.say(now.heading, *first, *second)
            return
        control = [] if heard else self._change(last, now, asked)
        known = {*last.lines} if asked else {*map(without_figures, last.lines)}
        lines = self._lines(now)
        news = [line for line in lines if (line if asked else without_figures(line)) not in known]
        heading = [now.heading] if now.heading != last.heading else []
        self._speech.say(*heading, *control, *news)

    def _lit(self) -> int | None:
        return next((at for at, (_widget, lit) in enumerate(self._scene.controls()) if lit), None)

    def _focus_moved(self) -> bool:
        return self._lit() != self._widget

    def _change(self, last: Description, now: Description, asked: bool) -> list[str]:
        """Figures that run by themselves, such as a ping, are not read again."""
        old, new = last.focused, now.focused
        if not (
            old and new and (old.widget, old.part, old.name) == (new.widget, new.part, new.name)
        ):
            return self._control(now, within=bool(old and new and old.widget == new.widget))
        same = old.value == new.value if asked else _same_words(old.value, new.value)
        return [] if same else [new.value or (_("Empty") if new.role == "text field" else new.name)]

    def _lines(self, now: Description, with_details: bool = False) -> list[str]:
        """Each once, and none that is only a part of the heading or the control."""
        said = [now.heading, _named(now.focused) if now.focused else ""]
        prompt = self._stage.prompt(prompts.MENU).partition(" · ")[0]  # which the help replaces
        left_out = (prompt,) if with_details else (prompt, *self._scene.details())
        lines = (line for line in dict.fromkeys(now.lines) if not line.startswith(left_out))
        return [line for line in lines if not any(line in other for other in said)]

    def _control(self, now: Description, within: bool = False) -> list[str]:
        """`within` the widget that had the focus already, as from one cell to the next."""
        if not (control := now.focused):
            return []
        widgets = self._scene.controls()
        reachable = [at for at, (widget, lit) in enumerate(widgets) if widget.enabled or lit]
        place = _(
            "{number} of {count}", number=reachable.index(control.widget) + 1, count=len(reachable)
        )
        named = joined(_named(control), "" if control.enabled else _("unavailable"))
        has_parts = sum(other.widget == control.widget for other in now.controls) > 1
        if has_parts and within:
            return [named]
        if has_parts:
            whole = widgets[control.widget][0]
            hint = self._hint("parts") if control.role == "button" else []
            return [joined(whole.name or whole.label, place), named, *hint]
        return [joined(named, place), *self._hint(control.role)]

    def _hint(self, role: str) -> list[str]:
        """Once on a screen."""
        if role in self._hinted or role not in (*control_names.ROLES, "text field"):
            return []
        self._hinted.add(role)
        if role == "text field":
            return [_("Type to change it")]
        return control_names.listed(self._stage, control_names.ROLES[role])

    def help(self) -> list[str]:
        now = describe(self._scene)
        listing = ", ".join(control.name for control in now.controls if control.enabled)
        shut = [_named(control) for control in now.controls if not control.enabled]
        self._hinted.clear()
        brief = len(now.controls) <= MOST_LISTED
        return [
            now.heading,
            *self._lines(now, with_details=True),
            *self._control(now),
            *control_names.listed(self._stage, control_names.IN_A_MENU),
            _("In this list: {names}", names=listing) if brief and listing else "",
            *([_("Unavailable"), *shut] if brief and shut else []),
        ]


def _same_words(one: str, other: str) -> bool:
    return without_figures(one) == without_figures(other)
