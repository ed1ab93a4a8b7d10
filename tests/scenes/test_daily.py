"""The Daily's par, medals, first attempt, past days and Share."""

import datetime
from dataclasses import replace

import pygame
import pytest
from driver import shoot_until, to_results

from bubble_pop.flow.laptop.daily import open_calendar
from bubble_pop.rules import Setup, start
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes import daily_par
from bubble_pop.scenes.description import describe
from bubble_pop.storage import challenge_codes, records, replay_file
from bubble_pop.storage.dailies import ABANDONED, Attempt, Day
from tests.rig import Keys, Mouse, Pad, Touch

TODAY, YESTERDAY, BEFORE = "2026-03-04", "2026-03-03", "2026-03-02"
PAR = 40


@pytest.fixture(autouse=True)
def _quick_par(monkeypatch):
    def search(setup):
        yield
        return PAR

    monkeypatch.setattr(replay_file, "today", lambda: TODAY)
    monkeypatch.setattr("bubble_pop.bot.par.search", search)
    monkeypatch.setattr(daily_par, "_search_for", daily_par._Search)


def shoot(rig, shots, date=None):
    scene = rig.skip_lessons().play(records.daily(date)) if date else rig.scene
    until = scene.match.field.shots + shots
    shoot_until(rig.flow, scene, lambda: scene.match.field.shots >= until)


def pick(hands, *labels):
    for label in labels:
        hands.pick(label)


def kept(rig, date=TODAY):
    return rig.stage.profile.dailies.value.get(date)


def said(rig):
    return " | ".join(describe(rig.scene).lines)


def values(rig):
    return {control.name: control.value for control in describe(rig.scene).controls}


def test_a_clear_earns_a_medal_that_is_shown_kept_and_shared(boot):
    rig = boot()
    shoot(rig, 2, TODAY)
    assert f"2 shots · par {PAR}" in said(rig)
    assert f"Gold medal: within {PAR} shots" in said(rig)
    shoot(rig, 99)
    to_results(rig.flow)
    field = rig.match.field
    assert (rig.heading, f"Par: {PAR}" in said(rig)) == ("Gold medal!", True)
    rig.widget("Share").activate()
    title, result, row = (shared := pygame.scrap.get_text()).splitlines()
    assert title == f"Bubble Pop Daily {TODAY}"
    shots = f"{field.shots} shots · par {PAR}"
    assert result == f"🥇 Gold medal · {shots} · First attempt · 1 day in a row"
    assert (len(row), set(row)) == (field.shots, set("⬜🟩🟨"))

    rig = boot()
    pygame.scrap.put_text("other")
    open_calendar(rig.flow)
    rig.widget("Share").activate()
    assert pygame.scrap.get_text() == shared
    assert values(rig)["Mar 4, 2026"] == f"Gold medal · {shots}"


@pytest.mark.parametrize(("shots", "first"), [(0, True), (1, False)])
def test_a_restart_uses_up_the_first_attempt_only_after_a_shot(rig, shots, first):
    shoot(rig, shots, TODAY)
    Keys(rig).pause()
    Keys(rig).pick("Restart")
    shoot(rig, 1)  # the very same shot
    rig.scene.end()
    day = kept(rig)
    assert day.first == day.best if first else day.first.outcome == ABANDONED
    rig.widget("Share").activate()
    assert ("First attempt" in pygame.scrap.get_text()) == first


@pytest.mark.slow
def test_the_first_attempt_outlasts_a_break_and_stays_beside_a_better_one(boot):
    shoot(boot(), 2, TODAY)
    rig = boot()
    pick(Mouse(rig), "Continue", "Resume")
    shoot(rig, 1)
    rig.scene.end()
    first = kept(rig).first
    assert (first.outcome, first.shots, len(first.row)) == ("ended", 3, 3)
    shoot(rig, 99, TODAY)
    assert (kept(rig).first, kept(rig).best.outcome, kept(rig).par) == (first, "cleared", PAR)


def test_a_run_that_was_given_up_is_not_the_first_attempt_when_continued(rig):
    shoot(rig, 1, TODAY)
    name = rig.stage.profile.playing.name
    shoot(rig, 1, TODAY)
    rig.flow.resume(name)
    assert not rig.stack.under.hud.stakes.first_attempt


def test_an_assisted_run_is_marked(boot):
    rig = boot(relaxed=True)
    shoot(rig, 1, TODAY)
    rig.scene.end()
    rig.widget("Share").activate()
    assert kept(rig).first.assisted and "Assisted" in pygame.scrap.get_text()


