"""What the home's large button plays, and what lies behind each of its doors."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from bubble_pop import lazy
from bubble_pop.content import campaign_route
from bubble_pop.flow.laptop import daily
from bubble_pop.flow.modes import MODES, campaign
from bubble_pop.flow.modes.mode import LaptopFlow, Onward
from bubble_pop.flow.modes.posters import ASIDES, SOLO, VERSUS, behind, poster
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, ngettext, number
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.modes.versus.setup import RUNGS
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.menus.home import Home
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.storage import records, replay_file, saved_runs
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.poster import Poster, Tag
from bubble_pop.view.widgets.tile import Go

with lazy.imports():
    from bubble_pop.scenes.button_menus import Farewell
    from bubble_pop.scenes.menus.modes import ModeMenu

NAMED = 3  # of what lies behind Solo, on its door


class Laptop(LaptopFlow, Protocol):
    def mode_menu(self, mode: str) -> Scene: ...
    def find_game(self) -> None: ...
    def paste_code(self) -> None: ...
    def open_records(self) -> None: ...
    def open_my_levels(self) -> None: ...
    def options(self) -> None: ...
    def assists(self) -> None: ...
    def help(self) -> None: ...


class HomeFlow:
    def __init__(self, laptop: Laptop, on_quit: Action | None) -> None:
        self._laptop, self._stage, self._stack = laptop, laptop.stage, laptop.stack
        self._on_quit = on_quit

    def show(self) -> None:
        home = Home(self._stage, self._widgets, self._laptop.assists, self._laptop.help)
        home.on_back = self._ask_to_quit
        self._stack.show(home, backwards=True)

    def _ask_to_quit(self) -> None:
        """A stray Esc should not close the game."""
        if self._on_quit:
            answers: Rows = [[Button(_("Quit"), self._on_quit), Button(_("Back"), self._stack.pop)]]
            self._stack.push(Farewell(self._stage, _("Leaving already?"), lambda: answers))

    def _widgets(self) -> list[Widget]:
        laptop = self._laptop
        return [
            self._go(),
            self._campaign(),
            Poster(
                _("Solo"),
                looks.SOLO,
                partial(self._open, N_("Solo"), self._solo),
                ", ".join(one.label for one in self._solo()[:NAMED]) + "…",
                self._daily_tag(),
            ),
            Poster(
                _("Versus"),
                looks.MODES["versus"],
                partial(self._open, N_("Versus & Co-op"), self._versus),
                _("Friends, co-op, ladder, online"),
                self._ladder_tag(),
            ),
            Poster(_("Records"), looks.RECORDS, laptop.open_records),
            Poster(_("Create"), looks.CREATE, laptop.open_my_levels),
            Poster(_("Options"), looks.OPTIONS, laptop.options),
        ]

    def _go(self) -> Go:
        onward = self._onward()
        self._laptop.warm(_warming(onward.setup))
        go = Go(_("Continue") if self._last_run() or onward.date else _("Play"), onward.start)
        if records.is_any_daily(onward.setup, onward.date):
            go.line = _("Daily {date}", date=dates.day(onward.setup.seed))
        elif saved_runs.is_daily_expedition(onward.setup, onward.date):
            go.line = joined(names.mode(onward.setup.mode), _("Daily run"))
        else:
            go.line = names.brief(onward.setup)
        return go

    def _last_run(self) -> list[str]:
        """If any. An aside, such as a puzzle, is passed over once it is finished."""
        saves = self._stage.profile.saves
        newest = saves.own_names()[:1]
        if any(run and run.outcome == PLAYING for run in map(saves.peek, newest)):
            return newest
        return saves.own_names(ASIDES)[:1]

    def _onward(self) -> Onward:
        """The unfinished run; or what the last one leads to; or the campaign, from its start."""
        laptop, saves = self._laptop, self._stage.profile.saves
        latest = next(filter(None, map(saves.peek, self._last_run())), None)
        if latest:  # a Daily or an own level, once finished, leads back to the run that it broke
            setup = latest.replay.setup
            name = saves.save_after(setup, latest.date)
        else:
            name = saves.save()
        if name and (saved := saves.peek(name)):
            return Onward(saved.replay.setup, partial(laptop.resume, name), saved.date)
        if not latest:
            return campaign.go_on(laptop)
        mode = MODES[setup.mode]
        return mode.go_on(laptop, setup, mode.sequel(self._stage, setup, latest.outcome))

    def _campaign(self) -> Poster:
        progress = self._stage.profile.progress.value
        chapter = campaign_route.chapter_of(progress.reached)
        count = _("Chapter {number}", number=chapter + 1)
        won, most = progress.stars, 3 * len(campaign_route.NUMBERS)
        return Poster(
            names.mode("campaign"),
            looks.chapter(chapter),
            partial(self._open_mode, "campaign"),
            joined(count, _(campaign_route.CHAPTERS[chapter].name)),
            Tag("prize/star", f"{number(won)} / {most}", said=names.stars(won, most)),
        )

    def _daily_tag(self) -> Tag:
        kept, today = self._stage.profile.records.value, replay_file.today()
        streak = kept.streak(today)
        days = ngettext("{count} day", "{count} days", streak) if streak else ""
        if today in kept.daily:
            return Tag(daily.emblem(self._stage, today), joined(_("Daily done"), days), days)
        return Tag("emblem/calendar", joined(_("New Daily!"), days), days)

    def _ladder_tag(self) -> Tag:
        beaten = len(self._stage.profile.ladders.value.beaten)
        words = _("{wins} of {count} beaten", wins=beaten, count=len(RUNGS))
        return Tag("emblem/trophy", words, f"{beaten} / {len(RUNGS)}")

    def _open(self, title: str, make_posters: Callable[[], list[Poster]]) -> None:
        # The posters import on another thread. Two that both began this package could deadlock.
        import bubble_pop.bot  # noqa: F401

        self._stack.push(ModeMenu(self._stage, title, make_posters))

    def _open_mode(self, mode: str) -> None:
        self._stack.push(self._laptop.mode_menu(mode))

    def _posters(self, door: str) -> list[Poster]:
        saves, unfinished = self._stage.profile.saves, Tag("goal/puzzle", _("Unfinished"))
        found = {
            mode: poster(mode, self._open_mode, unfinished if saves.save_of(mode) else None)
            for mode in behind(door)
        }
        for mode, one in found.items():
            one.prepare = partial(_load_menu, mode)
        return [*found.values()]

    def _solo(self) -> list[Poster]:
        about = _("Today's field, for everyone")
        calendar = partial(daily.open_calendar, self._laptop)
        today = Poster(_("Daily"), looks.DAILY, calendar, about, self._daily_tag())
        featured, *others = self._posters(SOLO)
        return [featured, today, *others]

    def _versus(self) -> list[Poster]:
        laptop, (here, *others) = self._laptop, self._posters(VERSUS)
        here.label, here.brief = _("Local match"), here.label  # since the door has its name
        host = Poster(
            _("Host online"), looks.HOST, laptop.host_game, _("Open an online room for friends")
        )
        join = Poster(
            _("Join online"), looks.JOIN, laptop.find_game, _("Play in a friend's room, online")
        )
        host.brief, join.brief = _("Host"), _("Join")
        host.prepare = join.prepare = laptop.load_online
        about = _("Paste a friend's code or link")
        challenge = Poster(_("Challenge"), looks.CHALLENGE, laptop.paste_code, about)
        return [here, *others, host, join, challenge]


def _load_menu(mode: str) -> None:
    MODES[mode].load_menu()


def _warming(setup: AnySetup) -> Iterator[None]:
    """So that the large button does not wait for its computers' tables."""
    yield from MODES[setup.mode].warming(setup) or ()
