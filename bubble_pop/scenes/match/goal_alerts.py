"""What a level's goal has to say just now: a boss's next move, or the way out of a dead end."""

from collections.abc import Sequence

from bubble_pop.content.boss_texts import BOSSES
from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.events import Event, Exposed, Fired, Regrew, Undone
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.scenes import prompts
from bubble_pop.scenes.match.part import Part

TURN = 130  # ticks
SHIELDED = N_("Hit two anchors together to break the shield")
NEWS: dict[type[Event], str] = {
    Regrew: N_("The boss has grown new bubbles!"),
    Exposed: N_("A weak spot! Pop the ringed bubbles"),
}


class Alerts(Part):
    _news = ""  # of the latest shot
    _age = 0  # ticks since then

    def see(self, events: list[Event]) -> None:
        self._age = 0
        for event in events:
            if isinstance(event, Fired | Undone):
                self._news = ""
            self._news = NEWS.get(type(event), self._news)

    def tick(self) -> None:
        if self._news:
            self._age += 1
            self.stage.dirty |= self._age % TURN == 0

    def caption(self) -> Sequence[str]:
        """A threat and a piece of news take turns, since there is room for only one."""
        match = self.scene.match
        if match.over or match.field.outcome == CLEARED:
            return ()
        lines = [self._news] if self._news else []
        if isinstance(match.goal, Boss) and match.goal.threat is not None:
            lines.insert(0, BOSSES[match.goal.terms.boss].threats[match.goal.phase])
        elif isinstance(match.goal, Boss) and match.goal.shielded:
            lines.append(SHIELDED)
        if lines:
            return [_(lines[self._age // TURN % len(lines)])]
        if match.ready() and not match.allows(FIRE):
            return [_("No more shots!"), self.stage.prompt(prompts.UNDO)]
        return ()
