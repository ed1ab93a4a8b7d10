"""Sending a challenge or a level, opening one, and playing against its ghost."""

import pytest
import zxingcpp
from driver import fire, pick, shoot_until, to_results, wait
from tour_campaign import SHOWCASE

from bubble_pop.backend.pygame import system
from bubble_pop.cli import main, window
from bubble_pop.rules import Setup, start
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.follower import Follower
from bubble_pop.scenes.match.hint import Hint
from bubble_pop.storage import campaign_levels, challenge_codes, level_codes
from tests.rig import TULIP, Keys, OneKey, Pad, Touch

SITE = "https://example.org/bubbles/"


def code_of(setup=TULIP, aims=(314, -313, 210)):
    match = start(setup)
    for aim in aims:
        match.shoot(aim)
    return challenge_codes.to_code(Replay.of(match))


def picks(rig, *labels):
    for label in labels:
        pick(rig.flow, label)


def shoot(rig, aim):
    fire(rig.scene, aim)
    while rig.match.flying:
        rig.flow.tick()


def end_a_run(rig, setup):
    play = rig.skip_lessons().play(setup)
    shoot(rig, 100)
    play.end()
    return play.match


@pytest.mark.parametrize("setup", [TULIP, EndlessSetup("fern"), campaign_levels.level(1)])
def test_every_solo_result_and_its_replay_can_be_sent(rig, setup):
    match = end_a_run(rig, setup)
    picks(rig, "More…", "Challenge a friend", "Copy code")
    code = system.paste()
    assert challenge_codes.from_code(code).match.result() == match.result()
    system.copy("")
    picks(rig, "Back", "Back", "Watch")
    Keys(rig).tap("back")
    picks(rig, "Challenge a friend", "Copy code")
    assert system.paste() == code


def test_a_given_site_makes_links_and_no_link_replaces_it(boot):
    rig = boot()
    end_a_run(rig, TULIP)
    picks(rig, "More…", "Challenge a friend", "Make a link")
    Keys(rig).type("not a site")
    picks(rig, "Save")
    assert "looks like" in rig.stage.notices.showing
    system.copy("example.org/bubbles/")
    picks(rig, "Paste", "Save", "Copy link")
    assert system.paste().startswith(f"{SITE}#challenge=POPC1-")
    (seen,) = zxingcpp.read_barcodes(rig.picture().swapaxes(0, 1).copy())
    assert seen.text == system.paste()
    rig.flow.open_code(f"http://other.test/#challenge={code_of()}")
    assert boot().flow.sharing.site() == SITE


def test_a_browser_links_to_its_own_page(browser, rig, monkeypatch):
    monkeypatch.setattr(system, "address", lambda: f"{SITE}?from=chat#level=POP1")
    rig.flow.open_code(f"http://other.test/#challenge={code_of()}")
    rig.flow.editing.share(SHOWCASE)
    picks(rig, "Copy link")
    assert system.paste() == f"{SITE}#level={level_codes.to_code(SHOWCASE)}"
    assert "Change site" not in [widget.label for widget in rig.scene.widgets]


def test_the_ghost_keeps_step_and_the_result_is_sent_back(rig):
    system.copy(f"Beat this: {SITE}#challenge={code_of()}")
    picks(rig.skip_lessons(), "Versus", "Challenge")
    assert "Shots: 3" in describe(rig.scene).lines
    picks(rig, "Play")
    ghost, shown = rig.scene.part(Follower), []
    for aim in (314, -313, 210, 0):
        shown.append(ghost.step.field.shots)
        shoot(rig, aim)
        wait(rig.flow, 40)
    assert [*shown, ghost.step.field.shots] == [0, 1, 2, 3, 3]
    shoot_until(rig.flow, rig.scene, lambda: rig.match.field.score > ghost.step.field.score)
    mine = rig.match
    rig.scene.end()
    assert rig.heading == "You win!"
    assert "Neither of you cleared it, so the higher score wins." in describe(rig.scene).lines
    picks(rig, "Send back", "Copy link")
    assert system.paste().startswith(SITE)
    assert challenge_codes.from_code(system.paste()).match.result() == mine.result()
    picks(rig, "Back", "Try again")
    assert (rig.match.setup, rig.scene.part(Follower).step.field.shots) == (TULIP, 0)


