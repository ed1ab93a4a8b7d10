"""The runs that are kept."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.commands import HINT
from bubble_pop.rules.field import PLAYING
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.storage import expeditions, records
from bubble_pop.storage.saved_runs import is_challenge, is_online
from bubble_pop.view import looks, names
from bubble_pop.view.record_sections import DAILY, look_of, section_of
from bubble_pop.view.widgets import gallery_layout, run_card
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.run_card import Mark, RunCard

GOOD, BAD, NEITHER = (16, 140, 60), (200, 0, 48), (90, 88, 120)
OUTCOMES: dict[str, tuple[str, Mark]] = {
    "playing": (N_("Unfinished"), ("pause", (200, 110, 0))),
    "cleared": (N_("Cleared"), ("tick", GOOD)),
    "won": (N_("Won"), ("tick", GOOD)),
    "lost": (N_("Lost"), ("cross", BAD)),
    "ended": (N_("Ended"), ("later", NEITHER)),
    "draw": (N_("Draw"), ("menu", NEITHER)),
}
LONGEST_SEED = 17  # characters, which is enough for any random one


def _shortened(seed: str) -> str:
    return seed if len(seed) <= LONGEST_SEED else seed[: LONGEST_SEED - 1].rstrip() + "…"


@dataclass(eq=False)
class Replays(Gallery):
    on_watch: Callable[[str], None]

    title = N_("Replays")
    nothing = N_("Every run you play is kept here. You can also drop a replay file on this window.")

    def cards(self, room: Rect) -> Placed:
        boxes = gallery_layout.boxes_that_fit(room, self.card.row, run_card.LEAST)
        return self.paged(self.stage.profile.saves.names(), boxes, self._card)

    def _card(self, name: str) -> Widget:
        action = partial(self.on_watch, name)
        found = self.stage.profile.saves.peek(name)
        if not found:
            return RunCard(_("Cannot be read"), name, "", action, looks.RECORDS)
        setup, day = found.replay.setup, dates.day(found.date)
        message, mark = OUTCOMES.get(found.outcome, ("", None))
        outcome = _(message) if message else found.outcome
        seed = names.seed(setup) and _("Seed: {seed}", seed=_shortened(names.seed(setup)))
        if is_online(name):  # whose outcome and score are the first seat's, whoever had it
            unfinished = found.outcome == PLAYING
            detail = joined(_("Online"), outcome * unfinished, day)
            title = joined(*found.names) or names.whole(setup)
            return RunCard(title, detail, "", action, looks.JOIN, mark if unfinished else None)
        daily = records.is_any_daily(setup, found.date) and not is_challenge(name)
        hinted = any(move.command.verb == HINT for move in found.replay.moves)
        detail = joined(
            _("Daily run") * expeditions.is_daily(setup, found.date),
            *(() if daily else names.details(setup)),
            outcome,
            _("hinted") * hinted,
            names.assisted(found.assisted),
            dates.day(setup.seed) if daily else day,
            "" if daily else seed,
        )
        score = "" if found.score is None else number(found.score)
        title = _("Daily") if daily else names.section(setup.key)
        look = look_of(DAILY if daily else section_of(setup.key))
        if is_challenge(name):
            title, look = _("Challenge"), looks.CHALLENGE
        if foe := setup.boss_fought or "".join(setup.cast[1:2]):  # or a partner
            look = Look(look.hue, ((f"face/{foe}", 1, 0, 0),))
        return RunCard(title, detail, score, action, look, mark)
