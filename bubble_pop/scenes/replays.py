"""The runs that are kept."""

from collections.abc import Sequence
from functools import partial

from bubble_pop.rules.commands import HINT
from bubble_pop.rules.field import PLAYING
from bubble_pop.scenes.listing import Listing
from bubble_pop.scenes.stage import Stage
from bubble_pop.scenes.watch import Watch
from bubble_pop.view.widgets.basic import Item, Widget


def watch(stage: Stage, name: str) -> None:
    if opened := stage.profile.shelf.open(name):
        stage.push(Watch(stage, opened[0].replay, name))
    else:
        stage.tell("That replay cannot be opened.")


class Replays(Listing[str]):
    title = "Replays"
    nothing = "Every run you play is kept here. You can also drop a replay file on this window."

    def entries(self) -> Sequence[str]:
        return self.stage.profile.shelf.names()

    def item(self, entry: str) -> Widget:
        action = partial(watch, self.stage, entry)
        found = self.stage.profile.shelf.peek(entry)
        if not found:
            return Item("Cannot be read", entry, "", action)
        setup = found.replay.setup
        outcome = "unfinished" if found.outcome == PLAYING else found.outcome
        hinted = any(move.command.verb == HINT for move in found.replay.moves)
        detail = " · ".join(
            filter(None, (outcome.title(), "hinted" * hinted, found.date, setup.seed))
        )
        score = "" if found.score is None else f"{found.score:,}"
        return Item(f"{setup.mode.title()} · {setup.label}", detail, score, action)
