"""The special bubbles and the campaign's moves, against the rules written plainly with sets."""

import json
import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bubble_pop.bot import best_aim
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.rules import Board, RuleError, start
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, HINT, LOAD, SWAP, Command
from bubble_pop.rules.events import Earned, Knocked, Popped
from bubble_pop.rules.field import Field
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR, STONE, strike
from bubble_pop.storage import json_reading, replay_file
from tests import reference
from tests.strategies import aims, to_board

COLORS = range(1, 9)
LIVE = (BOMB, STAR, LIGHTNING, RAINBOW)


def from_board(board):
    places = board.grid.places
    return {place: int(value) for place, value in zip(places, board.cells, strict=False) if value}


def effect(field, place, shot, long_top):
    kind = field[place]
    if kind == BOMB:  # the neighbours, and the cells that touch two of them
        ring = reference.neighbours(place, long_top)
        here = reference.centre(place, 0, long_top)
        beyond = {
            p
            for p in field
            if math.isclose(math.dist(here, reference.centre(p, 0, long_top)), math.sqrt(3))
        }
        return {*ring, *beyond}
    if kind == STAR:
        return {p for p in field if field[p] == shot and shot in COLORS}
    if kind == LIGHTNING:
        return {p for p in field if p[0] == place[0]}
    touched = [p for p in reference.neighbours(place, long_top) if field.get(p) in COLORS]
    return {p for other in touched for p in reference.group(field, other, long_top)}


def land(field, place, shot, long_top):
    """The field afterwards, and the cells that popped, were set off and dropped."""
    field = {**field, place: shot}
    popped = reference.group(field, place, long_top) if shot in COLORS else set()
    popped = popped if len(popped) >= 3 else set()
    touched = {place, *reference.neighbours(place, long_top)}
    set_off = set()
    while fresh := {p for p in touched | popped if field.get(p) in LIVE} - set_off:
        set_off |= fresh
        for special in fresh:
            reached = effect(field, special, shot, long_top)
            popped |= {place, special} | {p for p in reached if field.get(p, STONE) != STONE}
    left = {p: kind for p, kind in field.items() if p not in popped}
    dropped = reference.floating(left, long_top) if popped else set()
    return {p: kind for p, kind in left.items() if p not in dropped}, popped, set_off, dropped


@st.composite
def special_fields(draw):
    """A field that could be a level, and whether its top row is long."""
    long_top, rows = draw(st.booleans()), draw(st.integers(1, 9))
    chance, density = draw(st.randoms(use_true_random=True)), draw(st.floats(0.6, 1))
    colors = chance.sample(COLORS, draw(st.integers(1, 5)))
    share = draw(st.sampled_from([0.05, 0.15, 0.4, 1]))
    field = {(0, 4): colors[0]}
    for place in reference.places(long_top):
        if place[0] < rows and chance.random() < density:
            specials = [BOMB, STAR, LIGHTNING] + [STONE, STONE] * (place[0] > 0)
            field[place] = chance.choice(specials if chance.random() < share else colors)
    floating = reference.floating(field, long_top)
    return {p: kind for p, kind in field.items() if p not in floating}, long_top


