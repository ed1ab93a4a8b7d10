"""How far the players have come through co-op's levels, and who last stood at the launchers."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from bubble_pop.content.coop_route import NUMBERS
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.coop.crew import Crew, Mate, seated, usual_crew
from bubble_pop.rules.modes.coop.matches import Coop
from bubble_pop.rules.modes.coop.setup import CoopLevel
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.storage import coop_levels
from bubble_pop.storage.campaign_progress import LevelNumber, Standing
from bubble_pop.storage.data_file import DataFile, SavedValue
from bubble_pop.storage.decoder import MayOmit, decode
from bubble_pop.storage.json_reading import Entry


def _read_crew(entry: Entry) -> Crew:
    crew = tuple(decode(Mate, item) for item in entry.items(PLAYERS[-1]))
    if len(crew) < PLAYERS[0] or not any(mate.person for mate in crew):
        entry.fail("{place} must have 2 to 4 launchers, and a person at one of them")
    return crew


@dataclass(frozen=True)
class Progress:
    levels: dict[LevelNumber, Standing] = field(default_factory=dict)
    crew: MayOmit[Annotated[Crew, _read_crew]] = field(default_factory=usual_crew)

    def of(self, number: int) -> Standing:
        return self.levels.get(number, Standing())

    @property
    def stars(self) -> int:
        return sum(self.of(number).stars for number in NUMBERS)

    def is_open(self, number: int) -> bool:
        """Each level opens the next, once it is cleared or has been failed often enough."""
        passed = (one for one in NUMBERS if self.of(one).passable)
        return number <= max(passed, default=0) + 1

    @property
    def reached(self) -> int:
        """The next level: the first uncleared one from the furthest that has been played.

        With none there, it is the first that was passed by, or else the last of all.
        """
        played = (at for at, n in enumerate(NUMBERS) if n in self.levels and self.is_open(n))
        order = NUMBERS[max(played, default=0) :] + NUMBERS
        return next((n for n in order if not self.of(n).cleared), NUMBERS[-1])

    def level(self, number: int) -> CoopLevel:
        """For the crew."""
        return seated(coop_levels.level(number), self.crew)

    def raised(self, number: int, new: Standing) -> "Progress":
        return replace(self, levels=self.levels | {number: self.of(number).raised(new)})

    def merged(self, theirs: "Progress") -> "Progress":
        """A crew that has been chosen here stays."""
        both = replace(self, crew=theirs.crew) if self.crew == usual_crew() else self
        for number, standing in theirs.levels.items():
            both = both.raised(number, standing)
        return both


def count(kept: SavedValue[Progress], name: str, match: Coop) -> None:
    """A finished run, if it is of one of the thirty levels in its turn."""
    number, cleared = match.setup.number, match.outcome == CLEARED
    if coop_levels.holds(match.setup) and kept.value.is_open(number) and match.field.shots:
        new = Standing(cleared, match.stars, kept.value.of(number).failures + (not cleared))
        kept.change(name, lambda old: old.raised(number, new))


def set_crew(kept: SavedValue[Progress], crew: Crew) -> None:
    if crew != kept.value.crew:
        kept.change("crew", lambda old: replace(old, crew=crew))


FILE = DataFile("coop.json", Progress)