def test_a_par_that_comes_after_the_run_has_ended_is_shown_and_stored(rig, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(daily_par.DailyPar, "tick", lambda self, budget: None)
        shoot(rig, 1, TODAY)
        rig.scene.end()
        assert kept(rig).par == 0
    rig.wait(3)
    assert (kept(rig).par, f"Par: {PAR}" in said(rig)) == (PAR, True)


@pytest.mark.parametrize(("shots_before", "shown"), [(0, "Challenge"), (1, "Abandoned")])
def test_a_challenge_on_its_field_uses_up_the_first_attempt(boot, shots_before, shown):
    rig, theirs = boot(), start(records.daily(TODAY))
    theirs.shoot(0)
    shoot(rig, shots_before, TODAY)
    before = kept(rig)
    rig.flow.open_code(challenge_codes.to_code(Replay.of(theirs)))
    rig.wait()
    assert "first attempt" in rig.stage.notices.showing
    rig.widget("Play").activate()
    rig.until_go()
    assert kept(rig) == before
    shoot(rig, 1)
    rig.scene.end()
    rig = boot()
    assert (kept(rig).best, rig.stage.profile.records.value.daily) == (Attempt(), {})
    open_calendar(rig.flow)
    assert shown in said(rig)
    shoot(rig, 1, TODAY)
    assert not rig.scene.hud.stakes.first_attempt


def test_a_stored_par_is_never_worked_out_again(rig):
    rig.stage.profile.dailies.change("test", lambda old: {TODAY: Day(23)})
    shoot(rig, 1, TODAY)
    assert ("par 23" in said(rig), kept(rig).par) == (True, 23)


@pytest.mark.slow
@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad])
def test_a_past_day_is_chosen_on_the_calendar(rig, device):
    open_calendar(rig.flow)
    pick(device(rig), "2", "Play this day")
    assert (rig.match.setup, rig.scene.hud.about()[0]) == (records.daily(BEFORE), "Daily")


def test_and_with_one_switch_which_need_not_wait_for_every_day(boot):
    rig = boot(one_switch="fast")
    open_calendar(rig.flow)
    for name in ("Previous month", "Previous day", "Play this day"):
        for _ in range(7):
            if name not in (rig.scene.focused.name, rig.scene.focused.label):
                rig.scene.scan()
        rig.scene.focused.activate()
    assert rig.match.setup == records.daily("2026-02-27")


def test_future_days_are_shut(boot):
    rig = boot(one_switch="fast")
    open_calendar(rig.flow)
    for name in ("Next day", "Next month"):
        next(widget for widget in rig.scene.widgets if widget.name == name).activate()
    assert rig.scene.date == TODAY
    assert [widget.label for widget in rig.scene.widgets if widget.label.isdigit()] == [*"1234"]
    rig.play(records.daily("2026-03-05"))
    assert not rig.scene.hud.stakes.daily


@pytest.mark.slow
def test_a_past_day_mends_no_streak_and_displaces_no_save(rig):
    profile = rig.stage.profile
    shoot(rig, 1, BEFORE)
    rig.flow.play(Setup("tulip"), [])
    shoot(rig, 1)
    shoot(rig, 2, TODAY)
    saves = [profile.saves.save_of(kind) for kind in ("classic", "daily")]
    shoot(rig, 1, YESTERDAY)
    Keys(rig).pause()
    pick(Keys(rig), "Restart")
    shoot(rig, 1)
    rig.scene.end()
    assert (profile.records.value.daily, kept(rig, YESTERDAY).best.late) == ({}, True)
    assert all(saves) and [profile.saves.save_of(kind) for kind in ("classic", "daily")] == saves
    pick(Mouse(rig), "Share", "Home", "Continue")
    assert "Played later" in pygame.scrap.get_text()
    assert (rig.match.setup.seed, rig.match.field.shots) == (TODAY, 2)


def test_a_daily_of_an_earlier_release_shows_and_has_had_its_first_attempt(rig):
    old = {TODAY: records.Best(1230, "", "000001-classic-abcdef")}
    rig.stage.profile.records.change("test", lambda kept: replace(kept, daily=old))
    open_calendar(rig.flow)
    rig.widget("Share").activate()
    assert values(rig)["Mar 4, 2026"] == "1,230 points"
    assert pygame.scrap.get_text() == f"Bubble Pop Daily {TODAY} · 1,230 points · 1 day in a row"
    shoot(rig, 1, TODAY)
    rig.scene.end()
    assert kept(rig).first == Attempt()


@pytest.mark.parametrize("size", [(360, 640), (640, 480), (640, 640)])
def test_a_month_of_six_weeks_is_large_enough_to_press(boot, size):
    rig = boot(size=size)
    open_calendar(rig.flow)
    rig.scene._choose(datetime.date(2025, 8, 31))
    assert "Best attempt" in said(rig)
    assert min(min(widget.box.size) for widget in rig.scene.widgets) >= 44
