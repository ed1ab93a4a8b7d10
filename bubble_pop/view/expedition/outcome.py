"""How an expedition went: how far it came, what it carried, and what it unlocked."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.charms import BUILDS, CHARMS
from bubble_pop.rules.modes.expedition.depths import HARDSHIPS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.storage.expeditions import STOPS, PastRun, stops_passed
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.expedition import faces
from bubble_pop.view.geometry import grid, split
from bubble_pop.view.results.blocks import GREEN, Block, counted, draw_cell, row_of
from bubble_pop.view.results.rewards import Reward
from bubble_pop.view.widgets.characters import HUES
from bubble_pop.view.widgets.tile import Tile

LEAST_FOR_A_BUILD = 2  # charms


def how_far(stops: int) -> str:
    return _("{count} of {most} stops", count=stops, most=STOPS)


def build(charms: Sequence[str]) -> str:
    """The name of the one that most of them suit, if any."""
    builds = [CHARMS[key].build for key in charms]
    most = max(builds, key=builds.count, default="")
    return _(BUILDS[most]) if builds.count(most) >= LEAST_FOR_A_BUILD else ""


def draw_charms(art: Art, charms: Sequence[str], box: Rect, largest: float) -> None:
    """In as many lines as leave them largest."""

    def size(across: int) -> float:
        return min(largest, box.width / across, box.height / math.ceil(len(charms) / across))

    if charms:
        across = max(range(len(charms), 0, -1), key=size)
        side = size(across)
        area = Rect(0, 0, across * side, math.ceil(len(charms) / across) * side)
        lines = grid(area.move_to(center=box.center), len(charms), across, 0)
        for key, cell in zip(charms, (cell for line in lines for cell in line), strict=True):
            art.sprite(faces.charm_sprite(key), max(2, side * 0.92)).draw(*cell.center)
        art.pen.read_together(saying=", ".join(faces.charm(key).name for key in charms))


@dataclass
class Trail(Block):
    """The whole way, with its bosses. The character walks as far as the run came."""

    match: Expedition
    height, grows = 0.95, False

    def draw(self, shown: int, now: float) -> None:
        art, match, tall = self.art, self.match, self.box.height
        draw_cell(art, self.box)
        track = self.box.inflate(-tall * 1.1, -tall * 0.8)
        step, passed = track.width / STOPS, stops_passed(match)
        art.draw_rounded(track, art.theme.ink, track.height / 2)
        walked = track.move_to(width=passed * step * counted(shown))
        art.rounded(track.size, GREEN, track.height / 2).draw_within(*track.center, walked)
        for at, (stop, *_others) in enumerate(match.route, 1):
            if stop.kind == route.BOSS:
                spot, sprite = (track.x + at * step, track.centery), faces.stop_sprite(stop)
                art.disc(tall * 0.74, art.theme.ink, WHITE, tall * 0.04).draw(*spot)
                (art.greyed if at <= passed else art.sprite)(sprite, tall * 0.62).draw(*spot)
                if at <= passed:
                    art.icon("tick", tall * 0.42, GREEN).draw(*spot)
        art.disc(tall * 0.84, GOLD, art.theme.ink, tall * 0.04).draw(*walked.midright)
        art.sprite(f"face/{match.setup.character}", tall * 0.7).draw(*walked.midright)


@dataclass
class Build(Block):
    charms: Sequence[str]
    height = 1.5

    def draw(self, shown: int, now: float) -> None:
        art, row = self.art, row_of(self.art)
        draw_cell(art, self.box)
        inside = self.box.inflate(-row * 0.2, -row * 0.12)
        tall = min(row * 0.48, inside.height * 0.36)
        name, shelf = split(inside, [tall, inside.height - tall], down=True)
        art.pen.write(build(self.charms) or _("Charms"), name, tall * 0.76, art.theme.soft_ink)
        draw_charms(art, self.charms, shelf, row * 1.3)


def _picture(sprite: str) -> Callable[[Art, float, float, float], None]:
    return lambda art, x, y, size: art.sprite(sprite, size * 0.9).draw(x, y)


def rewards(run: PastRun) -> list[Reward]:
    found = [
        Reward(N_("New charm"), CHARMS[key].name, _picture(f"charm/{key}"), CHARMS[key].line)
        for key in run.new_charms
        if key in CHARMS
    ]
    if run.new_depth:
        hardship = HARDSHIPS[run.depth - 1][0]
        found.insert(0, Reward(N_("Unlocked"), N_("Next depth"), _picture("stop/elite"), hardship))
    return found


class PastRunCard(Tile):
    least = (6.6, 2.0)  # in rows

    def __init__(self, run: PastRun, action: Callable[[], object]) -> None:
        super().__init__(_("Won") if run.outcome == CLEARED else how_far(run.stops), action)
        self._run, self.hue = run, "gold" if run.outcome == CLEARED else HUES[run.character]

    def draw_face(self, art: Art, color: Color) -> None:
        run, face, unit = self._run, self.face, self.unit
        picture, plate = split(face, [unit * 1.2, face.width - unit * 1.2], unit * 0.08)
        art.sprite(f"face/{run.character}", min(picture.size)).draw(*picture.center)
        art.pen.read_together(saying=names.character(run.character))
        art.draw_rounded(plate, (*WHITE, 232), unit * 0.22)
        top, detail, shelf = split(plate.inflate(-unit * 0.3, -unit * 0.08), [5, 4, 6], down=True)
        title, score = split(top, [2.2, 1])
        art.pen.write(self.label, title, top.height * 0.72, align=-1)
        art.pen.write(number(run.score), score, top.height * 0.72, art.theme.accent, 1)
        which = _("Daily run") if run.daily else names.depth(run.depth)
        words = joined(which, names.assisted(run.assisted), dates.day(run.date))
        art.pen.write(words, detail, detail.height * 0.66, art.theme.soft_ink, -1)
        known = [key for key in run.charms if key in CHARMS]  # a later release may have more
        draw_charms(
            art, known, shelf.move_to(width=min(shelf.width, len(known) * shelf.height)), unit
        )
