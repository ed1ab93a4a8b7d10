"""The runs that are kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.commands import HINT
from bubble_pop.rules.field import PLAYING
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.storage.saved_runs import is_online
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Item, Widget

OUTCOMES = {
    **{"playing": N_("Unfinished"), "cleared": N_("Cleared"), "lost": N_("Lost")},
    **{"ended": N_("Ended"), "won": N_("Won"), "draw": N_("Draw")},
}


@dataclass(eq=False)
class Replays(Listing[str]):
    on_watch: Callable[[str], None]

    title = N_("Replays")
    nothing = N_("Every run you play is kept here. You can also drop a replay file on this window.")

    def entries(self) -> Sequence[str]:
        return self.stage.profile.saves.names()

    def item(self, entry: str) -> Widget:
        action = partial(self.on_watch, entry)
        found = self.stage.profile.saves.peek(entry)
        if not found:
            return Item(_("Cannot be read"), entry, "", action)
        setup = found.replay.setup
        outcome = _(OUTCOMES[found.outcome]) if found.outcome in OUTCOMES else found.outcome
        if is_online(entry):  # whose outcome and score are the first seat's, whoever had it
            unfinished = outcome if found.outcome == PLAYING else ""
            detail = joined(_("Online"), unfinished, dates.day(found.date), setup.seed)
            return Item(joined(*found.names) or names.whole(setup), detail, "", action)
        hinted = any(move.command.verb == HINT for move in found.replay.moves)
        detail = joined(
            outcome,
            _("hinted") * hinted,
            names.assisted(found.assisted),
            dates.day(found.date),
            names.seed(setup),
        )
        score = "" if found.score is None else number(found.score)
        return Item(names.whole(setup), detail, score, action)
