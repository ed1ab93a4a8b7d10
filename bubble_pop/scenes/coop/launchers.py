"""Who has each launcher, and the kind of screen that has them along its foot."""

from collections.abc import Callable
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_
from bubble_pop.rules.modes.coop.crew import USUAL, Mate
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import coop_progress
from bubble_pop.view.coop.stand import Stand, stands
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Widget

WIDEST, LOWEST, TALLEST = 4.6, 2.0, 4.0  # a stand, in rows


class Launchers:
    """They are counted from the left, and one of them is always a person's."""

    title, attacks = N_("Launcher {number}"), False

    def __init__(self, stage: Stage, on_change: Callable[[int], None]) -> None:
        self._stage, self._kept, self._on_change = stage, stage.profile.coop, on_change

    @property
    def players(self) -> int:
        return len(self._kept.value.crew)

    @property
    def characters(self) -> tuple[str, ...]:
        return tuple(mate.character for mate in self._kept.value.crew)

    def is_person(self, seat: int) -> bool:
        return self._kept.value.crew[seat].person

    def is_fixed(self, seat: int) -> bool:
        return False

    def choices_for(self, seat: int) -> list[str]:
        return self._playable() if self.is_person(seat) else [*CAST]

    def _playable(self) -> list[str]:
        unlocked = self._stage.profile.ladders.value.unlocked
        return [one for one in CAST if one in (*USUAL, *unlocked, *self._people_play())]

    def _people_play(self) -> list[str]:
        return [mate.character for mate in self._kept.value.crew if mate.person]

    def _newcomer(self) -> str:
        return next((one for one in USUAL if one not in self.characters), USUAL[0])

    def _for_a_person(self, mate: Mate) -> Mate:
        return Mate(
            mate.character if mate.character in self._playable() else self._newcomer(), True
        )

    def add(self) -> None:
        self._keep([*self._kept.value.crew, Mate(self._newcomer())])

    def cast(self, seat: int, character: str) -> None:
        self._put(seat, Mate(character, self.is_person(seat)))

    def hand_over(self, seat: int, to_person: bool) -> int:
        mate = self._kept.value.crew[seat]
        self._put(seat, self._for_a_person(mate) if to_person else Mate(mate.character))
        return seat

    def empty(self, seat: int) -> None:
        crew = self._kept.value.crew
        self._keep([*crew[:seat], *crew[seat + 1 :]], seat)

    def _put(self, seat: int, mate: Mate) -> None:
        crew = self._kept.value.crew
        self._keep([*crew[:seat], mate, *crew[seat + 1 :]], seat + 1)

    def _keep(self, crew: list[Mate], beside: int = 0) -> None:
        """If the only person has left their launcher, they take the one `beside` it."""
        if not any(mate.person for mate in crew):
            crew[beside % len(crew)] = self._for_a_person(crew[beside % len(crew)])
        coop_progress.set_crew(self._kept, tuple(crew))
        self._on_change(len(crew))
        self._stage.arrange()


@dataclass(eq=False)
class AtTheLaunchers(OpenAirMenu):
    launchers: Launchers
    on_launcher: Callable[[int], None]

    foot_width = 17.0

    @property
    def progress(self) -> coop_progress.Progress:
        return self.stage.profile.coop.value

    def stands(self) -> list[Widget]:
        """With a vacant one at the right, while there is room."""
        crew = self.progress.crew
        self._stands = stands(crew, self.on_launcher)
        if len(crew) < PLAYERS[-1]:
            self._stands.append(Stand.vacant(self.launchers.add))
        return [*self._stands]

    def share_out(self, box: Rect, share: float) -> tuple[Rect, list[Rect]]:
        """The room over the stands, and the box of each. They take about this share of it."""
        row, gap, count = self.card.row, self.gap, len(self._stands)
        wide = min(WIDEST * row, (box.width + gap) / count)
        tall = max(LOWEST * row, min(TALLEST * row, box.height * share, wide + 0.6 * row))
        tall = min(tall, box.height / 2)
        above, line = split(box, [box.height - tall - gap, tall], gap, down=True)
        return above, split(line.inflate(count * wide - gap - line.width, 0), [1] * count, gap)
