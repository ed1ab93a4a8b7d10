"""Puzzles: rated ones, the rush and a player's own mistakes."""

from functools import partial

from bubble_pop.content.seeds import random_seed
from bubble_pop.flow.modes.mode import LaptopFlow, Mode, ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel
from bubble_pop.language.words import N_, _
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.puzzle_kinds import MISTAKE, RATED
from bubble_pop.rules.modes.puzzles import Puzzles, PuzzleSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import SPECIALS
from bubble_pop.runner.what_if import shown_off
from bubble_pop.scenes.match.first_attempt import FirstAttempt
from bubble_pop.scenes.match.title_cards import TitleCard, ready_go
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import replay_file
from bubble_pop.storage.profile import Run
from bubble_pop.view import looks, tips
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.hud.puzzles import PuzzlesHud
from bubble_pop.view.widgets.basic import Button, Widget

SOLUTION_PACE = 70  # ticks before each of its shots
# Any other lesson would point at a shot, or urge an undo.
LESSONS = ("aim", "fire", *(special.name for special in SPECIALS.values()))


def _rated(stage: Stage) -> PuzzleSetup:
    from bubble_pop.storage import puzzle_choice  # a launch does without the bank

    return puzzle_choice.rated(stage.profile.puzzles.value)


def _rush() -> PuzzleSetup:
    from bubble_pop.storage import puzzle_choice

    return puzzle_choice.rush(random_seed())


def _due(stage: Stage) -> list[PuzzleSetup]:
    return stage.profile.mistakes.value.due(replay_file.today())


def _menu(laptop: LaptopFlow) -> Scene:
    from bubble_pop.scenes.puzzles.menu import PuzzlesMenu

    def rush() -> None:
        if saved := laptop.stage.profile.saves.save_of(PuzzleSetup.mode):
            laptop.resume(saved)
        else:
            laptop.play(_rush())

    return PuzzlesMenu(
        laptop.stage, partial(_go_on, laptop, RATED), rush, partial(_go_on, laptop, MISTAKE)
    )


def _to_menu(laptop: LaptopFlow) -> None:
    laptop.stack.show(_menu(laptop), backwards=True)


def _go_on(laptop: LaptopFlow, kind: str) -> None:
    """A second press of the button must not waste the first shot."""
    if coming := _due(laptop.stage) if kind == MISTAKE else [_rated(laptop.stage)]:
        laptop.resume_or_play(coming[0])
        laptop.stack.guard(until_hands_off=False)
    else:
        _to_menu(laptop)


def _opening(setup: PuzzleSetup, date: str) -> list[TitleCard]:
    if not setup.is_rush:
        return []
    return [TitleCard(_("Rush"), _("As many as you can in three minutes")), *ready_go()]


def _sequel(stage: Stage, setup: PuzzleSetup, outcome: str) -> Sequel[PuzzleSetup]:
    if setup.is_rush:
        return AnotherTry(N_("Play again"), _rush)
    return NextRun(N_("Next puzzle"), _rated(stage))


def _stakes(stage: Stage, setup: PuzzleSetup) -> Stakes:
    """Only the puzzle that is on offer counts: any other has been seen, or is from a file."""
    kept = stage.profile.puzzles.value
    counts = setup == _rated(stage) if setup.kind == RATED else setup in _due(stage)
    return Stakes(awards=False, counts=counts, rating=kept.rating, streak=kept.streak)


def _add_parts(game: ShownRun, match: Puzzles) -> None:
    if not match.setup.is_rush:
        FirstAttempt(game.scene, match, game.stakes.counts)


def _solution(setup: PuzzleSetup) -> Replay:
    match = Puzzles(setup)
    return shown_off(match, match.puzzle.aims, SOLUTION_PACE)


def _ways_out(laptop: LaptopFlow, game: ShownRun, setup: PuzzleSetup) -> list[Widget]:
    """Each gives the puzzle up."""

    def solution() -> None:
        game.scene.end()
        laptop.watch(_solution(setup))

    def following() -> None:
        game.scene.runner.end()
        _go_on(laptop, setup.kind)

    if setup.is_rush:
        return []
    return [Button(_("Solution"), solution), Button(_("Next puzzle"), following)]


def _buttons(
    laptop: LaptopFlow, game: ShownRun, setup: PuzzleSetup, sequel: Sequel[PuzzleSetup]
) -> Rows:
    menu = Button(_("Puzzles"), partial(_to_menu, laptop))
    if setup.is_rush:
        return [[laptop.button_to(sequel)], [menu], []]
    aids: list[Widget] = [
        Button(_("Try again"), partial(laptop.play, setup)),
        Button(_("Solution"), partial(laptop.watch, _solution(setup))),
    ]
    aids = [] if game.run.match.outcome == CLEARED else aids
    if setup.kind == MISTAKE and not _due(laptop.stage):
        return [[menu], aids, []]
    return [[Button(_("Next puzzle"), partial(_go_on, laptop, setup.kind))], aids, [menu]]


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.puzzles.results import PuzzleResults

    return PuzzleResults(stage, run, stakes, onward, others)


MODE = Mode[PuzzleSetup, Puzzles](
    name=PuzzleSetup.mode,
    hud=PuzzlesHud,
    results=_results,
    opening=_opening,
    sequel=_sequel,
    add_parts=_add_parts,
    has_goals=True,
    has_finale=False,
    lessons=LESSONS,
    menu=_menu,
    tips=lambda setup: tips.PUZZLES[setup.kind],
    stakes=_stakes,
    restarted=lambda setup: _rush() if setup.is_rush else setup,  # or a best could be rehearsed
    hint_label=N_("Hint (a miss)"),
    pause_buttons=_ways_out,
    results_buttons=_buttons,
    offers=lambda seed, difficulty: [],
    offer_look=lambda setup: looks.MODES[setup.mode],
)
