"""How far a player has come on the ladders, their best climbs, and whom they have beaten."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any

from bubble_pop.rules.field import ENDED
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.ladder import HERO, RUNGS, Ladder
from bubble_pop.rules.modes.versus.match import WON
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import Entry

FORMAT = 1


@dataclass(frozen=True)
class Ascent:
    wins: int = 0  # rivals beaten
    score: int = 0  # of those matches
    losses: int = 0
    assisted: bool = False  # in any of its wins

    @property
    def rung(self) -> int:
        return self.wins + 1


@dataclass(frozen=True)
class Ladders:
    climbs: dict[str, Ascent] = field(default_factory=dict)  # under way, by difficulty
    bests: dict[str, Ascent] = field(default_factory=dict)
    assisted_bests: dict[str, Ascent] = field(default_factory=dict, kw_only=True)
    beaten: dict[str, str] = field(default_factory=dict)  # with the run that first did it
    counted: str = ""  # the latest run, so that it is not counted twice

    def climb(self, difficulty: str) -> Ascent:
        return self.climbs.get(difficulty, Ascent())

    @property
    def unlocked(self) -> list[str]:
        return [character for character in CAST if character == HERO or character in self.beaten]

    def restarted(self, difficulty: str) -> "Ladders":
        return dataclasses.replace(self, climbs=self.climbs | {difficulty: Ascent()})

    def after(self, name: str, match: Ladder) -> "Ladders":
        """With one more finished match. It moves a climb on only if it was that climb's next."""
        setup, won = match.setup, match.outcome == WON
        if name == self.counted or match.outcome == ENDED:
            return self
        beaten = {setup.character(1): name} | self.beaten if won else self.beaten
        ladders = dataclasses.replace(self, beaten=beaten, counted=name)
        old = self.climb(setup.opponent)
        if old.rung != setup.rung:
            return ladders
        score, assisted = (
            old.score + won * match.field.score,
            old.assisted or (won and match.assisted),
        )
        new = Ascent(old.wins + won, score, old.losses + (not won), assisted)
        bests = self.assisted_bests if assisted else self.bests
        best = max(bests.get(setup.opponent, Ascent()), new, key=lambda a: (a.wins, a.score))
        bests = bests | {setup.opponent: best}
        return dataclasses.replace(
            ladders,
            climbs=self.climbs | {setup.opponent: new if new.rung in RUNGS else Ascent()},
            bests=self.bests if assisted else bests,
            assisted_bests=bests if assisted else self.assisted_bests,
        )


def keep(folder: Folder) -> SavedValue[Ladders]:
    return SavedValue(folder, "ladder.json", Ladders(), from_document, to_document)


def to_document(ladders: Ladders) -> dict[str, Any]:
    return {"format": FORMAT} | dataclasses.asdict(ladders)


def from_document(top: Entry) -> Ladders:
    top["format"].version(FORMAT)
    return Ladders(
        _ascents(top["climbs"], len(RUNGS) - 1),
        _ascents(top["bests"], len(RUNGS)),
        {
            Entry(character, "a rival").word(CAST): run.text().strip().lower()
            for character, run in top["beaten"].entries().items()
        },
        top["counted"].text().strip().lower(),
        assisted_bests=_ascents(top["assisted_bests"], len(RUNGS)),
    )


def _ascents(table: Entry, most: int) -> dict[str, Ascent]:
    return {
        Entry(difficulty, "a difficulty").word(DIFFICULTIES): Ascent(
            entry["wins"].whole(0, most),
            entry["score"].whole(),
            entry["losses"].whole(),
            bool(entry["assisted"]) and entry["assisted"].flag(),
        )
        for difficulty, entry in table.entries().items()
    }
