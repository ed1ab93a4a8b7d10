"""What holds of an expedition whatever the charms, the shots and the choices."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot.expedition.choosing import possible
from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.bot.expedition.proof import one_stop
from bubble_pop.rules import events
from bubble_pop.rules.commands import CHOOSE, FIRE, LOAD, RELAX, SWAP, UNDO, Command
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.bag_field import TIDE
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.pack import KINDS, Pack
from bubble_pop.rules.modes.expedition.setup import POOLS, ExpeditionSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import CREATURE, MOST_COLORS, STONE
from bubble_pop.storage import challenge_codes, replay_file
from bubble_pop.storage.json_reading import parse
from tests.rules.expeditions import state
from tests.strategies import seeds

PLENTY = 100  # hearts
some = settings(max_examples=settings().max_examples // 16)
setups = st.builds(ExpeditionSetup, seeds, *map(st.sampled_from, (CAST, DEPTHS, POOLS)))
chances = st.integers(0, 10**6).map(random.Random)


@st.composite
def fights(draw):
    """Any fight, with any charms and any bag."""
    setup, chance = draw(setups), draw(chances)
    floors = route.route(setup.seed, setup.character)
    stop = chance.choice([one for floor in floors for one in floor if one.kind in route.FIGHTS])
    charms = chance.sample(list(EVERY_CHARM), chance.choice([1, 4, 10, 20, len(EVERY_CHARM)]))
    bag, upgrades = chance.choices(KINDS, k=3), chance.sample(KINDS * 2, chance.randrange(9))
    return one_stop(setup, stop, Pack(3, 3, tuple(charms), 0, tuple(bag), tuple(upgrades)))


def commands(match, chance):
    """Half of them the bot's, so that fields are won as well as lost."""
    if match.offer:
        return [Command(CHOOSE, choice=chance.choice(possible(match)).key)]
    if chance.random() < 0.5:
        return Explorer(match).commands()
    first = [Command(verb) for verb in (SWAP, LOAD) if match.allows(verb) and chance.random() < 0.4]
    return [*first, Command(FIRE, chance.randint(-700, 700))]


def play(match, chance):
    for command in commands(match, chance):
        match.send(command)
    return match.settle()


@some
@given(fights(), chances)
def test_every_fight_ends_and_nothing_floats(match, chance):
    field = match.field
    while not match.over:
        assert not field.board.orphans().any()
        assert field.rows_to_spare() >= 0
        assert field.launcher.current in field.board.colors() or not field.board.colors()
        assert field.pack.hearts > 0
        assert all(field.acted.count(key) <= EVERY_CHARM[key].uses for key in field.acted)
        assert field.shots < 2 * TIDE
        assert play(match, chance).count(events.Wounded(0)) <= 1
    assert (match.outcome == "lost") == (field.pack.hearts == 0)


@some
@given(fights())
def test_nothing_but_colored_bubbles_stands_between_a_deal_and_its_goal(match):
    """No stone or firefly touches another or the top, so none holds itself up or walls one in."""
    drawing = match.goal.drawing
    pieces = (drawing.cells == STONE) | (drawing.cells == CREATURE)
    assert not pieces[drawing.grid.top].any()
    for cell in pieces.nonzero()[0]:
        assert (drawing.cells[drawing.grid.neighbours[cell]] <= MOST_COLORS).all()
    assert (match.goal.fault(), drawing.orphans().any()) == ("", False)


@some
@given(fights(), chances)
def test_any_fight_is_won_by_a_careless_player_who_has_hearts_enough(match, chance):
    """So no deal, no charms and no play lead to a dead end."""
    match.field.pack = match.pack._replace(hearts=PLENTY, most_hearts=PLENTY)
    while not match.over:
        play(match, chance)
    assert match.outcome == "cleared"


@some
@given(fights(), chances)
def test_the_guide_shows_where_a_shot_lands_and_what_it_pops(match, chance):
    field = match.field
    while not match.over:
        *first, fire = commands(match, chance) if not field.launcher.loaded else [Command(FIRE, 0)]
        for command in first:
            match.send(command)
        before, shot = state(match), field.trace(fire.aim)
        hit = field.hit(shot, field.launcher.in_hand)
        shown = {field.bubble(cell)[:2] for cell in hit.taken.nonzero()[0]}
        assert state(match) == before
        happened = match.shoot(fire.aim)
        assert [one.cell for one in happened if isinstance(one, events.Landed)] == [shot.cell]
        pops = [one for one in happened if isinstance(one, events.Popped)]
        assert {bubble[:2] for pop in pops for bubble in pop.matched} == shown


@some
@given(fights(), chances)
def test_a_relaxed_fight_costs_no_heart_and_is_undone_exactly(match, chance):
    match.send(Command(RELAX))
    before = []
    while len(before) < 15 and not (match.stuck or match.over):
        *first, fire = commands(match, chance)
        for command in first:
            match.send(command)
        before.append(state(match))
        match.shoot(fire.aim)
    assert match.pack.hearts == 3
    while before and not match.over:
        match.send(Command(UNDO))
        assert state(match) == before.pop()


@some
@given(setups, chances, st.integers(1, 70))
def test_a_save_at_any_move_and_a_challenge_give_the_same_run(setup, chance, turns):
    match = Expedition(setup)
    for _turn in range(turns):
        if not match.over:
            play(match, chance)
    saved = replay_file.to_bytes(replay_file.Recording.of(match, ""))
    assert state(replay_file.from_document(parse(saved.decode())).play()) == state(match)
    sent = challenge_codes.from_code(challenge_codes.to_code(Replay.of(match))).match
    match.end()
    assert state(sent) == state(match)


@pytest.mark.soak
@pytest.mark.parametrize("number", range(40))
def test_a_whole_run_of_random_choices_is_one_replay(number):
    setup = ExpeditionSetup(f"whole {number}", CAST[number % len(CAST)], pool=POOLS[number % 17])
    match = Explorer(Expedition(setup), shake=5, whims=0.5).play_out()
    sent = challenge_codes.from_code(challenge_codes.to_code(Replay.of(match))).match
    assert state(sent) == state(match)
