"""The computer as a partner: each of its manners on a drawn board, and how it measures."""

import json
from collections import Counter
from dataclasses import replace

import pytest
import simulate_coop as simulate

from bubble_pop.bot.coop.pace import MOST_TURNS, STUCK
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.rules import events, start
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, PASS, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel
from bubble_pop.rules.modes.coop.teamwork import TOGETHER
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.runner.autoplay import autoplay
from bubble_pop.runner.partner import USUAL, Partner, partners
from bubble_pop.runner.person import Person
from bubble_pop.runner.runner import Runner, Source
from bubble_pop.storage import coop_levels

PERSON, COMPUTER = 0, 1
FIELD = 0  # the player of a goal's events
EXPERT = SKILLS["expert"]
TOP = "23423423423423423"
PAIR = (TOP, ".......11.......")
ANCHORS = ("2...............3", "................", "....&xxxxxxx&....", "........o.......")
RICH = ("11223344112233441", "1223344112233441", "33441122334411223", "3441122334411223")
FAR_LEFT = -200  # an aim of the person's that is in nobody's way


class Table:
    """A person at the left, and computers. Each launcher holds its colour twice."""

    def __init__(self, rows, *colors, skill=EXPERT, aim=FAR_LEFT, **terms):
        self.match = match = start(CoopLevel("tulip", "Test", tuple(rows), **terms))
        for launcher, color in zip(match.field.launchers, colors, strict=False):
            launcher.current = launcher.next = color
        self.person = Person(match, PERSON)
        self.person.turn_to(aim)
        self.runner = Runner(match, [self.person, *partners(match, skill)])
        self.heard = []
        self.runner.listeners.append(self.heard.extend)

    def aim_at(self, row, col):
        field = self.match.field.seen_by(PERSON)
        cell = field.board.grid.cell(row, col)
        shots = [field.trace(aim) for aim in range(-500, 500, 5)]
        aims = [shot.aim for shot in shots if shot.cell == cell and not shot.rebounds]
        self.person.turn_to(aims[len(aims) // 2])

    def fire(self):
        self.person.fire()
        self.runner.take_commands()

    def wait(self, ticks):
        for _ in range(ticks):
            self.runner.tick()

    def events(self, kind, player=COMPUTER):
        return [one for one in self.heard if isinstance(one, kind) and one.player == player]

    def first(self, kind, player=COMPUTER):
        for _ in range(STUCK - 1):
            if found := self.events(kind, player):
                return found[0]
            self.runner.tick()
        pytest.fail(f"no {kind.__name__}")

    def points_at(self, player=COMPUTER):
        """The anchors beside where its shot would land."""
        field, aim = self.match.field.seen_by(player), self.runner.seats[player].shown_aim(1)
        beside = field.board.grid.neighbours[field.trace(round(aim)).cell]
        return [field.board.grid.places[c] for c in beside if field.board.cells[c] == ANCHOR]


def test_it_takes_a_pop_that_nobody_wants():
    assert len(Table(PAIR, 2, 1).first(events.Popped).matched) == 3


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("pointing", [True, False])
def test_it_leaves_a_persons_pop_alone_even_before_they_turn_to_it(skill, pointing):
    table = Table(PAIR, 1, 1, skill=SKILLS[skill])
    if pointing:
        table.aim_at(2, 7)
    table.wait(300)
    assert not table.events(events.Popped)
    table.aim_at(2, 7)
    table.fire()
    assert len(table.first(events.Popped, PERSON).matched) >= 3


def test_it_leaves_alone_the_lesser_pop_that_a_person_points_at():
    rows = (TOP, "1111......11....")
    assert Table(rows, 1, 1).first(events.Popped)
    table = Table(rows, 1, 1)
    table.aim_at(2, 10)
    table.wait(300)
    assert not table.events(events.Popped)


def test_it_does_not_drop_what_a_person_points_at():
    rows = (TOP, "........55......", ".......11........")
    assert Table(rows, 2, 5).first(events.Popped).dropped
    table = Table(rows, 1, 5)
    table.aim_at(3, 6)
    table.wait(300)
    assert not table.events(events.Popped)


def test_it_does_not_block_the_way():
    rows = (TOP, "........5.......")
    wanted = Table(rows, 2, 5).first(events.Landed).cell
    table = Table(rows, 2, 5)
    field = table.match.field
    table.aim_at(*field.board.grid.places[wanted])
    table.first(events.Landed)
    assert field.trace(table.person.aim).cell == wanted


def test_it_leaves_alone_what_a_shot_is_flying_to():
    table = Table(PAIR, 1, 1)
    field, cell = table.match.field, table.match.field.board.grid.cell(2, 8)
    slow = max(
        (field.trace(aim) for aim in range(-700, 0)), key=lambda s: (s.cell == cell, s.length)
    )
    table.runner.send(Command(FIRE, slow.aim, PERSON))
    field.launcher.next, field.launcher.flight.ticks = 2, 200
    assert len(table.first(events.Popped, PERSON).matched) >= 3
    assert not table.events(events.Popped)


def test_it_thinks_again_when_a_person_turns_to_its_target():
    table = Table((TOP, "1111......11...."), 1, 1, skill=SKILLS["normal"])
    while not table.runner.seats[COMPUTER].shown_aim(1):
        table.wait(1)
    table.aim_at(2, 10)
    table.wait(200)
    assert not table.events(events.Popped)


@pytest.mark.parametrize("color", [1, 5])
def test_it_sets_up_the_persons_colour(color):
    table = Table((TOP, "......1....5...."), color, 1)
    table.match.launcher_of(COMPUTER).next = 5
    assert table.first(events.Landed).bubble.color == color
    table.person.turn_to(simulate.best_aim(table.match.field))
    table.fire()
    assert table.first(events.SetUp, PERSON).partner == COMPUTER


def test_it_passes_a_bubble_that_only_the_person_can_use():
    table = Table(walled(), 2, 1, goal="rescue")
    assert table.first(events.Passed).color == 1
    table.wait(30)
    assert table.match.launcher_of(PERSON).next == 1


def test_it_keeps_a_bubble_that_the_person_already_has():
    table = Table(walled(), 1, 1, goal="rescue")
    table.wait(200)
    assert not table.events(events.Passed)


def walled(left="11.....", top="2342342."):
    """Two rooms, with a firefly in the right one."""
    wall = ["........x........", ".......xx......."] * 4
    return (f"{top}x.2342342", f"{left}xx.....o.", *wall, wall[0])


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("players", [2, 4])
def test_it_waits_at_the_other_anchor_and_fires_as_the_person_does(skill, players):
    table = Table(ANCHORS, 2, 2, 2, 2, skill=SKILLS[skill], players=players, goal="rescue")
    table.aim_at(3, 3)
    table.wait(150)
    waiting = [one for one in range(1, players) if table.points_at(one) == [(2, 12)]]
    assert waiting
    assert not any(table.events(events.Rang, one) for one in range(1, players))
    table.fire()
    table.wait(TOGETHER)
    assert table.match.outcome == CLEARED
    assert table.match.field.tallies[PERSON].team_drops == 1


def test_it_answers_a_ring_that_comes_without_warning():
    table = Table(ANCHORS, 2, 2, skill=SKILLS["easy"], goal="rescue")
    table.aim_at(3, 3)
    table.fire()
    table.wait(2 * TOGETHER)
    assert table.match.outcome == CLEARED


def test_with_nothing_to_do_it_points_at_an_anchor_to_invite_the_person():
    table = Table(ANCHORS, 2, 3, aim=-330, goal="rescue")
    table.wait(250)
    assert table.points_at()


class Reported(Source):
    """As a server has a person: their aim comes only now and then."""

    def __init__(self, person):
        super().__init__(person.match, person.player)
        self.command, self._person, self._aim = person.command, person, FAR_LEFT

    def tick(self):
        self._aim = self._aim if self.match.tick % 20 else self._person.aim

    def shown_aim(self, blend):
        return self._aim


def test_it_reads_any_seats_aim_even_one_that_sat_down_later():
    table = Table(ANCHORS, 2, 2, goal="rescue")
    table.runner.seats[PERSON] = Reported(table.person)
    table.aim_at(3, 11)
    table.wait(120)
    assert table.points_at() == [(2, 4)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_computers_agree_on_anchors_and_dig_to_buried_ones(players):
    rows = (*ANCHORS[:3], "...11...o..22...", "...3311....3311..", "..222.......444.")
    setup = CoopLevel("tulip", "Test", rows, goal="rescue", players=players)
    match = autoplay(start(setup), EXPERT)
    assert match.outcome == CLEARED
    assert sum(tally.team_drops for tally in match.field.tallies) >= 2


@pytest.mark.parametrize("buried", "&4")
def test_it_digs_towards_an_anchor_before_it_takes_a_bigger_pop(buried):
    rows = (buried + TOP[1:], f"32..5555...2{buried}3..", "............55...")
    popped = Table(rows, 2, 5).first(events.Popped)
    assert len(popped.matched) == (3 if buried == "&" else 5)


def test_it_frees_a_firefly_before_it_takes_a_bigger_pop():
    table = Table((TOP, "o.....55o..55555"), 2, 5, goal="rescue")
    assert table.first(events.Freed, FIELD)


def test_it_hurts_a_boss_before_it_takes_a_bigger_pop():
    rows = (TOP, ".......@@..55555", ".......@@@.......", ".......@@.......", ".......55........")
    assert Table(rows, 2, 5, goal="boss").first(events.Hurt, FIELD)


@pytest.mark.parametrize("players", [2, 4])
def test_it_waits_while_the_person_does_and_then_keeps_to_their_pace(players):
    table = Table(RICH * 2, players=players, misses=9)
    table.wait(3 * STUCK)
    theirs = table.match.field.tallies[1:]
    assert [tally.shots for tally in theirs] == [1] * (players - 1)
    for _ in range(4):
        table.person.turn_to(simulate.best_aim(table.match.field))
        table.fire()
        table.wait(150)
    assert all(3 <= tally.shots <= 3 + MOST_TURNS for tally in theirs)


def test_a_pass_from_the_person_is_a_turn_for_it():
    table = Table(RICH * 2)
    table.wait(200)
    table.person.ask(PASS)
    table.wait(200)
    assert table.match.field.tallies[COMPUTER].shots == 2


def test_it_plays_on_when_the_person_has_nothing_to_fire_at():
    table = Table(walled(".......", "........"), goal="rescue", misses=9, aim=0)
    table.wait(1500)
    assert table.match.outcome == CLEARED


def test_it_moves_after_a_while_when_the_person_has_no_pop():
    table = Table(walled("......."), 5, 2, goal="rescue", misses=9)
    table.match.field.board.cells[:7] = [5, 6, 7, 8, 6, 7, 8]
    table.wait(STUCK - 1)
    before = table.match.field.shots
    table.wait(3 * STUCK)
    assert table.match.field.shots > before


def test_in_endless_it_stops_waiting_when_the_rows_come_near():
    match = start(CoopEndlessSetup("tulip"))
    runner = Runner(match, [Person(match, PERSON), *partners(match)])
    while match.field.rows_to_spare() > 5:
        runner.tick()
    assert match.field.shots <= 2
    while match.rows < 5:
        runner.tick()
    assert match.field.shots > 4


def test_a_seed_fixes_its_play_and_its_replay_holds():
    setup = CoopLevel("tulip", "Test", RICH, players=3)
    one, other = (autoplay(start(setup), SKILLS["normal"]) for _ in range(2))
    assert one.moves == other.moves
    assert Replay.of(one).play().result() == one.result()
    assert all(tally["shots"] for tally in json.loads(json.dumps(one.result()))["players"])


def test_it_cannot_see_the_deal():
    def first_move(deal):
        table = Table(RICH, 1, 2)
        table.match.launcher_of(COMPUTER).chance = Chance(deal)
        table.first(events.Fired)
        return table.match.moves

    assert first_move("one") == first_move("another")


def test_it_goes_on_after_a_command_of_its_is_refused():
    match = start(CoopLevel("tulip", "Test", RICH))
    partner = Partner(match, COMPUTER, EXPERT)
    refused = Counter()
    for _ in range(300):
        match.step()
        partner.tick()
        refused.update([command.verb] if (command := partner.command()) else [])
    assert refused.total() > 2


def test_the_measure_sees_a_rude_partner_spoil_a_shot():
    match = Table(PAIR, 1, 1).match
    player, counts = simulate.FairPlayer(match, 0), Counter()
    player.chosen, player.settled = simulate.best_aim(match.field), True
    runner, referee = Runner(match, []), simulate.Referee(player, counts)
    runner.listeners.append(referee.hear)
    runner.send(Command(FIRE, simulate.best_aim(match.field.seen_by(COMPUTER)), COMPUTER))
    for tick in range(80):
        if tick == 10:
            runner.send(Command(FIRE, player.chosen, PERSON))
        referee.before_a_tick()
        runner.tick()
    assert counts["spoiled"] == counts["pops"] == 1


@pytest.mark.soak
@pytest.mark.parametrize("players", simulate.TEAMS)
def test_a_fair_player_clears_more_with_it_and_is_rarely_spoiled(players):
    idle, helped = (simulate.on_levels(4, players, skill) for skill in (None, USUAL))
    assert helped["cleared"] > idle["cleared"]
    assert helped["plain_cleared"] >= idle["plain_cleared"]
    assert helped["spoiled"] < 0.02 * helped["shots"]
    assert helped["shots"] >= 0.95 * helped["all_shots"] / players
    assert helped["bubbles"] >= 0.8 * helped["all_bubbles"] / players


@pytest.mark.soak
@pytest.mark.parametrize("players", simulate.TEAMS)
def test_endless_lasts_longer_with_it(players):
    for run in range(4):
        setup = CoopEndlessSetup(f"seed {run}", players=players)
        idle, helped = (simulate.play(start(setup), run, skill) for skill in (None, USUAL))
        assert helped["ticks"] > 1.5 * idle["ticks"]


@pytest.mark.soak
@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_computers_alone_never_stall(skill, players):
    for number in coop_levels.NUMBERS:
        setup = replace(coop_levels.level(number), players=players)
        assert autoplay(start(setup), SKILLS[skill]).tick < simulate.GIVES_UP, number
