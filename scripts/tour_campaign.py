"""The part of the tour that goes through the campaign, its goals and the editor."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from driver import fire, pick, playing, press, shoot_until, to_results, wait

from bubble_pop.content import campaign_route
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.language.words import _
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.match import ASSISTED
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.scenes.campaign.map.world import WorldMap
from bubble_pop.scenes.ending import campaign_ending
from bubble_pop.scenes.match.boss_moments import DEFEAT, RAGE, BossMoments
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menus.help import Specials
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.storage.my_levels import Claim, Draft
from bubble_pop.storage.records import Best

LOST_RUN = "000001-campaign-0a1b2c"  # the name of a replay that is not there
SHOWCASE = Level(
    "show", "Showcase", ("112233445", "66778x12", "3z2214455", "..4b45*5", "...x.6..."), par=9
)


def _make(play: MatchScene, move: Command) -> None:
    fire(play, move.aim) if move.verb == FIRE else play.runner.send(move)


def follow_the_solution(flow: Flow, number: int, shots: int) -> None:
    play = playing(flow, campaign_levels.level(number))
    for _tick, command in campaign_levels.solution(number).moves:
        if play.match.field.shots < shots:
            _make(play, command)
        while play.match.flying:
            flow.tick()


def aftermath(flow: Flow, number: int, shots: int) -> Iterator[None]:
    """What follows that shot of a level's solution."""
    follow_the_solution(flow, number, shots)
    for _each in range(16):
        yield
        wait(flow, 6)


def journey(flow: Laptop) -> Iterator[str]:
    flow.go_home()
    for number in campaign_route.PATH[: campaign_route.PATH.index(50)]:
        new = Standing(True, 1 + number * 7 % 3, 0)
        flow.stage.profile.progress.change(
            str(number), partial(Progress.raised, number=number, new=new)
        )
    pick(flow, "Campaign")
    yield "campaign-map"
    world = flow.stack.scene
    assert isinstance(world, WorldMap)
    world.choose(148)
    wait(flow, 70)
    yield "campaign-map-side"
    records = flow.stage.profile.records
    before = records.value.bests
    bests = before | {
        campaign_levels.level(number).key + ASSISTED * helped: Best(23450, "", LOST_RUN, helped)
        for number, helped in ((130, False), (133, False), (133, True))
    }
    records.change("bests", lambda old: replace(old, bests=bests))
    for name, number in (("boss", 130), ("tower", 133)):
        world.choose(number)
        wait(flow)
        yield f"campaign-map-{name}"
    records.change("bests", lambda old: replace(old, bests=before))
    world.choose(50)
    pick(flow, "Story")
    yield "campaign-story"
    pick(flow, "Next")
    yield "campaign-story-on"
    pick(flow, "Next")
    pick(flow, "Wardrobe")
    for action in ("right", "fire", "down", "down", "right", "right"):
        press(flow, action)
    yield "campaign-wardrobe"
    flow.stage.choose("hat", "usual")


def specials(flow: Laptop) -> Iterator[str]:
    play = playing(flow, SHOWCASE)
    press(flow, "hint")
    press(flow, "hint")
    wait(flow, 90)
    yield "campaign-hint"
    for name, aim in (("lightning", -250), ("bomb", 0), ("star", 190)):
        play = playing(flow, SHOWCASE)
        shoot_until(flow, play, lambda: playing(flow).match.field.shots, aim)
        wait(flow, 9)
        yield f"campaign-{name}"
    play = playing(flow, campaign_levels.level(1))
    shoot_until(flow, play, lambda: False)
    to_results(flow)
    yield "campaign-results"
    for name, scene in (
        ("specials", Specials(flow.stage)),
        ("campaign-ending", campaign_ending(flow.stage)),
    ):
        flow.stack.show(scene)
        wait(flow)
        yield name


def up_to(flow: Flow, number: int, kind: str) -> BossMoments:
    """A boss's solution, as far as the start of its first rage or its defeat."""
    play = playing(flow, campaign_levels.level(number))
    moments, moves = play.part(BossMoments), iter(campaign_levels.solution(number).moves)
    while not (moments.moment and moments.moment.kind == kind):
        if play.match.ready() and not play.match.over:
            if play.held:
                moments.interrupt()
            _make(play, next(moves).command)
        flow.tick()
    return moments


