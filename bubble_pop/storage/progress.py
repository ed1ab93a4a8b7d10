"""How far a player has come in the campaign."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any

from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.storage import campaign
from bubble_pop.storage.folder import Folder, Kept
from bubble_pop.storage.reading import Entry

FORMAT = 1


@dataclass(frozen=True)
class Standing:
    cleared: bool = False
    stars: int = 0  # none if it was cleared with a hint
    failures: int = 0


@dataclass(frozen=True)
class Progress:
    levels: dict[int, Standing] = field(default_factory=dict)

    def of(self, number: int) -> Standing:
        return self.levels.get(number, Standing())

    @property
    def reached(self) -> int:
        """The first level that is not cleared, or else the last."""
        return next((n for n in campaign.NUMBERS if not self.of(n).cleared), campaign.NUMBERS[-1])

    def raised(self, number: int, new: Standing) -> "Progress":
        pairs = zip(vars(self.of(number)).values(), vars(new).values(), strict=True)
        return Progress(self.levels | {number: Standing(*map(max, pairs))})


def count(kept: Kept[Progress], name: str, match: Campaign) -> None:
    """A finished run, if it is of the campaign's own level in its turn."""
    number = match.setup.number
    if campaign.holds(match.setup) and number <= kept.value.reached and match.field.shots:
        cleared = match.outcome == CLEARED
        failures = kept.value.of(number).failures + (0 if cleared else 1)
        new = Standing(cleared, match.stars if match.ranked else 0, failures)
        kept.change(name, lambda old: old.raised(number, new))


def keep(folder: Folder) -> Kept[Progress]:
    return Kept(folder, "progress.json", Progress(), from_document, to_document)


def to_document(progress: Progress) -> dict[str, Any]:
    return {"format": FORMAT} | dataclasses.asdict(progress)


def from_document(top: Entry) -> Progress:
    top["format"].version(FORMAT)
    return Progress(
        {
            Entry(number, "a level's number").whole(1, 9999): Standing(
                entry["cleared"].flag(), entry["stars"].whole(0, 3), entry["failures"].whole()
            )
            for number, entry in top["levels"].entries().items()
        }
    )
