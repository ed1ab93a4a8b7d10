"""The part of the tour that goes through Puzzles."""

from collections.abc import Iterator

from driver import fire, pick, playing, to_results, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.storage import puzzle_choice


def puzzles(flow: Laptop) -> Iterator[str]:
    playing(flow, puzzle_choice.rush("tulip"))
    yield "puzzles-rush"
    rated = puzzle_choice.rated(flow.stage.profile.puzzles.value)
    play = playing(flow, rated)
    yield "puzzles-rated"
    for aim in rated.puzzles[0].aims:
        fire(play, aim)
        while play.match.flying:
            flow.tick()
    to_results(flow, 25)
    yield "puzzles-solved"
    pick(flow, "Puzzles")
    wait(flow)
    yield "puzzles-menu"
