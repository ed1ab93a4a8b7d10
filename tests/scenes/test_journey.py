"""The map, the goals, the wardrobe, the awards and My levels, as a player meets them."""

import dataclasses
from functools import partial

import driver
import numpy as np
import pygame
import pytest

from bubble_pop.backend.pygame import sdl
from bubble_pop.content import campaign_route
from bubble_pop.rules import Setup, start
from bubble_pop.rules.awards import Judge
from bubble_pop.rules.goals.boss_attacks import middle_of
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.campaign.story import Story
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.title_cards import TitleCards
from bubble_pop.storage import campaign_levels, level_file
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.view.campaign.map_layout import way
from bubble_pop.view.field.frame import SLOT_AT
from tests.rig import Encoder, Keys, Mouse, Pad, Stick, Touch
from tests.scenes.test_campaign import TWO_SHOTS, choose_stop, lose, unlock, win

RESCUE, PUZZLE, TOWER, BOSS = 124, 122, 123, 130


def on_the_map(rig, upto):
    unlock(rig, upto)
    for act in range(len(campaign_route.CHAPTERS)):
        rig.flow.learn(f"story {act}")
    rig.stack.show(rig.flow.mode_menu("campaign"))
    rig.settle()
    return rig.scene


def test_the_way_between_two_stops_goes_by_the_fork():
    assert way(129, 12) == [128, 11, 125, 12]
    assert way(12, 10) == [125, 11, 10]
    assert way(11, 11) == []


def test_the_stick_walks_from_one_chapter_into_the_next_and_reaches_the_buttons(rig):
    world, stick = on_the_map(rig, BOSS), Stick(rig)
    stick.tap("up")
    assert (world.trail.cursor, world.backdrop()) == (21, "2")
    stick.tap("right")
    stick.pick("Wardrobe")
    assert rig.heading == "Wardrobe"


def test_a_swipe_turns_the_chapter_and_the_wheel_walks_and_neither_starts_a_level(rig):
    world, touch = on_the_map(rig, 12), Touch(rig)
    x, y = world.trail.spot_of(12)
    for begin, end, chosen in ((x, x - 120, 21), (x - 120, x, 12)):
        touch.send("press", (begin, y))
        touch.send("release", (end, y))
        assert (rig.scene, world.trail.cursor) == (world, chosen)
    rig.post(pygame.MOUSEWHEEL, x=0, y=1)
    rig.wait()
    assert world.trail.cursor == 125


def test_a_side_path_says_what_it_takes(rig):
    on_the_map(rig, 12)
    choose_stop(Mouse(rig), 128)
    assert rig.stage.notices.showing == "Opens at 30 stars"


def test_after_three_failures_a_level_can_be_passed_by_and_come_back_to(rig):
    on_the_map(rig, 4)
    rig.play(campaign_levels.level(4))
    keys = Keys(rig)
    for label in ("Try again", "Try again", "Pass it by"):
        lose(rig)
        keys.pick(label)
    assert rig.match.setup.number == PUZZLE
    assert rig.stage.profile.progress.value.reached == PUZZLE
    win(rig)
    progress = rig.stage.profile.progress.value
    assert (progress.reached, 4 in progress.open, progress.of(4).cleared) == (5, True, False)


@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad, Stick])
def test_undo_with_each_device_and_three_dead_ends_let_a_puzzle_be_passed(rig, device):
    on_the_map(rig, PUZZLE)
    hands, play = device(rig), rig.play(campaign_levels.level(PUZZLE))
    for _ in range(4):
        hands.shoot(0)
        rig.land()
        if not play.match.field.launcher.in_hand:
            assert play.caption()[0] == "No more shots!"
            hands.shoot(0)
            hands.click(hands.on_field(*SLOT_AT)) if isinstance(hands, Mouse) else hands.tap("down")
            assert play.match.field.shots == 1
    hands.pause()
    hands.pick("Pass it by")
    assert (rig.match.setup.number, 5 in rig.stage.profile.progress.value.open) == (5, True)


def test_the_lesson_of_undo_offers_it_and_does_not_order_it(rig):
    rig.flow.learn("aim")
    play = rig.play(campaign_levels.level(PUZZLE))
    Mouse(rig).shoot(0)
    rig.land()
    assert play.caption() == ["Wrong shot?", "Right-click to undo"]


@pytest.mark.parametrize("number", [RESCUE, PUZZLE, TOWER, BOSS])
def test_each_goal_has_its_lesson_and_resumes_after_a_kill(boot, number):
    rig = boot()
    for lesson in ("aim", "fire"):
        rig.flow.learn(lesson)
    play = rig.play(campaign_levels.level(number))
    words = {RESCUE: "firefly", PUZZLE: "trap", TOWER: "foot", BOSS: "boss"}
    assert words[number] in play.caption()[0]
    driver.shoot_until(rig.flow, play, lambda: play.match.field.shots == 2, 300)
    before = play.match.result(), getattr(play.match.goal, "threat", None)
    rig = boot()
    Keys(rig).pick("Continue")
    assert (rig.match.result(), getattr(rig.match.goal, "threat", None)) == before


