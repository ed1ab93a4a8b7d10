import ast
import dataclasses
from pathlib import Path

import pytest
import simulate

import bubble_pop
from bubble_pop import bench
from bubble_pop.bot import paths
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.rules import start
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.runner import snapshots
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.person import Person
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.runner import Runner
from bubble_pop.storage import replay_file
from tests.strategies import FORMATS

REPLAYS = {file.stem: replay_file.load(file)[0].replay for file in FORMATS.glob("*/replay-*.json")}
REPLAYS |= {
    "whole duel": Replay.of(simulate.duel(VersusSetup("tulip"), SKILLS["expert"], SKILLS["hard"]))
}
each_replay = pytest.mark.parametrize(
    "replay", [REPLAYS[name] for name in sorted(REPLAYS)], ids=sorted(REPLAYS)
)


def state(match):
    hands = [
        (field.launcher.current, field.launcher.next, field.launcher.chance.counter)
        for field in match.fields
    ]
    return match.result(), hands, [move.command for move in match.moves]


@each_replay
def test_a_replay_in_the_seats_ends_as_verify_says(replay):
    assert state(ReplayRunner(replay).run()) == state(replay.play())


@each_replay
def test_a_growing_replay_waits_at_its_end_and_then_goes_on(replay):
    runner = ReplayRunner(Replay(replay.setup))
    for count, move in enumerate(replay.moves, 1):
        runner.replay = Replay(replay.setup, replay.moves[:count], move.tick)
        tick = runner.run().tick
        runner.tick()
        assert (runner.position, runner.match.tick) == (count, tick)
        if count % 20 == 1:
            runner.seek(count - 1)
    runner.replay = replay
    assert state(runner.run()) == state(replay.play())
    runner.seek(len(replay.moves) // 2)
    assert state(runner.match) == state(replay.play(len(replay.moves) // 2))


@each_replay
def test_seeking_is_the_same_as_playing_from_the_start(replay):
    runner, last = ReplayRunner(replay), len(replay.moves)
    for position in (last, 0, last - 1, 13, 12, last // 2, last + 1, 13):
        runner.seek(position)
        assert state(runner.match) == state(replay.play(position))
        runner.tick()
    assert state(runner.run()) == state(replay.play())


def test_seeking_does_little_work_however_long_the_replay(monkeypatch):
    whole = bench.replay("endless")
    runner, sent, send = ReplayRunner(whole), [], Match.send
    assert len(runner.snapshots.last.moves) == len(whole.moves) > 20 * snapshots.MOST_MOVES
    monkeypatch.setattr(Match, "send", lambda *call: sent.append(call) or send(*call))
    for position in range(len(whole.moves), 0, -17):
        sent.clear()
        runner.seek(position)
        assert (runner.position, len(sent) < snapshots.MOST_MOVES) == (position, True)


def test_the_computer_plays_alike_whether_or_not_its_tables_are_ready():
    def first_shots():
        match = start(VersusSetup("tulip", "expert"))
        runner = Runner(match, [Person(match, 0), Computer(match, 1)])
        for _ in range(200):
            runner.tick()
        return match.moves

    paths._paths.cache_clear()
    assert first_shots() == first_shots() != []


def test_an_empty_seat_holds_the_match_and_every_command():
    match = start(dataclasses.replace(VersusSetup("tulip"), opponent="friend"))
    runner = Runner(match, people := [Person(match, 0), Person(match, 1)])
    people[0].fire()
    for seated in (False, True):
        people[1].is_seated = seated.__bool__
        runner.tick()
        assert (match.tick, len(match.moves)) == (seated, seated)


def test_above_the_rules_only_the_runner_drives_a_match():
    package = Path(bubble_pop.__file__).parent
    driving = {
        file.relative_to(package).as_posix()
        for file in package.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr in ("send", "step", "shoot", "settle", "end")
        and ast.unparse(node.value).endswith("match")
    }
    outside = {name for name in driving if not name.startswith("rules/")}
    on_own_copies = {"bot/goal_search.py", "bot/review/run.py", "cli/puzzle_check.py"}
    on_own_copies |= {"runner/ghost.py", "runner/what_if.py", "storage/mistakes.py"}
    on_own_copies |= {
        "runner/expedition_ghost.py",
        "bot/expedition/explorer.py",
        "net/prediction.py",
    }
    assert outside - {"runner/runner.py"} == on_own_copies
