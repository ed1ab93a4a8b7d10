"""Co-op across the made-up network."""

import json
import logging
from collections import Counter

import pytest
from simulate_network import refereed
from simulate_network_coop import corrections, hurry, stormy_coop

from bubble_pop.net import limits, messages, room_matches
from bubble_pop.net.client_coop import FURTHEST
from bubble_pop.net.messages import ENDLESS, RoomSettings
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules import events
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import PASS
from bubble_pop.rules.modes.coop.setup import WIDE, CoopLevel
from bubble_pop.rules.modes.coop.together import PASS_TICKS
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import coop_levels, replay_file
from tests.net.helpers import HELLO, Raw, referee, together, until, wait

SOAK = [pytest.param(range(at, at + 50), marks=pytest.mark.soak) for at in range(0, 1000, 50)]
KNOWING = "k7mq2x?site&survival&coop"
ONE_SHOT = CoopLevel("a", "One shot", ("...111".ljust(WIDE, "."),), number=1)  # for player 1


@pytest.fixture
def one_shot(monkeypatch):
    monkeypatch.setattr(coop_levels, "level", lambda number: ONE_SHOT)


def count(bot, kind):
    return sum(isinstance(event, kind) for event in bot.seen)


def fire(bot, aim=0):
    bot.person.turn_to(aim)
    bot.person.fire()
    bot.following.take_commands()


def looks(match):
    field = match.field
    return field.board.rows(), field.score, [(one.current, one.next) for one in field.launchers]


@pytest.mark.parametrize(
    "seeds", [pytest.param(range(1000, 1004), marks=pytest.mark.slow), *SOAK], ids=str
)
def test_through_stalls_cuts_and_kills_everyone_holds_the_same_replay(seeds, tmp_path):
    for seed in seeds:
        match, copies, befell = stormy_coop(seed)
        assert (match.over, befell["screens that differ"]) == (True, 0), seed
        assert {Replay.of(copy) for copy in copies} == {Replay.of(match)}, seed
        replay_file.save(tmp_path / "match.json", replay_file.Recording.of(copies[-1], ""))
        assert replay_file.load(tmp_path / "match.json")[1].result() == match.result()


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(
    ("matches", "hasty"),
    [
        pytest.param(3, True, marks=pytest.mark.slow),
        pytest.param(31, False, marks=pytest.mark.soak),
    ],
)
def test_at_150_ms_under_2_in_100_shots_are_corrected(matches, hasty, seats):
    counts = sum((corrections(seed, 0.15, seats, hasty) for seed in range(matches)), Counter())
    assert counts["corrected"] < 0.02 * counts["shots"]


@pytest.mark.slow
def test_a_link_that_is_far_too_slow_shows_in_that_count():
    counts = corrections(1, 0.8, 2, hasty=True)
    assert counts["corrected"] > 0.3 * counts["shots"]


def test_a_shot_leaves_at_once_and_a_partner_sees_it_appear_in_flight(world):
    (one, other), _, match = together(world)
    shown = other.following.match
    held = [shown.field, shown.goal, *shown.field.launchers]
    fire(one, 200)
    assert (count(one, events.Fired), match.moves) == (1, [])
    until(world, lambda: other.seen, 1)
    assert 8 <= shown.launcher_of(0).flight.flown <= 12
    wait(world, 1.5)
    assert one.seen == other.seen
    assert [count(other, kind) for kind in (events.Fired, events.Landed, events.Rebuilt)] == [
        1,
        1,
        0,
    ]
    assert list(map(id, held)) == list(map(id, [shown.field, shown.goal, *shown.field.launchers]))
    assert other.following.match is shown
    assert looks(shown) == looks(match)


def test_a_move_is_relayed_although_the_log_waits_for_a_third_player(world):
    (one, other, _), (*_, machine), match = together(world, 3)
    machine.stall(1.5)
    wait(world, 0.6)
    fire(one)
    until(world, lambda: other.seen, 1)
    assert match.moves == []
    wait(world, 2)
    assert (count(other, events.Landed), count(other, events.Rebuilt)) == (1, 0)


def test_a_catch_that_is_put_off_is_shown_once(world):
    (giver, taker), _, match = together(world)
    giver.person.ask(PASS)
    wait(world, (PASS_TICKS - 3) / 60)
    fire(taker)
    wait(world, 0.1)
    assert (count(giver, events.Caught), count(taker, events.Caught)) == (1, 0)
    wait(world, 1.5)
    for bot in (giver, taker):
        assert (count(bot, events.Caught), count(bot, events.Rebuilt)) == (1, 0)
        assert looks(bot.following.match) == looks(match)


@pytest.mark.parametrize(("stall", "late", "refused"), [(0.4, 0, 0), (0.8, 1, 0), (1.5, 0, 1)])
def test_a_late_shot_is_put_right_on_both_screens(world, stall, late, refused):
    (slow, other), (machine, _), match = together(world, round_trip=0.1)
    machine.stall(stall)
    fire(slow)
    wait(world, 3)
    assert (slow.following.late, slow.following.refused, other.following.late) == (late, refused, 0)
    assert count(other, events.Fired) == count(other, events.Landed) == 1 - refused
    assert count(slow, events.Rebuilt) >= refused
    assert looks(slow.following.match) == looks(other.following.match) == looks(match)


