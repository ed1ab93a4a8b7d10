"""The table of modes, in the order of their posters. A launch does without their screens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bubble_pop.flow.modes import (
    campaign,
    classic,
    coop,
    endless,
    expedition,
    ladder,
    puzzles,
    versus,
)
from bubble_pop.flow.modes.mode import Mode
from bubble_pop.language.words import _
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.poster import Poster, Tag

MODES: dict[str, Mode[Any, Any]] = {
    mode.name: mode
    for mode in (
        *(each.MODE for each in (classic, campaign, endless, puzzles, expedition, versus, ladder)),
        *(coop.MODE, coop.ENDLESS),
    )
}


def poster(
    name: str, on_choose: Callable[[str], None], tag: Tag | None = None, blurb: str = ""
) -> Poster:
    blurb = _(blurb or MODES[name].blurb)
    return Poster(names.mode(name), looks.MODES[name], partial(on_choose, name), blurb, tag)