@settings(max_examples=settings().max_examples // 2)
@given(special_fields(), st.data())
def test_every_landing_equals_the_reference(drawn, data):
    field, long_top = drawn
    shot = data.draw(st.sampled_from([*sorted({*field.values()} & {*COLORS}), 1, BOMB, RAINBOW]))
    free = {near for place in field for near in reference.neighbours(place, long_top)} - {*field}
    bubbles = Bubbles.of(to_board(field, long_top))
    for place in sorted(free):
        after, popped, set_off, dropped = land(field, place, shot, long_top)
        board = to_board({**field, place: shot}, long_top)
        places, cell = board.grid.places, board.grid.cell(*place)
        taken, specials = strike(board.cells, board.grid, cell)
        assert {places[other] for other in taken.nonzero()[0]} == popped
        assert sorted(places[other] for other in specials) == sorted(set_off)

        played = Field(to_board(field, long_top), Chance("any"), 5)
        events = resolve(played, cell, shot)
        assert from_board(played.board) == after
        assert (played.matched, played.dropped) == (len(popped), len(dropped))
        assert played.score == 10 * len(popped) + 20 * len(dropped)
        assert played.misses_left == (5 if popped else 4)
        on_stone = STONE in map(field.get, reference.neighbours(place, long_top))
        assert any(isinstance(event, Knocked) for event in events) == on_stone

        # The bots have their own, quicker, way to the same answer.
        left, bits = bubbles.after(cell, shot)
        assert (left, bool(bits)) == (Bubbles.of(played.board), bool(popped))


@pytest.mark.parametrize(
    ("rows", "place", "shot", "left"),
    [
        (["123456781", "xxx....."], (2, 1), 1, ["123456781", "xxx.....", ".1......."]),
        (["122345678", "x......."], (1, 1), 2, ["1..345678", "x......."]),
        (["..22.5678", "..x....."], (1, 3), 2, [".....5678"]),
        (["121212121", "3*3....."], (2, 1), 1, [".2.2.2.2.", "3.3....."]),
        (["121212121", "3zx45678"], (2, 1), 1, ["121212121", "..x....."]),
        (["121212121", ".b......"], (2, 1), 3, ["....12121"]),
        (["121212121", ".bb...z1"], (2, 1), 3, [".....2121", "......z1"]),
        (["112233445"], (1, 1), RAINBOW, ["....33445"]),
        (["112233445"], (1, 3), BOMB, ["11....445"]),
    ],
)
def test_worked_landings(rows, place, shot, left):
    field = Field(Board.from_rows(rows), Chance("any"), 5)
    resolve(field, field.board.grid.cell(*place), shot)
    assert field.board.rows() == left


@pytest.mark.parametrize(
    ("hanging", "prize"), [(4, []), (5, [RAINBOW]), (9, [RAINBOW]), (10, [BOMB])]
)
@pytest.mark.parametrize("saved", [[], [BOMB] * 3])
def test_a_big_drop_earns_a_special_while_there_is_room(hanging, prize, saved):
    chain = ["x" + "." * (7 + row % 2) for row in range(hanging)]
    match = start(Level("a", "A", ("11111...2", *chain)))
    match.field.launcher.current, match.field.launcher.saved = 1, list(saved)
    match.shoot(0)
    assert (match.field.dropped, match.field.launcher.saved) == (hanging, saved or prize)


def state(match):
    field = match.field
    hand = (
        field.launcher.current,
        field.launcher.next,
        field.launcher.saved,
        field.launcher.loaded,
        field.launcher.in_hand,
    )
    return (
        match.result(),
        match.tick,
        hand,
        field.launcher.flight,
        field.misses_left,
        field.launcher.chance.counter,
    )


class CampaignRun(RuleBasedStateMachine):
    @initialize(drawn=special_fields(), seed=st.integers(0, 99), misses=st.integers(2, 9))
    def open(self, drawn, seed, misses):
        _, self.long_top = drawn
        self.level = Level(str(seed), "Any", tuple(to_board(*drawn).rows()), misses)
        self.again()

    def again(self):
        self.match = start(self.level)
        self.field = self.match.field
        self.expected = from_board(self.field.board)
        self.opening, self.saved, self.stones_dropped = (
            Counter(self.expected.values()),
            Counter(),
            0,
        )

    def ready(self):
        return self.match.ready()

    @precondition(lambda self: self.match.over)
    @rule()
    def retry(self):
        with pytest.raises(RuleError, match="already over"):
            self.match.send(Command(SWAP))
        self.again()

    @precondition(ready)
    @rule(aim=st.none() | aims, wait=st.sampled_from([0, 3, 80, 80]))
    def fire(self, aim, wait):
        field = self.field
        aim = best_aim(field) if aim is None else aim
        self.shot, self.hand, self.special = (
            field.launcher.in_hand,
            (field.launcher.current, field.launcher.next),
            field.launcher.loaded,
        )
        self.place = reference.fly(self.expected, aim, field.descents, self.long_top)[0][0]
        self.saved[self.shot] -= self.special
        self.match.send(Command(FIRE, aim))
        self.wait(wait)

    @precondition(lambda self: not self.match.over)
    @rule(ticks=st.integers(1, 80))
    def wait(self, ticks):
        flying = self.match.flying
        events = [event for _ in range(ticks) for event in self.match.step()]
        if flying and not self.match.flying:
            self.landed(events)

    def landed(self, events):
        self.expected, _, _, dropped = land(self.expected, self.place, self.shot, self.long_top)
        for popped in (event for event in events if isinstance(event, Popped)):
            assert STONE not in [bubble.color for bubble in popped.matched]
            self.stones_dropped += [bubble.color for bubble in popped.dropped].count(STONE)
        earns = len(dropped) >= 5 and self.saved.total() < 3 and bool(self.expected)
        prizes = [BOMB if len(dropped) >= 10 else RAINBOW] * earns
        assert [event.special for event in events if isinstance(event, Earned)] == prizes
        self.saved.update(prizes)
        assert not self.field.launcher.loaded
        if not self.match.over:
            kept = self.hand if self.special else self.hand[1:]
            for before, now in zip(
                kept, (self.field.launcher.current, self.field.launcher.next), strict=False
            ):
                assert now == before or before not in self.expected.values()

    @precondition(ready)
    @rule()
    def swap(self):
        field = self.field
        before = field.launcher.current, field.launcher.next, field.launcher.chance.counter
        self.match.send(Command(SWAP))
        assert (
            field.launcher.next,
            field.launcher.in_hand,
            field.launcher.chance.counter,
        ) == before

    @precondition(ready)
    @rule(then_fire=st.none() | aims)
    def load(self, then_fire):
        field = self.field
        if not field.launcher.saved:
            with pytest.raises(RuleError, match="no special"):
                self.match.send(Command(LOAD))
            return
        wanted = field.launcher.current if field.launcher.loaded else field.launcher.saved[0]
        self.match.send(Command(LOAD))
        assert field.launcher.in_hand == wanted
        if then_fire is not None:
            self.fire(then_fire, 3)

    @precondition(ready)
    @rule()
    def hint(self):
        self.match.send(Command(HINT))
        assert not self.match.ranked

    @precondition(lambda self: self.match.flying)
    @rule(verb=st.sampled_from([FIRE, SWAP, LOAD]))
    def hurry(self, verb):
        with pytest.raises(RuleError, match="in flight"):
            self.match.send(Command(verb))

    @invariant()
    def the_field_is_the_references(self):
        assert from_board(self.field.board) == self.expected
        assert not reference.floating(self.expected, self.long_top)
        assert (self.match.outcome == "cleared") == (not self.expected)

    @invariant()
    def nothing_is_made_or_lost(self):
        field, kinds = self.field, Counter(self.expected.values())
        assert self.opening.total() + field.shots == kinds.total() + field.matched + field.dropped
        assert self.opening[STONE] == kinds[STONE] + self.stones_dropped
        assert Counter(field.launcher.saved) == self.saved

    @invariant()
    def only_present_colors_are_dealt(self):
        if self.ready():
            present = {*self.expected.values()} & {*COLORS} or {RAINBOW}
            assert {self.field.launcher.current, self.field.launcher.next} <= present

    @rule()
    def its_replay_and_its_file_give_the_same_run(self):
        assert state(Replay.of(self.match).play()) == state(self.match)
        text = json.dumps(replay_file.to_document(replay_file.Recording.of(self.match, "")))
        assert state(replay_file.from_document(json_reading.parse(text)).play()) == state(
            self.match
        )


TestCampaignRun = CampaignRun.TestCase
TestCampaignRun.settings = settings(max_examples=settings().max_examples // 4)
