"""The results of Versus and the ladder, as a player reads them."""

import dataclasses
from collections import Counter

import driver
import pytest
from tour_versus import FOUR, win

from bubble_pop.rules import Board
from bubble_pop.rules.events import Attacked, Popped
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.line_up import teams
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.description import describe
from bubble_pop.view.standings import standings
from tests.rig import Keys, Mouse, Pad, Stick, Touch


def lines(rig):
    return describe(rig.scene).lines


def places(rig):
    """From the left."""
    return [line for line in lines(rig) if "Rounds: " in line]


def test_the_figures_are_those_of_the_matchs_events_over_all_its_rounds(rig):
    play, seen = rig.play(FOUR), []
    match = rig.match
    play.runner.listeners.append(seen.extend)
    driver.autoplay(rig.flow, play, lambda: len(match.sides[0].links) >= 3)
    rig.wait(120)
    win(rig.flow)
    sent = Counter()
    for event in seen:
        if isinstance(event, Attacked) and event.player == 0:
            sent[event.target] += event.sent
    chain = max(event.link for event in seen if isinstance(event, Popped) and event.player == 0)
    assert chain >= 3 and min(sent[foe] for foe in (1, 2, 3)) > 1
    assert (
        f"You · Score: {match.field.score:,} · Best chain: {chain} · Sent: {sent.total()} · "
        f"{sent[1]} bubbles to Skip · {sent[2]} bubbles to Pinch · {sent[3]} bubbles to Prickle"
    ) in lines(rig)


def test_a_match_that_is_played_again_from_its_moves_has_the_same_figures(rig):
    play, match = rig.play(FOUR), rig.match
    driver.autoplay(rig.flow, play, lambda: match.tick > 600)
    again = ReplayRunner(Replay.of(match))
    while again.match.tick < match.tick:
        again.tick()
    assert any(match.sent) and standings(again.match) == standings(match)


def test_the_second_stands_at_the_winners_left_and_scores_break_ties(rig):
    rig.play(FOUR)
    for side, score in zip(rig.match.sides, (0, 10_000, 30_000, 20_000), strict=True):
        side.score = score
    win(rig.flow)
    assert places(rig) == [
        f"Place {place} · Rounds: {wins}" for place, wins in ((2, 0), (1, 2), (3, 0), (4, 0))
    ]
    names = [line.split(" · ")[0] for line in lines(rig) if "Score: " in line]
    assert names == ["Pinch", "You", "Prickle", "Skip"]
    assert "Prickle: “Pfffff… how deflating.”" in lines(rig)


def test_a_team_shares_a_step_and_its_winner_speaks(rig):
    rig.play(dataclasses.replace(FOUR, teams=teams("pairs", 4)))
    win(rig.flow, 3)
    assert places(rig) == ["Place 2 · Team A · Rounds: 0", "Place 1 · Team B · Rounds: 2"]
    assert "Pinch: “Off the wall, and snip! You're done.”" in lines(rig)
    own = next(line for line in lines(rig) if line.startswith("You"))
    assert own.endswith("Sent: 0") and "Best chain" not in own  # no foe is listed with a zero


def test_a_draw_shares_first_place_whatever_the_scores(rig):
    play, match = rig.play(VersusSetup("tulip", "easy")), rig.match
    match.winners += ["blue", "red"]
    match.field.score = 500
    for side in match.sides:
        side.board, side.launcher.current = Board.from_rows(["...11...."]), 1
        driver.fire(play, 0, side.player)
    driver.to_results(rig.flow)
    assert (rig.heading, places(rig)) == ("A draw", ["Place 1 · Rounds: 1"] * 2)
    assert not any("“" in line for line in lines(rig))


def test_a_match_that_is_ended_by_hand_gives_no_places(rig):
    play = rig.play(VersusSetup("tulip", "easy"))
    rig.match.winners.append("red")
    driver.fire(play, 0)
    play.end()
    rig.settle()
    assert (rig.heading, places(rig)) == ("Match ended", ["Rounds: 0", "Rounds: 1"])


@pytest.mark.parametrize("size", [(360, 640), (640, 480)], ids=str)
@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Stick, Pad])
def test_play_as_chooses_the_new_character_for_the_very_next_rival(boot, device, size):
    rig = boot(size=size)
    hands = device(rig)
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    assert rig.scene.focused.label == "Next rival"
    hands.pick("Play as Dawdle")
    assert (rig.scene.focused.label, rig.widget("Playing as").label) == (
        "Next rival",
        "Playing as Dawdle",
    )
    hands.pick("Next rival")
    assert rig.match.setup.characters == ("dawdle", "skip")
    assert boot().stage.options.character == "dawdle"


def test_a_new_character_is_offered_once_and_never_forced(rig):
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    Keys(rig).pick("Next rival")
    assert rig.match.setup.characters == ("lottie", "skip")
    for own in ("lottie", "dawdle"):  # who meets Lottie, whom everyone has from the start
        rig.play(climb("tulip", "easy", 1, own))
        win(rig.flow)
        assert not any(widget.label.startswith("Play") for widget in rig.scene.widgets)