def test_a_late_move_does_not_wait_behind_one_that_is_still_to_come(world):
    _, _, match = together(world)
    for tick in (match.tick + 30, match.tick - 1):
        referee(world).hear(0, messages.Play(tick, "swap", 0), world.now)
    assert [move.tick for move in match.moves] == [match.tick]


def test_only_the_log_ends_the_match(world, one_shot):
    (slow, _), (machine, _), match = together(world)
    machine.stall(1.5)
    fire(slow)
    wait(world, 1)
    assert (slow.following.match.over, slow.following.done) == (True, False)
    wait(world, 1.5)
    assert (slow.following.match.over, count(slow, events.Finished)) == (False, 0)
    fire(slow)
    wait(world, 2)
    assert (match.outcome, slow.following.done, count(slow, events.Finished)) == (
        "cleared",
        True,
        1,
    )


def test_after_a_clear_the_room_goes_on_and_a_friend_takes_a_computers_launcher(world, one_shot):
    (host,), _, first = together(world, 1, seats=2, computers="easy")
    friend = world.bot("easy")
    fire(host)
    until(world, lambda: host.done, 3)
    wait(world, 0.5)
    assert (host.client.roster.terms.coop, host.client.me.wins) == (2, 1)
    host.client.send(messages.Ready(True))
    until(world, lambda: friend.following, 3)
    assert (first.setup.people, refereed(world).setup.people, friend.following.seat) == (1, 2, 1)


def test_no_computer_is_a_boss():
    bosses = {coop_levels.level(number).boss_fought for number in coop_levels.NUMBERS}
    assert bosses.isdisjoint(RoomSettings(4, coop=10).cast({0: "lottie"}))


def test_endless_follows_the_last_level_and_itself():
    last = RoomSettings(coop=coop_levels.NUMBERS[-1])
    endless = room_matches.after_a_win(last)
    assert (endless.coop, room_matches.after_a_win(endless)) == (ENDLESS, endless)


def test_the_computer_covers_a_cut_while_the_other_never_waits(world):
    (cut, other), (machine, _), match = together(world, coop=ENDLESS)
    hurry(other)
    machine.cut(4)
    for _ in range(3 * 60):
        before = other.following.match.tick
        world.tick()
        assert other.following.match.tick > before
    assert cut.following.match.tick == cut.following.confirmed.tick + FURTHEST
    assert list(referee(world).computers) == [0]
    until(world, lambda: any(move.command.player == 0 for move in match.moves), 5)
    until(world, lambda: not referee(world).computers, 15)
    wait(world, 1)
    assert count(other, events.Rebuilt) == 0
    assert abs(cut.following.match.tick - other.following.match.tick) < 10


def test_a_spectator_who_comes_late_sees_no_correction_after_catching_up(world):
    bots, _, match = together(world, round_trip=0.3)
    wait(world, 2)
    watcher = world.bot("", world.machine(0.3))
    wait(world, 2)
    watcher.seen = []
    watcher.following.listeners.append(watcher.seen.extend)
    for bot in bots:
        fire(bot)
    wait(world, 2)
    assert (count(watcher, events.Landed), count(watcher, events.Rebuilt)) == (2, 0)
    assert looks(watcher.following.match) == looks(match)


def test_a_game_that_fails_the_check_plays_the_log_again(world, caplog):
    (bot, _), _, match = together(world)
    fire(bot)
    bot.following.confirmed.field.board = Board(layout=match.field.board.grid)
    with caplog.at_level(logging.WARNING, "bubble_pop.net"):
        wait(world, 1.5)
    assert ["rebuilding" in line for line in caplog.messages] == [True]
    assert looks(bot.following.match) == looks(match)


def test_a_level_that_nobody_plays_does_not_keep_its_room(world, monkeypatch):
    (bot, _), _, _ = together(world)
    monkeypatch.setattr(limits, "ROOM_IDLE", 3)
    wait(world, 2)
    assert bot.client.parting.reason == "idle"


def test_relays_with_no_end_are_nonsense(world):
    (bot, _), _, _ = together(world)
    with pytest.raises(Parting, match="makes no sense"):
        list(map(bot.following.hear, [messages.Relay((10**6, 1, "fire", 0))] * 1000))


def test_an_old_game_is_told_why_it_cannot_enter_or_stay(world):
    host, old = Raw(world, room=KNOWING), Raw(world, room="k7mq2x?site&survival")
    assert len(old.members) == 2
    assert not [text for text in map(messages.write, old.heard) if "coop" in text]
    host.say(type="arrange", terms={"coop": 3})
    for raw in (old, Raw(world, room="k7mq2x?site&survival")):
        assert (raw.reason, "plays co-op" in raw.heard[-1].detail) == ("update", True)
    assert json.loads(messages.write(host.heard[0]))["coop"] is True


@pytest.mark.parametrize("level", [-1, 31, "1", None])
def test_a_level_that_there_is_not_is_refused(world, level):
    assert Raw(world, KNOWING, hello=HELLO | {"terms": {"coop": level}}).reason == "malformed"


def test_on_an_old_server_the_game_says_so(world, monkeypatch):
    def as_an_old_server(data, first=False):
        raise Parting("malformed", "Object contains unknown field `coop`")

    monkeypatch.setattr(messages, "from_client", as_an_old_server)
    bot = world.bot("easy", terms=RoomSettings(rule="survival", coop=1))
    wait(world, 1)
    assert str(bot.client.parting) == "That server is too old for co-op."
