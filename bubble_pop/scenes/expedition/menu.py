"""Setting out: who goes and how deep, beside the daily expedition and what has been found."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.expedition.charms import CHARMS, POWERS
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import expeditions
from bubble_pop.storage.saved_runs import DAILY_EXPEDITION
from bubble_pop.view import names
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import Card, Face, alone, at_most
from bubble_pop.view.expedition.outcome import how_far
from bubble_pop.view.expedition.traveller import Traveller, draw_traveller
from bubble_pop.view.geometry import grid, split
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout
from bubble_pop.view.widgets.tile import Go

SHOWCASE = (
    ("charm/drill", 0.7, -0.36, 0.16),
    ("charm/bell", 0.7, 0.36, 0.16),
    ("charm/balloon", 0.8, 0, -0.14),
)


@dataclass(eq=False)
class ExpeditionMenu(OpenAirMenu, Dated):
    on_start: Callable[[ExpeditionSetup], None]
    on_continue: Callable[[str], None]
    on_depths: Callable[[int], None]  # given the present one
    on_past_runs: Action
    on_collection: Action

    def __post_init__(self) -> None:
        self.setup = self.stage.profile.expeditions.value.usual(random_seed())

    def _choose(self, character: str) -> None:
        self.setup = replace(self.setup, character=character)
        self.stage.speaker.set_cast([character])
        self.stage.speaker.play(f"{character}-hello")
        self.stage.arrange()

    def _traveller(self, who: str) -> Widget:
        won = self.stage.profile.expeditions.value.wins.get(who, 0)
        button = Traveller(who, who == self.setup.character, won, partial(self._choose, who))
        button.state = lambda: joined(_(POWERS[who].name), _(POWERS[who].line))
        return button

    def _daily(self) -> Widget:
        profile, setup = self.stage.profile, expeditions.daily(self.today)
        line, action = _("The same for everyone"), partial(self.on_start, setup)
        runs = [
            one for one in profile.expeditions.value.runs if one.daily and one.date == self.today
        ]
        if best := max(runs, key=lambda run: run.stops, default=None):
            line = _("Won") if best.outcome == CLEARED else how_far(best.stops)
        name = profile.saves.save_of(DAILY_EXPEDITION)
        if name and (saved := profile.saves.peek(name)) and saved.replay.setup == setup:
            line, action = _("Unfinished"), partial(self.on_continue, name)
        emblem = (("emblem/calendar", 1, 0, 0), (f"face/{setup.character}", 0.62, 0.3, 0.26))
        return Card(Face(_("Daily run"), line, "violet", emblem), action)

    def _doors(self) -> list[Widget]:
        journal, depth = self.stage.profile.expeditions.value, faces.depth(self.setup.depth)
        runs = ngettext("{count} run", "{count} runs", len(journal.runs))
        unlocked = _("{count} of {most} unlocked", count=journal.pool, most=len(CHARMS))
        if (above := self.setup.depth - 2) > 0:
            depth = depth._replace(line=joined(depth.line, f"+{above}"))
        return [
            Card(depth, partial(self.on_depths, self.setup.depth)),
            self._daily(),
            Card(Face(_("Past runs"), runs, "blue", alone("emblem/trophy")), self.on_past_runs),
            Card(Face(_("Collection"), unlocked, "pink", SHOWCASE), self.on_collection),
        ]

    def _foot(self) -> Rows:
        """An unfinished run has the large button, so that it is not given up by a slip."""
        back, start = self.back_button(), partial(self.on_start, self.setup)
        if name := self.stage.profile.saves.save_of(self.setup.mode):
            self.first_focus = Go(_("Continue"), partial(self.on_continue, name))
            return self.foot_with([back, Button(_("New run"), start, share=1.4)], self.first_focus)
        self.first_focus = Go(_("Set out"), start)
        return self.foot_with([back], self.first_focus)

    def rows(self) -> Rows:
        self.heading, foot = names.mode(self.setup.mode), self._foot()
        self.card = self.frame(foot)
        lines = self._place(self.card.picture)
        self.loose, self._boxes = len(lines), [box for line in lines for box in line]
        widgets = iter([*map(self._traveller, CAST), *self._doors()])
        return [*([next(widgets) for _box in line] for line in lines), *foot]

    def _place(self, room: Rect) -> list[list[Rect]]:
        row, gap = self.card.row, self.gap * 0.85
        across = len(CAST) if room.width > 2.6 * room.height else len(CAST) // 2
        if self.wide:
            self._profile, room = split(at_most(room, room.width, 9 * row), [1, 2.1], gap)
            cast, doors = split(room, [1, 0.32 * across], gap, down=True)
        else:
            self._profile, cast, doors = split(room, [1.25, 1, 1.35], gap, down=True)
        return [*grid(cast, len(CAST), across, gap), *grid(doors, 4, 2, gap)]

    def lay_out(self, rows: int) -> MenuLayout:
        return self.card

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return self._boxes

    def draw_picture(self, box: Rect) -> None:
        who = self.setup.character
        won = self.stage.profile.expeditions.value.wins.get(who, 0)
        draw_traveller(self.stage.art, who, won, self._profile, self.card.row)
