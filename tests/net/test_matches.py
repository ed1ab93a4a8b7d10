"""Whole matches on the made-up network."""

import logging
from collections import Counter

import pytest
from made_up import World
from simulate_network import refereed, seated, stormy_match, waits

from bubble_pop.net import limits, messages
from bubble_pop.net.messages import RoomSettings
from bubble_pop.rules.events import Fired
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.person import Person
from bubble_pop.storage import replay_file
from tests.net.helpers import under_way, until, wait

SURVIVAL = pytest.param(range(1001, 1002), marks=pytest.mark.slow)  # as every odd seed is
SOAK = [pytest.param(range(at, at + 50), marks=pytest.mark.soak) for at in range(0, 1000, 50)]


@pytest.mark.parametrize("seeds", [range(1000, 1001), SURVIVAL, *SOAK], ids=str)
def test_through_stalls_cuts_and_kills_everyone_holds_the_same_replay(seeds, tmp_path):
    for seed in seeds:
        match, copies, _ = stormy_match(seed)
        assert match.over
        assert {Replay.of(copy) for copy in copies} == {Replay.of(match)}, seed
        replay_file.save(tmp_path / "match.json", replay_file.Recording.of(copies[-1], ""))
        claimed, verified = replay_file.load(tmp_path / "match.json")
        assert (verified.result(), claimed.score) == (match.result(), match.field.score)


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("matches", "seats", "rule"),
    [
        (1, 2, "race"),
        pytest.param(40, 4, "race", marks=pytest.mark.slow),
        pytest.param(1, 4, "survival", marks=pytest.mark.slow),
        pytest.param(20, 4, "survival", marks=pytest.mark.soak),
    ],
)
def test_at_300_ms_with_jitter_no_shot_is_late_and_no_field_waits(matches, seats, rule):
    counts = sum((waits(seed, 0.3, 0.05, seats, rule) for seed in range(matches)), Counter())
    assert set(+counts) == {"shots", "own ticks", "others ticks"}


@pytest.mark.slow
def test_a_link_that_is_far_too_slow_shows_in_those_counts():
    assert {"own waits", "others waits", "late"} <= set(+waits(1, 1.3, 0.3, 2))


def test_a_shot_leaves_the_launcher_before_the_server_has_heard_of_it(world):
    (bot, _), (machine, _), match = under_way(world)
    following, seen = bot.following, []
    following.seats[0] = person = Person(following.match, 0)
    following.listeners.append(seen.extend)
    machine.round_trip = 0.8
    person.fire()
    following.take_commands()
    assert ([type(event) for event in seen], match.moves) == ([Fired], [])


@pytest.mark.parametrize(("stall", "late", "refused"), [(0.3, 0, 0), (0.75, 1, 0), (1.8, 0, 1)])
def test_a_late_shot_is_made_late_or_refused_and_the_field_is_put_right(
    world, stall, late, refused
):
    (bot, _), (machine, _), match = under_way(world)
    following = bot.following
    following.seats[0] = person = Person(following.match, 0)
    machine.stall(stall)
    person.fire()
    wait(world, 4)
    assert (following.late, following.refused) == (late, refused)
    assert following.match.sides[0].shots == match.sides[0].shots == 1 - refused
    assert following.match.sides[0].board.rows() == match.sides[0].board.rows()


def test_while_one_is_cut_off_the_others_never_wait_and_the_seat_is_kept(world):
    (cut, other), (machine, _), match = under_way(world, skill="easy")
    machine.cut(20)
    for _ in range(20 * 60):
        before = other.following.match.tick
        world.tick()
        assert other.following.match.tick > before
    assert (cut.client.lost_at is not None, other.client.delay(cut.client.you)) == (True, None)
    assert not [move for move in match.moves if move.command.player == 0]
    until(world, lambda: [move for move in match.moves if move.command.player == 0], 15)
    assert not world.server.rooms["k7mq2x"].referee.remotes[0].stand_in
    assert cut.following.sent


def test_after_30_seconds_the_computer_plays_until_the_player_is_back(world):
    (killed, other), (machine, _), match = under_way(world, skill="easy")
    remote = world.server.rooms["k7mq2x"].referee.remotes[0]
    killed.client.hang_up()
    world.bots.remove(killed)
    wait(world, 29)
    assert not remote.stand_in
    until(world, lambda: [move for move in match.moves if move.command.player == 0], 8)
    assert other.client.roster.members[0].link == "gone"
    back = world.bot("expert", machine, tokens=(killed.client.token,), role="play")
    until(world, lambda: back.following and back.following.sent, 10)
    assert (back.following.seat, remote.stand_in) == (0, None)


