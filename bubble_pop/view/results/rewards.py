"""What a run can win, each with its picture."""

from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.language.words import N_
from bubble_pop.rules.awards import AWARDS
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art


class Reward(NamedTuple):
    """Its words are untranslated."""

    kind: str
    name: str
    draw: Callable[[Art, float, float, float], None]  # given its middle and its size
    line: str = ""  # where there is room
    option: tuple[str, str] | None = None  # that puts it on


def award_sprite(key: str) -> str:
    return "award/" + key.replace(" ", "_")


def award(key: str) -> Reward:
    def draw(art: Art, x: float, y: float, size: float) -> None:
        art.sprite(award_sprite(key), size / 1.12).draw(x, y)

    return Reward(N_("New award"), AWARDS[key].name, draw, AWARDS[key].feat)


def hat(name: str) -> Reward:
    def draw(art: Art, x: float, y: float, size: float) -> None:
        art.mascot("cheer0", size / 2.35, name).draw(x, y + size * 0.5)

    return Reward(N_("New hat"), names.OUTFITS[name], draw, option=("hat", name))


def launcher(name: str) -> Reward:
    def draw(art: Art, x: float, y: float, size: float) -> None:
        unit, pivot = size / 2.55, (x, y + size * 0.14)
        art.sprite("base", unit).draw(*pivot)
        for part in ("4", "hub"):
            art.launcher_part(part, unit, name).draw(*pivot)
        art.bubble(1, unit * 1.1).draw(*pivot)

    return Reward(N_("New launcher"), names.OUTFITS[name], draw, option=("launcher", name))


def side_path(chapter: int, name: str) -> Reward:
    def draw(art: Art, x: float, y: float, size: float) -> None:
        art.sprite(f"map{chapter}/sight1", size / 3.1).draw(x, y)
        art.sprite("goal/flag", size * 0.45).draw(x + size * 0.3, y + size * 0.3)

    return Reward(N_("New side path"), name, draw, N_("Find it on the map"))
