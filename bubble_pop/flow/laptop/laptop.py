"""On a laptop: from the home through the menus to a run, its pause menu and its results."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakSet

from bubble_pop import lazy
from bubble_pop.backend.interface import Backend
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop import daily
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.mode import ShownRun
from bubble_pop.language.words import _
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import AnySetup, Setup
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.scenes.shared_services import Launch, Stage
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.profile import Profile, Run
from bubble_pop.storage.saved_runs import BRIEF, kind
from bubble_pop.view.widgets.basic import Button, Widget

with lazy.imports():
    from bubble_pop.flow import match_scenes
    from bubble_pop.flow.laptop import run_results
    from bubble_pop.flow.laptop.home import HomeFlow
    from bubble_pop.flow.modes.sequel import Sequel
    from bubble_pop.rules.challenge import Challenge
    from bubble_pop.rules.modes.campaign import Level
    from bubble_pop.scenes.button_menus import Pause
    from bubble_pop.scenes.buttons import option
    from bubble_pop.scenes.match.awarding import Awarding
    from bubble_pop.scenes.match.title_cards import TitleCard
    from bubble_pop.scenes.menu import Rows
    from bubble_pop.scenes.menus.help import Help, Specials
    from bubble_pop.scenes.menus.options import OptionsMenu
    from bubble_pop.storage import any_file
    from bubble_pop.storage.level_or_replay import is_export
    from bubble_pop.view.hud.classic import Stakes
    from bubble_pop.view.widgets.tile import Go

if TYPE_CHECKING:
    from bubble_pop.flow.laptop.editor import EditorFlow
    from bubble_pop.flow.laptop.my_levels import MyLevelsFlow
    from bubble_pop.flow.laptop.replays import ReplayFlow
    from bubble_pop.flow.laptop.review import ReviewFlow
    from bubble_pop.flow.laptop.sharing import SharingFlow
    from bubble_pop.flow.laptop.your_data import YourDataFlow
    from bubble_pop.flow.online.host_and_join import Online
    from bubble_pop.net.client import Client
    from bubble_pop.net.visitor import Visitor
    from bubble_pop.storage.any_code import Received
    from bubble_pop.storage.transfer.contents import Contents


class Laptop(Flow):
    online_play: "Online | None" = None

    def __init__(self, backend: Backend, profile: Profile, launch: Launch) -> None:
        super().__init__(Stage(backend, profile, launch))
        self._quit = None if backend.system.in_browser else self.quitting.quit
        self._dropped: WeakSet[Scene] = WeakSet()  # so that a closed one frees its pictures

    @cached_property
    def editing(self) -> "EditorFlow":
        from bubble_pop.flow.laptop.editor import EditorFlow  # a launch does without

        return EditorFlow(self, self.sharing)

    @cached_property
    def watching(self) -> "ReplayFlow":
        from bubble_pop.flow.laptop.replays import ReplayFlow

        return ReplayFlow(self, self.challenge_a_friend, lambda: self.reviews)

    @cached_property
    def my_levels(self) -> "MyLevelsFlow":
        from bubble_pop.flow.laptop.my_levels import MyLevelsFlow

        return MyLevelsFlow(self, self.editing, self.open_code)

    @cached_property
    def sharing(self) -> "SharingFlow":
        from bubble_pop.flow.laptop.sharing import SharingFlow

        return SharingFlow(self)

    @cached_property
    def reviews(self) -> "ReviewFlow":
        from bubble_pop.flow.laptop.review import ReviewFlow

        return ReviewFlow(self, self.watching.scene)

    @cached_property
    def your_data(self) -> "YourDataFlow":
        from bubble_pop.flow.laptop.your_data import YourDataFlow

        return YourDataFlow(self, self._imported)

    def _imported(self) -> None:
        """Any screen that is open may show old data, or play a run that has been renamed."""
        self.stage.profile.playing = None
        if self.online_play:
            self.online_play.close()  # it is made anew, with the player's name
            self.online_play = None
        self.go_home()

    def handle(self, item: Input) -> None:
        action = inputs.pressed(item)
        if action == inputs.QUIT:
            if self._quit:
                self._quit()
        elif action == inputs.FULLSCREEN and self.stage.backend.system.can_fill_screen:
            self.stage.choose("fullscreen", not self.stage.options.fullscreen)
        else:
            super().handle(item)

    def set_focus(self, focused: bool) -> None:
        self.stage.focused = focused
        if not (focused or (self.online_play and self.online_play.in_match)):  # which cannot pause
            self.stack.scene.interrupt()

    def scene_for(self, path: Path, opened: "Level | Replay | Contents") -> Scene:
        from bubble_pop.storage.transfer.contents import Contents

        if isinstance(opened, Replay):
            return self.watching.scene(opened)
        if isinstance(opened, Contents):
            return self.your_data.question(opened)
        return self.my_levels.level_menu(path, opened)

    def open_file(self, path: Path) -> None:
        if self.online_play and self.online_play.in_room and is_export(path):
            self.stage.tell(_("Leave the room first."))
            return
        try:
            scene = self.scene_for(path, any_file.load(path))
        except BadFile as error:
            self.stage.tell(str(error).replace(str(path), path.name, 1))
            return
        self._show_dropped(scene)

    def receive(self, received: "Received") -> Scene:
        from bubble_pop.flow.laptop.challenges import ChallengeFlow

        self.sharing.remember(received.site)
        if isinstance(received.thing, Challenge):
            return ChallengeFlow(self, received.thing).offer()
        return self.my_levels.offered(received.thing)

    def open_code(self, text: str) -> None:
        """A code or a link, which anyone may have written, from any screen."""
        from bubble_pop.storage import any_code

        if self.online_play and self.online_play.in_room:
            self.stage.tell(_("Leave the room first."))
            return
        try:
            self._show_dropped(self.receive(any_code.read(text)))
        except BadFile as error:
            self.stage.tell(str(error))

    def paste_code(self) -> None:
        self.open_code(self.stage.backend.system.paste())

    def challenge_a_friend(self, replay: Replay) -> None:
        self.sharing.challenge(replay)

    def _show_dropped(self, scene: Scene) -> None:
        self.stack.scene.interrupt()
        scenes = self.stack.scenes
        last = next((at for at, shown in enumerate(scenes) if shown in self._dropped), None)
        self.stack.show(*scenes[:last], scene)  # in place of the last one that was dropped
        self._dropped.add(scene)

    def go_home(self) -> None:
        HomeFlow(self, self._quit).show()

    def play(
        self, setup: AnySetup, cards: Sequence[TitleCard] | None = None, date: str = ""
    ) -> None:
        self._tell_if_displacing(kind(setup, date or replay_file.today()))
        super().play(setup, cards, date)

    def resume(self, name: str) -> None:
        if saved := self.stage.profile.saves.peek(name):
            self._tell_if_displacing(kind(saved.replay.setup, saved.date), name)
        super().resume(name)

    def _tell_if_displacing(self, its_kind: str, name: str | None = None) -> None:
        if its_kind not in BRIEF and self.stage.profile.saves.save_of(its_kind) not in (None, name):
            self.stage.tell(_("Your unfinished run is kept in Replays."))

    def stakes(self, run: Run) -> Stakes:
        setup = run.match.setup
        stakes = MODES[setup.mode].stakes(self.stage, setup)
        stakes = stakes._replace(
            best=self.best(setup),
            assisted_best=self.stage.profile.records.value.best(setup, True),
        )
        return daily.stakes(stakes, run)

    def show_run(self, run: Run, cards: Sequence[TitleCard] = ()) -> ShownRun:
        game = super().show_run(run, cards)
        Awarding(game.scene, game.stakes.awards)
        daily.add_parts(game)
        self.warm(self._load_for_results())
        return game

    def _load_for_results(self) -> Iterator[object]:
        yield from lazy.warm_up()  # first, since its steps are small
        yield self.watching
        yield self.reviews

    def help(self, setup: AnySetup | None = None) -> None:
        """For the mode that is being played."""
        setup = setup or Setup("any")
        mode, push = MODES[setup.mode], self.stack.push
        page = Specials(self.stage, mode.specials)
        push(Help(self.stage, mode.tips(setup), partial(push, page), mode.more_controls))

    def options(self) -> None:
        def on_data() -> None:
            self.your_data.open()

        game = self.stack.under
        on_help = None if game else self.help  # the pause menu has its own, and a way out
        ways = self.remapping.open, self.assists, on_data, on_help, None if game else self._quit
        self.stack.push(OptionsMenu(self.stage, *ways))

    def open_records(self) -> None:
        self.watching.open_records()

    def open_my_levels(self) -> None:
        self.my_levels.open()

    def spoken_lesson(self) -> Action | None:
        from bubble_pop.flow.laptop import spoken_lesson

        return None if self.stack.under else partial(spoken_lesson.begin, self)

    def mode_menu(self, mode: str) -> Scene:
        return MODES[mode].menu(self)

    def watch(self, replay: Replay) -> None:
        self.watching.open(replay)

    def review_buttons(self, replay: Replay, name: str = "") -> list[Widget]:
        return self.reviews.buttons(replay, name)

    def watch_saved(self, name: str) -> None:
        self.watching.open_saved(name)

    def go_to_my_levels(self) -> None:
        self.go_home()
        self.my_levels.open()

    def host_game(self, coop: int | None = None) -> None:
        """A room of Versus; or of co-op, at that level or with 0 at Endless."""
        self.online().host(coop=coop)

    def find_game(self) -> None:
        self.online().look()

    def load_online(self) -> None:
        """The slow part of the first Host or Join, which any thread may do."""
        from bubble_pop.flow.online import host_and_join  # noqa: F401

        self.stage.backend.system.network()

    def online(self, visitor: "Visitor | None" = None) -> "Online":
        from bubble_pop.flow.online.host_and_join import Online  # slow to import

        self.online_play = self.online_play or Online(self, visitor)
        return self.online_play

    def join(self, visitor: "Visitor", client: "Client") -> None:
        """A room that has already let the player in."""
        self.go_home()
        self.online(visitor).enter(client)

    def paused(self, game: ShownRun) -> None:
        setup = game.run.match.setup

        def restart() -> None:
            if game.run.match.goal.dead_ends:
                game.scene.runner.end()  # so that a puzzle's dead ends count
            self.restart(MODES[setup.mode].restarted(setup), date=game.run.date)

        aids = partial(MODES[setup.mode].pause_buttons, self, game, setup)
        self.pause(game, restart, self.go_home, aids)

    def pause(
        self,
        game: ShownRun,
        restart: Action,
        leave: Action,
        aids: Callable[[], list[Widget]] = list,
    ) -> None:
        stage, setup, resume = self.stage, game.run.match.setup, self.stack.pop

        def rows() -> Rows:
            label = _("Hint") if game.stakes.ghost else _(MODES[setup.mode].hint_label)
            hint = match_scenes.hint_buttons(game.scene, label, resume)
            pages = MODES[setup.mode].pause_pages(self.stack, game.run.match)
            ways_out: list[Widget] = [
                Button(_("Restart"), restart),
                Button(_("End run"), game.scene.end),
            ]
            return [
                [Go(_("Resume"), resume), *hint],
                *filter(None, [match_scenes.move_buttons(game.scene, resume)]),
                *filter(None, [[*aids(), *pages], ways_out]),
                [option(stage, _("Theme"), "theme")],
                [Button(_("Options"), self.options), Button(_("Assists"), self.assists)],
                [Button(_("How to play"), lambda: self.help(setup))],
                [
                    Button(_("Save and leave"), leave),
                    *([Button(_("Quit game"), self._quit)] if self._quit else []),
                ],
            ]

        menu = Pause(stage, "", rows)
        menu.heading_line = lambda: _("Paused")
        self.stack.push(menu)

    def finished(self, game: ShownRun) -> None:
        run_results.show(self, game)

    def button_to(self, sequel: "Sequel[AnySetup]", total: int = 0) -> Button:
        return run_results.button_to(self, sequel, total)

    def seed_buttons(self, run: Run) -> Rows:
        return run_results.seed_buttons(self, run)
