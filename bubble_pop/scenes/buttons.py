"""Widgets that several screens have."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bubble_pop.language import catalogues
from bubble_pop.language.catalogues import SYSTEM
from bubble_pop.language.words import ENGLISH, _
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.options import Options
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Button, Choice, Widget


def option(
    stage: Stage, label: str, name: str, spell: Callable[[Any], str] = names.setting
) -> Choice:
    def value() -> Any:
        return getattr(stage.options, name)

    return Choice(label, Options.choices(name), value, partial(stage.choose, name), spell)


def language(stage: Stage, choose: Callable[[str], None]) -> Choice:
    def value() -> str:
        chosen = stage.options.language
        return SYSTEM if chosen.lower() == SYSTEM else catalogues.nearest(chosen) or ENGLISH

    def spell(code: str) -> str:
        return _("System") if code == SYSTEM else catalogues.own_name(code)

    codes = (SYSTEM, *catalogues.available())
    choice = Choice(_("Language"), codes, value, choose, spell)
    if at := codes.index(value()):  # whoever has never changed it is spared the memory
        choice.prepare = partial(catalogues.read_ahead, (*codes[at + 1 : at + 2], codes[at - 1]))
    return choice


def arrows(
    previous: str, following: str, turn: Callable[[int], None], share: float = 0.6
) -> tuple[Button, Button]:
    return (
        Button("", partial(turn, -1), icon="left", name=previous, share=share),
        Button("", partial(turn, 1), icon="right", name=following, share=share),
    )


def continue_buttons(stage: Stage, resume: Callable[[str], None], kind: str) -> list[Widget]:
    """One for the save of this kind of run, if there is one."""
    name = stage.profile.saves.save_of(kind)
    return [Button(_("Continue"), partial(resume, name))] if name else []