def kings_moment(flow: Flow, kind: str) -> Iterator[None]:
    moment = up_to(flow, 180, kind).moment
    for _each in range(16):
        wait(flow, moment.ticks // 16 if moment else 0)
        yield


def _bosses(flow: Laptop) -> Iterator[str]:
    flow.restart(campaign_levels.level(180))
    wait(flow, 130)
    yield "goal-boss-entrance"
    follow_the_solution(flow, 180, 3)
    wait(flow, 70)
    yield "goal-boss"
    up_to(flow, 180, RAGE)
    wait(flow, 125)
    yield "goal-boss-rage"
    wait(flow, 60)
    yield "goal-boss-enraged"
    up_to(flow, 180, DEFEAT)
    wait(flow, 440)
    yield "goal-boss-finale"
    up_to(flow, 130, DEFEAT)
    wait(flow, 150)
    yield "goal-boss-defeat"
    to_results(flow, 400)
    yield "goal-boss-results"


def goals(flow: Laptop) -> Iterator[str]:
    for name, number, shots in (("rescue", 127, 1), ("puzzle", 138, 0), ("tower", 133, 2)):
        follow_the_solution(flow, number, shots)
        wait(flow, 40)
        yield f"goal-{name}"
    flow.restart(campaign_levels.level(133))
    wait(flow, 80)
    yield "goal-tower-survey"
    play = playing(flow, campaign_levels.level(122))
    shoot_until(flow, play, lambda: not play.match.allows(FIRE), 0)
    wait(flow, 60)
    yield "goal-puzzle-dead-end"
    yield from _bosses(flow)
    flow.go_home()
    for label in ("Records", "Awards"):
        pick(flow, label)
    yield "awards"


def making(flow: Laptop) -> Iterator[str]:
    flow.my_levels.open()
    wait(flow)
    yield "my-levels-none"
    pick(flow, "New level")
    yield "editor-new"
    flow.go_home()
    own_levels = flow.stage.profile.own_levels
    own_levels.save(None, SHOWCASE)
    for number, name in ((133, "Otter"), (150, "Panda")):
        level = replace(campaign_levels.level(number), name=name)
        own_levels.save(own_levels.path / f"then-{number}.txt", level)  # after it on the shelf
    flow.my_levels.open()
    wait(flow)
    pick(flow, SHOWCASE.name)
    yield "my-level"
    for label in ("Duplicate", "Delete"):
        pick(flow, label)
    wait(flow, 500)
    yield "my-levels"
    pick(flow, SHOWCASE.name)
    pick(flow, "Edit")
    pick(flow, "Share")
    yield "editor-share"
    flow.stack.pop()
    pick(flow, "Mirror")
    editor = flow.stack.scene
    assert isinstance(editor, Editor)
    editor.sketch.paint(78, 2, mirrored=True)
    press(flow, "left")
    yield "editor"
    for number in (133, 150, 138):
        level = campaign_levels.level(number)
        editor.sketch.change(rows=level.rows, **level.terms)
        flow.stage.arrange()
        yield f"editor-{level.goal}"
        pick(flow, "Details")
        yield f"editor-{level.goal}-details"
        flow.stack.pop()
    editor.sketch.change(goal="clear")
    pick(flow, "Clear the grid")
    editor.sketch.paint(4, 2, mirrored=False)
    wait(flow, 300)
    for label, name in (("Save as", "editor-save-as"), ("Save", "editor-replace")):
        pick(flow, label)
        yield name
        flow.stack.pop()
    for level in (campaign_levels.level(150), SHOWCASE):
        own_levels.keep(None, Draft.of(level), Claim.on(None))
    pick(flow, "New")
    yield "editor-drafts"
    flow.quitting.ask(_("Cannot save ({cause}).", cause="No space left on device"))
    wait(flow)
    yield "quit-unsaved"
