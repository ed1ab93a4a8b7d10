"""Widgets that several screens have."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bubble_pop.controls.keyboard import copy
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.options import Options
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Button, Choice, Widget
from bubble_pop.words import _, joined, ngettext


def option(
    stage: Stage, label: str, name: str, spell: Callable[[Any], str] = names.setting
) -> Choice:
    def value() -> Any:
        return getattr(stage.options, name)

    return Choice(label, Options.choices(name), value, partial(stage.choose, name), spell)


def continue_buttons(
    stage: Stage, resume: Callable[[str], None], mode: str | None = None
) -> list[Widget]:
    """One for this mode's save, or for the latest of any mode; none if there is no save."""
    name = stage.profile.shelf.save(mode)
    return [Button(_("Continue"), partial(resume, name))] if name else []


def share_daily(stage: Stage, date: str) -> None:
    kept = stage.profile.records.value
    points = ngettext("{count} point", "{count} points", kept.daily[date].score)
    line = joined(_("Bubble Pop Daily {date}", date=date), points, names.streak(kept.streak(date)))
    stage.tell(_("Copied: {text}", text=line) if copy(line) else _("There is no clipboard."))