@pytest.mark.parametrize("number", [RESCUE, PUZZLE, TOWER, 140])
def test_a_replay_of_each_goal_can_be_stepped_through(rig, number):
    rig.flow.watching.open(replay := campaign_levels.solution(number))
    if work := rig.flow.reviews.work_for(replay):
        work.advance(60)  # or its marks could join the timeline between two pictures
    rig.settle()
    keys, pictures = Keys(rig), []
    for action in ("left", "left", "right", "right", "left"):
        keys.tap(action)
        pictures.append(rig.picture())
    assert (pictures[2] == pictures[4]).all()
    assert (pictures[2] != pictures[3]).any()


def test_the_end_of_a_side_path_leads_to_no_locked_level(rig):
    on_the_map(rig, 30)
    for number in campaign_route.PATH[: campaign_route.PATH.index(30)]:
        three = partial(Progress.raised, number=number, new=Standing(True, 3))
        rig.stage.profile.progress.change(str(number), three)
    rig.play(campaign_levels.level(139))
    win(rig)
    Keys(rig).pick("Next level")
    assert rig.match.setup.number == 30


def test_restarting_a_puzzle_keeps_its_dead_ends(rig):
    on_the_map(rig, PUZZLE)
    keys = Keys(rig)
    play = rig.play(campaign_levels.level(PUZZLE))
    driver.shoot_until(rig.flow, play, lambda: play.match.failures, 0)
    keys.pause()
    keys.pick("Restart")
    assert (rig.match.moves, rig.stage.profile.progress.value.of(PUZZLE).failures) == ([], 1)


def test_a_double_click_on_keep_it_does_not_delete(rig, tmp_path):
    (tmp_path / "gift.txt").write_text("11.......")
    rig.flow.open_file(tmp_path / "gift.txt")
    rig.settle()
    spot = rig.widget("Keep it").box.center
    for _ in range(2):
        Mouse(rig).click(spot)
        rig.wait(12)
    assert len(rig.stage.profile.own_levels.files()) == 1


def test_the_boss_survives_a_change_of_the_top_row(rig):
    sketch = rig.flow.editing.editor(None, campaign_levels.level(140)).sketch
    for width in (8, 9):
        sketch.set_top(width)
        assert middle_of(sketch.board())


def test_a_boss_keeps_its_voice_through_another_match_and_a_new_theme(rig):
    rig.flow.play(campaign_levels.level(BOSS))
    rig.flow.open_file(campaign_levels.file(1).with_suffix(".json"))
    rig.stage.choose("theme", "candy")
    pygame.mixer.stop()
    rig.stage.speaker.play("dawdle-hello")
    assert pygame.Channel(1).get_busy()


def test_the_view_pans_down_a_tower_before_its_clock_starts(rig):
    rig.flow.play(campaign_levels.level(TOWER))
    play, pans = rig.scene, []
    while play.part(TitleCards).showing:
        assert play.match.tick == 0
        pans += [pan] if (pan := play.views[0].cluster.pan) else []
        rig.wait()
    assert (pans[0], pans == sorted(pans, reverse=True), len(set(pans)) > 50) == (1, True, True)
    assert play.views[0].cluster.pan == 0


def test_a_cabinet_plays_on_through_the_goals_without_the_story(boot):
    rig = boot(cabinet=True)
    hands = Encoder(rig)
    hands.tap("start")
    rig.flow.credit.start(campaign_levels.level(3))
    rig.until_go()
    for number in (121, 4, PUZZLE, 5):
        win(rig)
        hands.pick("Next level")
        assert rig.match.setup.number == number


def test_a_chapters_story_is_told_once(rig):
    unlock(rig, BOSS)
    keys = Keys(rig)
    for told in (True, False):
        rig.play(campaign_levels.level(BOSS))
        win(rig)
        keys.pick("Next level")
        assert isinstance(rig.scene, Story) == told
        if told:
            keys.tap("back")
        assert rig.match.setup.number == 21


def test_only_what_is_unlocked_is_worn_and_it_shows_in_play(boot):
    rig = boot()
    rig.play(Setup("tulip"))
    bare = rig.picture()
    on_the_map(rig, 10)
    keys = Keys(rig)
    keys.tap("right")
    keys.pick("Wardrobe")
    for action in ("right", "fire", "right", "fire", "down", "down", "fire"):
        keys.tap(action)
    rig = boot()
    assert (rig.stage.options.hat, rig.stage.options.launcher) == ("bow", "usual")
    rig.play(Setup("tulip"))
    _, changed = np.nonzero((rig.picture() != bare).any(axis=2))
    assert changed.min() > rig.scene.layout.places[0].at(0, 11)[1]


def test_an_award_is_kept_and_told_but_not_for_ones_own_level(boot):
    rig = boot()
    for level in (
        dataclasses.replace(campaign_levels.level(2), number=0),
        campaign_levels.level(2),
    ):
        assert rig.stage.profile.awards.value == {}
        play = rig.play(level)
        for _, command in campaign_levels.solution(2).moves:
            play.runner.send(command)
            rig.land()
    rig.until(lambda: rig.scene is not play)
    assert any("New award: Long Drop" in line for line in describe(rig.scene).lines)
    assert "long drop" in boot().stage.profile.awards.value