def test_the_computer_takes_over_at_once_from_one_who_leaves(world):
    (leaver, other), _, match = under_way(world, skill="expert")
    leaver.client.leave()
    world.bots.remove(leaver)
    until(world, lambda: other.done)
    assert match.over
    assert sum(move.command.player == 0 for move in match.moves) > 3


@pytest.mark.parametrize(("politely", "reason"), [(True, "closing"), (False, "gone")])
def test_when_the_server_goes_everyone_is_told_and_keeps_the_replay(world, politely, reason):
    bots, _, match = under_way(world, skill="expert")
    bots.append(world.bot(""))
    wait(world, 6)
    if politely:
        world.server.close()
    world.server = None
    until(world, lambda: all(bot.done for bot in bots), 45)
    assert {bot.client.parting.reason for bot in bots} == {reason}
    (replay,) = {Replay.of(bot.following.finish()) for bot in bots}
    assert len(replay.moves) > 5
    assert replay.moves == tuple(match.moves[: None if politely else len(replay.moves)])


def test_a_client_that_disagrees_rebuilds_from_the_log_and_says_so(world, caplog):
    (bot, _), _, match = under_way(world, skill="expert")
    wait(world, 3)
    bot.following.confirmed.sides[1].score += 1
    with caplog.at_level(logging.WARNING, "bubble_pop.net"):
        until(world, lambda: bot.done)
    assert ["rebuilding" in line for line in caplog.messages] == [True]
    assert bot.following.confirmed.result() == match.result()


def test_a_long_log_comes_in_parts(world, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_A_MESSAGE", 3)
    _, _, match = under_way(world, skill="expert")
    wait(world, 8)
    late = world.bot("")
    until(world, lambda: late.done)
    assert Replay.of(late.following.confirmed) == Replay.of(match)


def test_a_rematch_keeps_a_tally_and_seats_whoever_waited():
    world = World()
    first, second = seated(world, RoomSettings(), [world.machine(), world.machine()])
    until(world, lambda: first.following)
    third = world.bot("expert")
    until(world, lambda: first.done and second.done)
    won = [int(refereed(world).leaders() == [team]) for team in ("blue", "red")]
    assert [one.wins for one in third.client.roster.members] == [*won, 0]
    second.client.send(messages.Sit(False))
    first.client.send(messages.Ready(True))
    until(world, lambda: third.following, 5)
    wait(world, 1)
    assert [bot.client.following.seat for bot in (first, second, third)] == [0, None, 1]


def test_a_finished_match_is_sent_again_only_to_one_who_missed_its_end(world):
    (missed, saw), _, match = under_way(world, skill="expert")
    until(world, lambda: match.over)
    missed.client.hang_up()
    world.bots.remove(missed)
    newcomer = world.bot("", machine := world.machine())
    wait(world, 7)
    machine.cut(4)
    saw.client.hang_up()
    wait(world, 1)
    back = [world.bot(tokens=(old.client.token,)) for old in (missed, saw)]
    back[0].tick = back[0].client.tick  # and not say that it is ready
    wait(world, 14)
    assert [bool(bot.client.following) for bot in (*back, newcomer)] == [True, False, False]
    assert newcomer.client.lost_at is None


def test_a_link_that_is_down_one_way_only_is_dialled_again(world):
    (bot, _), (machine, _), _ = under_way(world, skill="easy")
    machine.lines[0].send = lambda text: None
    wait(world, 7)
    assert (len(machine.lines), bot.client.me.link) == (2, "here")


def test_one_who_has_lost_the_seat_meanwhile_still_gets_the_end(world):
    (cut, other), (machine, _), match = under_way(world, skill="expert")
    machine.cut(5)
    world.bots.remove(cut)  # as a laptop that sleeps
    until(world, lambda: len(other.client.roster.members) == 1)
    wait(world, 15)
    world.bots.append(cut)
    until(world, lambda: cut.done, 20)
    assert Replay.of(cut.following.confirmed) == Replay.of(match)