@pytest.mark.slow
@pytest.mark.parametrize("device", [Touch, Pad, OneKey])
def test_from_the_home_through_a_challenge_and_its_answer_and_back(boot, device):
    rig = boot(one_switch="fast") if device is OneKey else boot()
    hands = device(rig)
    system.copy(code_of())
    for label in ("Versus", "Challenge", "Play"):
        hands.pick(label)
    rig.until_go()
    hands.shoot(314)
    rig.land()
    mine = rig.match
    assert mine.field.shots == rig.scene.part(Follower).step.field.shots == 1
    hands.pause()
    for label in ("End run", "Send back", "Copy code", "Back", "Home"):
        hands.pick(label)
    assert challenge_codes.from_code(system.paste()).match.result() == mine.result()
    assert rig.widget("Versus")


@pytest.mark.parametrize("size", [(360, 640), (640, 480)])
@pytest.mark.parametrize(("number", "count"), [(1, "0 fired"), (132, "shots left")])
def test_a_level_promises_no_stars(boot, size, number, count):
    rig = boot(size=size).skip_lessons()
    rig.flow.open_code(code_of(campaign_levels.level(number), [0]))
    picks(rig, "Play")
    rig.until_go()
    said = " ".join(describe(rig.scene).lines)
    assert "star" not in said
    assert count in said
    rig.scene.interrupt()
    assert (rig.widget("Hint").label, rig.stack.under.part(Hint).cost) == ("Hint", "")


def test_a_challenge_unlocks_nothing_and_leaves_the_unfinished_run(boot):
    rig, solution = boot().skip_lessons(), campaign_levels.solution(1)
    rig.play(campaign_levels.level(1))
    shoot(rig, 600)
    rig.flow.open_code(challenge_codes.to_code(solution))
    save = rig.stage.profile.saves.save_of("campaign")
    picks(rig, "Play")
    rig.until_go()
    shoot_until(rig.flow, rig.scene, lambda: False)
    assert rig.match.outcome == "cleared"
    to_results(rig.flow, 1)
    profile = boot().stage.profile
    assert save and profile.saves.save() == save
    assert len(profile.saves.names()) == 2
    assert not (
        profile.progress.value.levels or profile.records.value.bests or profile.awards.value
    )


def test_a_challenge_that_was_left_goes_on_when_it_is_opened_again(boot):
    rig = boot().skip_lessons()
    rig.flow.open_code(code_of())
    picks(rig, "Play")
    shoot(rig, 0)
    rig = boot().skip_lessons()
    assert rig.scene.focused.label == "Play"
    rig.flow.open_code(code_of())
    picks(rig, "Continue", "Resume")
    assert rig.match.field.shots == rig.scene.part(Follower).step.field.shots == 1


def test_a_links_contents_stay_text_and_a_bad_one_changes_nothing(rig):
    play = rig.play()
    rig.flow.open_code(f"{SITE}#challenge={code_of()[:30]}")
    rig.wait()
    assert (rig.scene, rig.flow.sharing.site()) == (play, "")
    assert "damaged" in rig.stage.notices.showing
    rig.flow.open_code(code_of(Setup("{0.__class__} <b>\x00\n\u202e")))
    picks(rig, "Play")
    assert rig.picture().any() and rig.playing


def test_a_level_from_a_link_is_kept_only_if_asked(rig):
    rig.flow.open_code(f"#level={level_codes.to_code(SHOWCASE)}")
    assert (rig.heading, rig.stage.profile.own_levels.files()) == (SHOWCASE.name, [])
    picks(rig, "Keep it")
    assert len(rig.stage.profile.own_levels.files()) == 1


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        (code_of(), "A challenge!"),
        (f"{SITE}#challenge={code_of()}", "A challenge!"),
        (f"{SITE}#level={level_codes.to_code(SHOWCASE)}", SHOWCASE.name),
        (level_codes.to_code(SHOWCASE).lower(), SHOWCASE.name),
    ],
)
def test_the_command_line_opens_a_code_or_a_link(rig, monkeypatch, text, heading):
    monkeypatch.setattr(window, "play", lambda kind, args, begin: begin(rig.flow) or 0)
    assert (main([text, "--mute"]), rig.heading) == (0, heading)
    picks(rig, "Back")
    assert rig.scene.focused.label == "Play"


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([code_of()[:30]], "damaged"),
        ([code_of().replace("POPC1", "POPC7")], "newer"),
        ([SITE], "no challenge or level"),
        ([code_of(), "--cabinet"], "together with --cabinet"),
        (["pop1-missing.txt"], "pop1-missing.txt"),
    ],
)
def test_and_refuses_a_bad_one_in_a_line(capsys, argv, cause):
    assert main(argv) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), cause in error) == ("", 1, True)