@pytest.mark.parametrize("size", [(360, 640), (640, 480)])
def test_a_notice_does_not_hide_the_heading_of_the_results(boot, size):
    rig = boot(size=size, reduced_motion=True)
    play = rig.play(campaign_levels.level(2))
    for _, command in campaign_levels.solution(2).moves:
        play.runner.send(command)
        rig.land()
    rig.until(lambda: rig.scene is not play)
    rig.stage.tell("The seed is on the clipboard.")
    rig.settle()
    told = rig.picture()
    rig.until(lambda: not rig.stage.notices.showing)
    covered = (told != rig.picture()).any(axis=(0, 2)).nonzero()[0]
    assert covered.min() > rig.scene.card.rows[-1].centery


def test_the_stored_solutions_earn_the_awards_of_the_campaign():
    earned = set()
    for number in campaign_route.NUMBERS:
        match = start(campaign_levels.level(number))
        judge = Judge(match)
        for _, command in campaign_levels.solution(number).moves:
            earned |= {*judge.earned(match.send(command)), *judge.earned(match.settle())}
    assert earned >= {
        *("long drop", "landslide", "big bunch", "on a roll", "unstoppable", "bank job"),
        *("trick shot", "fireworks", "flawless", "eagle", "sprinter", "jailbreak"),
        *("first thought", "express lift", "haymaker", "spoilsport"),
    }
    assert not earned & {"marathon", "dominoes", "giant killer", "six of the best"}


def test_a_fast_drag_paints_every_cell_on_its_way(boot):
    rig = boot(size=(640, 480))
    mouse = Mouse(rig)
    mouse.pick("Create")
    mouse.pick("New level")
    rig.settle()
    editor = rig.scene
    for phase, cell in (("press", 0), ("move", 8), ("release", 40)):
        mouse.send(phase, editor.grid.spot_of(cell))
    assert editor.sketch.draft.rows == ("1" * 9, ".......1", ".......1.", "......1.", "......1..")
    mouse.pick("Undo")
    assert not editor.sketch.board().count()


@pytest.mark.parametrize("goal", ["rescue", "puzzle", "tower", "boss"])
def test_the_editor_makes_and_proves_each_goal(boot, goal):
    rig = boot(size=(640, 480))
    keys, mouse = Keys(rig), Mouse(rig)
    mouse.pick("Create")
    mouse.pick("New level")
    editor, sketch = rig.scene, rig.scene.sketch
    mouse.pick("Details")
    box = rig.widget(goal.title()).box
    mouse.pick(goal.title())
    assert (sketch.draft.goal, rig.widget(goal.title()).box) == (goal, box)
    if goal == "puzzle":
        mouse.pick("Bubble 1.")
    mouse.pick("OK")
    editor.focus_on(editor.grid)
    keys.tap("left")
    down = {"rescue": "o", "puzzle": "", "tower": "1" * 14, "boss": "..@"}[goal]
    for symbol in "11" + down:
        keys.type(symbol)
        keys.tap("down")
    mouse.pick("Prove it")
    rig.until(lambda: sketch.draft.par)
    mouse.pick("Save")
    (level,) = map(level_file.load, rig.stage.profile.own_levels.files())
    assert (level.goal, level.par, len(level.rows)) == (
        goal,
        sketch.draft.par,
        2 + len(down) + (goal == "boss"),
    )


@pytest.mark.parametrize("device", [Keys, Touch, Stick])
def test_my_levels_are_renamed_copied_shared_deleted_and_brought_back(rig, device, monkeypatch):
    hands, own_levels, opened = device(rig), rig.stage.profile.own_levels, []
    monkeypatch.setattr(sdl, "open_url", opened.append)
    file = own_levels.save(None, TWO_SHOTS)
    file.write_text("# a note\n" + file.read_text())

    def pick(*labels):
        for label in labels:
            hands.pick(label)
        return [level_file.load(file).name for file in own_levels.files()]

    pick("Create", "Open folder", "Pair", "Rename")
    Keys(rig).type("Duo #1 # x")
    assert pick("Save", "Duplicate") == ["Copy of Duo #1 # x", "Duo #1 # x"]
    assert all("# a note" in file.read_text() for file in own_levels.files())
    assert pick("Copy code", "Delete") == ["Duo #1 # x"]
    assert len(pick("Undo delete")) == len(pick("Paste code")) == 2  # it is there already
    assert len(pick("Delete", "Paste code", "Play")) == 2
    assert rig.match.setup == Level("a", "Copy of Duo #1 # x", TWO_SHOTS.rows, par=1)
    assert opened == [own_levels.path.as_uri()]


def test_a_damaged_code_is_told_and_saves_nothing(rig):
    pygame.scrap.put_text("POP1-AAAABBBBCCCC")
    for label in ("Create", "Paste code"):
        Keys(rig).pick(label)
    assert "damaged" in rig.stage.notices.showing
    assert rig.stage.profile.own_levels.files() == []
