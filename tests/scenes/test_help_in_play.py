"""What play does for a newcomer: a clock that waits, plain stars, a right click and a Hint."""

import pygame
import pytest

from bubble_pop.bot import outcomes
from bubble_pop.rules.commands import SWAP
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes import prompts
from bubble_pop.storage import campaign_levels
from bubble_pop.view.drawing.theme import GOLD
from tests.rig import TULIP, Keys, Mouse, Touch

LEVEL, PUZZLE = campaign_levels.level(3), campaign_levels.level(138)
SIZES = [(360, 640), (640, 480)]


def words(rig):
    return " | ".join(rig.stage.screen.words_of(rig.scene.draw_whole))


def a_miss(field):
    """As high up as can be."""
    found = outcomes(field.board, field.launcher.current, field.descents)
    rows = field.board.grid.row[found.cells] + 100 * (found.matched > 0)
    return int(found.aims[::5][rows[::5].argmin()])


def right_click(rig):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        rig.post(kind, pos=(180, 200), touch=False, button=pygame.BUTTON_RIGHT)
    rig.wait()


@pytest.mark.parametrize("setup", [LEVEL, EndlessSetup("tulip"), VersusSetup("tulip")])
def test_no_clock_runs_under_a_lesson_but_aiming_and_firing_do_not_wait(boot, setup):
    rig = boot()
    play, keys = rig.play(setup), Keys(rig)
    rig.wait(600)
    assert play.caption() and play.match.tick == 0 and not play.match.moves
    keys.hold("right", 30)
    assert rig.aim > 30 and play.match.tick == 0
    keys.set("fire", True)
    rig.wait()
    assert play.match.field.launcher.flight
    rig.until(lambda: play.match.field.shots == 1)


def test_the_clock_runs_once_the_lessons_are_over(boot):
    rig = boot().skip_lessons()
    match = rig.play(LEVEL).match
    full = match.bonus
    rig.wait(120)
    assert match.bonus < full


@pytest.mark.parametrize("size", SIZES)
def test_stars_go_out_as_the_shots_pass_their_limits(boot, size):
    rig = boot(size=size).skip_lessons()
    play, said = rig.play(LEVEL), []
    for shots in range(7):
        assert f"{shots} fired" in words(rig)
        said.append(words(rig))
        Keys(rig).shoot(a_miss(play.match.field))
        rig.land()
    assert (LEVEL.stars(4), LEVEL.stars(6), LEVEL.stars(7)) == (3, 2, 1) and not play.match.over
    assert all("3 stars within 4 shots" in line for line in said[:4])
    assert all("2 stars within 6 shots" in line for line in said[4:6])
    assert "1 star for a clear" in said[6]


def test_the_bar_beside_the_stars_runs_down(boot):
    rig = boot(size=(360, 640)).skip_lessons()
    play, gold = rig.play(LEVEL), []
    for _ in range(4):
        gold.append((rig.picture()[:, play.layout.caption.centery] == GOLD).all(axis=1).sum())
        Keys(rig).shoot(a_miss(play.match.field))
        rig.land()
    assert gold[0] > gold[1] > gold[2] > gold[3] > 0


@pytest.mark.parametrize("size", SIZES)
def test_a_puzzle_counts_its_shots_down(boot, size):
    rig = boot(size=size).skip_lessons()
    rig.play(PUZZLE)
    assert "5 shots left" in words(rig) and "within" not in words(rig)
    Keys(rig).shoot(0)
    rig.land()
    assert "4 shots left" in words(rig)


def test_a_puzzles_tube_goes_with_its_last_bubble(boot):
    rig = boot().skip_lessons()
    x, y = map(round, rig.play(PUZZLE).layout.places[0].at(0.5, 13.42))
    for aim in (600, -600, 500):
        Keys(rig).shoot(aim)
        rig.land()
    rig.wait(120)
    picture = rig.picture()
    assert abs(picture[x, y].astype(int) - picture[x, y - 25]).max() < 12


def test_a_right_click_swaps_and_neither_aims_nor_fires(boot):
    rig = boot()
    match = rig.play(LEVEL).match
    Keys(rig).aim_at(300)
    right_click(rig)
    assert [move.command.verb for move in match.moves] == [SWAP] and rig.aim == 300
    assert "Right-click" in rig.stage.prompt(prompts.SWAP)


def test_a_right_click_does_nothing_in_a_menu_or_in_classic(boot):
    rig = boot()
    rig.settle()
    title = rig.scene
    right_click(rig)
    assert rig.scene is title
    match = rig.play(TULIP).match
    right_click(rig)
    assert rig.playing and not match.moves


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("device", [Mouse, Touch])
def test_the_hint_button_warns_and_then_hints(boot, device, size):
    rig = boot(size=size).skip_lessons()
    play, hands = rig.play(LEVEL), device(rig)
    hands.send("move", hands.toward(0))
    hands.pick("Hint")
    assert "Hints cost stars" in words(rig) and not play.match.hinted
    hands.pick("Hint")
    rig.until(lambda: play.match.hinted)
    assert "No stars this time" in words(rig) and not play.match.field.shots
    rig.flow.restart(TULIP, cards=[])
    assert "Hint" not in [button.label for button in rig.scene.buttons]
