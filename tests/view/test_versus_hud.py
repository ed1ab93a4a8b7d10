"""What is drawn between the fields of a Versus match."""

from itertools import permutations

import pytest

from bubble_pop.rules.field import LOST
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.match.caption import Caption
from bubble_pop.view.hud.versus.attacks import QUEUE_Y


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (360, 640), (585, 1266)])
def test_a_duels_attacks_fly_clear_of_the_scores(boot, size):
    play = boot(size=size).play(VersusSetup("tulip", "easy"))
    scores = [plate.score_box for plate in play.hud._plates]
    for sender, target in permutations(play.layout.places):
        for source in ((0.5, 0.5), (4.5, 4), (8.5, 0.5), (8.5, 9)):
            arc = play.hud._attacks._arc(sender.at(*source), target.at(1.5, QUEUE_Y))
            spots = [arc.at(step / 60) for step in range(61)]
            assert not [spot for spot in spots for box in scores if box.collidepoint(spot)]


def test_a_plain_caption_has_no_tail_that_reaches_into_the_field(boot):
    rig = boot(size=(1280, 720)).skip_lessons()
    play = rig.play(climb("tulip", "normal"))
    well = play.layout.places[0].well
    part = Caption(play, lambda: ["Climb total: 60"], spoken=False)
    plain = rig.picture().copy()
    part.spoken = True
    spoken = rig.picture().copy()
    play.parts.remove(part)
    bare = rig.picture()
    field = slice(well.left, well.right), slice(well.top, well.bottom)
    assert (plain != bare).any() and (plain[field] == bare[field]).all()
    assert (spoken[field] != bare[field]).any()


def test_whoever_is_out_is_named_once(boot):
    rig = boot().skip_lessons()
    play = rig.play(VersusSetup("tulip", players=3))
    while play.match.sides[0].outcome != LOST:
        rig.wait(1)
    rig.wait(1)
    said = rig.stage.screen.words_of(play.draw_whole)
    assert [line for line in said if "Out!" in line] == ["You Out!"]
