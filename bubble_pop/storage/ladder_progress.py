"""How far a player has come on the ladders, their best climbs, and whom they have beaten."""

import dataclasses
from dataclasses import field
from typing import Annotated

from bubble_pop import lazy
from bubble_pop.frozen import Frozen
from bubble_pop.rules.field import ENDED
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.setup import HERO, RUNGS, WON
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import Keyword, MayOmit, decode_fields
from bubble_pop.storage.json_reading import Entry

with lazy.imports():
    from bubble_pop.rules.modes.versus.ladder import Ladder

Difficulty = Annotated[str, lambda key: Entry(key.text(), "a difficulty").word(DIFFICULTIES)]
Rival = Annotated[str, lambda key: Entry(key.text(), "a rival").word(CAST)]


class Ascent(Frozen):
    wins: Annotated[int, range(len(RUNGS) + 1)] = 0  # rivals beaten
    score: int = 0  # of those matches
    losses: int = 0
    assisted: MayOmit[bool] = False  # in any of its wins

    @property
    def rung(self) -> int:
        return self.wins + 1


def _read_unfinished(entry: Entry) -> Ascent:
    return decode_fields(Ascent, entry, wins=entry["wins"].whole(0, len(RUNGS) - 1))


class Ladders(Frozen):
    climbs: dict[Difficulty, Annotated[Ascent, _read_unfinished]] = field(default_factory=dict)
    bests: dict[Difficulty, Ascent] = field(default_factory=dict)
    assisted_bests: dict[Difficulty, Ascent] = field(default_factory=dict, kw_only=True)
    beaten: dict[Rival, Keyword] = field(default_factory=dict)  # with the run that first did it
    counted: Keyword = ""  # the latest run, so that it is not counted twice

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


FILE = DataFile("ladder.json", Ladders)
keep = FILE.keep
