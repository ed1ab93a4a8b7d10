"""Between an expedition's fights, and around a run."""

from dataclasses import replace

import pytest
from driver import pick, to_results
from tour_expedition import SETUP, lose, play_until

from bubble_pop.backend.pygame import system
from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.rules.commands import CHOOSE, Command
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.charms import CHARMS, POWERS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import Offer, Option
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import STAR
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.expedition import crossroads
from bubble_pop.scenes.expedition.waiting import MOMENT
from bubble_pop.scenes.slide import HEAD_START, SLIDE_TICKS, Slide
from bubble_pop.storage import challenge_codes, expeditions, replay_file
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.takings import takings
from bubble_pop.view.hud.expedition.hud import SCENERIES
from tests.rig import Keys, Mouse, OneKey, Pad, Stick, Touch


@pytest.fixture(scope="module")
def first_fight():
    """Its commands, with the winning shot last."""
    match = Expedition(SETUP)
    play_until(match, offers.PRIZE)
    return [move.command for move in match.moves]


def send(match, commands):
    for command in commands:
        match.send(command)
        match.settle()
    return match


def show(rig, commands):
    run = rig.skip_lessons().stage.profile.begin(match := Expedition(SETUP))
    send(match, commands)
    rig.flow.show_run(run)
    rig.wait(1)
    return match


def offering(rig, offer, **pack):
    """No replay could follow it there."""
    match = Expedition(SETUP)
    match.field.pack = match.pack._replace(**pack)
    match.offers = (offer(match._wares()), match._onward())
    rig.flow.show_run(rig.stage.profile.begin(match))
    rig.wait(1)
    return match


def said(rig):
    return {control.name: control for control in describe(rig.scene).controls}


def test_a_prize_opens_a_moment_after_the_win_and_waits_for_the_thumb_to_stop(rig, first_fight):
    match, keys = show(rig, first_fight[:-1]), Keys(rig)
    rig.scene.runner.send(first_fight[-1])
    rig.land()
    rig.wait(MOMENT // 2)
    assert match.offer and rig.scene.is_game
    for _ in range(60):
        keys.hold("fire", 8)
    assert (rig.heading, match.pack.charms) == ("Pick a charm", ("skip",))
    rig.settle()
    first = match.offer.options[0].charm
    keys.tap("fire")
    keys.tap("fire")
    assert (rig.heading, match.pack.charms) == ("Act 1 of 3", ("skip", first))


def by_hand(rig, hands, commands):
    match = show(rig, commands)
    charm = match.offer.options[1].charm
    hands.pick(CHARMS[charm].name)
    way = match.offer.options[-1].stop
    rig.scene.cards[-1].label = "This way"  # since two ways may have one name
    hands.pick("This way")
    assert (match.pack.charms[1:], match.stop) == ((charm,), way)
    assert len(match.moves) == len(commands) + 2  # so no press has fired a shot


@pytest.mark.parametrize(
    "hands", [Touch, *(pytest.param(one, marks=pytest.mark.slow) for one in (Mouse, Pad, Stick))]
)
def test_each_device_takes_a_charm_and_a_path(rig, hands, first_fight):
    by_hand(rig, hands(rig), first_fight)


@pytest.mark.slow
def test_so_does_one_switch(boot, first_fight):
    rig = boot(one_switch="fast")
    by_hand(rig, OneKey(rig), first_fight)


def test_a_stop_on_the_map_can_be_tapped(rig, first_fight):
    match = show(rig, [*first_fight, Command(CHOOSE, choice=offers.LEAVE)])
    rig.settle()
    way = match.offer.options[1].stop
    Touch(rig).click(rig.scene.chart.spots[match.route[2][0]])  # which is not yet within reach
    assert len(match.path) == 1
    Touch(rig).click(rig.scene.chart.spots[way])
    assert match.stop == way


def test_the_next_field_waits_out_of_sight_while_its_pictures_are_made(rig, first_fight):
    match = show(rig, [*first_fight, Command(CHOOSE, choice=offers.LEAVE)])
    rig.settle()
    rig.scene.on_choose(next(way for way in match.offer.options if way.stop.kind in route.FIGHTS))
    assert rig.scene.is_game and rig.flow.stack.sliding_in


def on_the_map(rig, passed):
    """After so many stops. No replay could follow it there."""
    match = Expedition(SETUP)
    match.path = tuple(floor[0] for floor in match.route[:passed])
    match.offers = (match._onward(),)
    rig.flow.show_run(rig.skip_lessons().stage.profile.begin(match))
    rig.wait(1)
    return match


def test_the_only_way_is_walked_unasked_but_not_behind_the_players_back(rig):
    match = on_the_map(rig, 6)
    whole_walk = crossroads.LOOKING + crossroads.WALKING
    rig.stage.focused = False
    rig.wait(whole_walk)
    rig.stage.focused = True
    rig.scene.focus_on(rig.scene.widgets[1])  # the bag
    rig.wait(whole_walk)
    assert len(match.path) == 6
    rig.scene.focus_on(rig.scene.cards[0])
    rig.wait(whole_walk)
    assert rig.scene.is_game and match.stop.kind == route.BOSS


def test_a_fork_waits_and_its_cards_differ(rig):
    match = Expedition(SETUP)
    alike = tuple(stop._replace(kind=route.EVENT, what="") for stop in match.route[1])
    match.route = (match.route[0], alike, *match.route[2:])
    match.offers = (match._onward(),)
    rig.flow.show_run(rig.stage.profile.begin(match))
    rig.wait(crossroads.AT_A_NEW_MAP + 2 * crossroads.WALKING)
    assert len(match.path) == 1
    for card, way in zip(rig.scene.cards, rig.scene.ways, strict=True):
        onward = {faces.stop(match.route[2][lane]).name for lane in way.exits}
        assert set(card.shown.line.removeprefix("Then: ").split(" · ")) == onward


def test_a_bag_of_one_kind_is_tended_without_asking_which(rig):
    match = offering(rig, offers.rest, bag=(STAR, STAR))
    pick(rig.flow, "Upgrade")
    assert (rig.heading, match.pack.upgrades) == ("Act 1 of 3", (STAR,))


def test_a_new_acts_map_stands_in_its_own_scenery(rig):
    on_the_map(rig, 7)
    assert (rig.heading, rig.stack.under.backdrop()) == ("Act 2 of 3", SCENERIES[1])


def test_the_screen_is_never_bare_between_two_choices(rig, monkeypatch):
    offering(rig, offers.rest)
    rig.settle()
    rig.picture()
    drawn = []
    monkeypatch.setattr(Slide, "_draw_at", lambda slide, scene, at: drawn.append(at))
    rig.widget("Move on").activate()
    for _ in range(HEAD_START + SLIDE_TICKS - 1):
        drawn.clear()
        rig.stack.draw(0)
        assert drawn == [0] or drawn[1] - drawn[0] == pytest.approx(1)
        rig.wait(1)


@pytest.mark.parametrize(
    ("option", "flown"),
    [
        (Option("", coins=-80, charm="kite"), [("charm/kite", True)]),
        (Option("", hearts=-1, coins=20), [("pack/coin", False)] * 2),
        (Option("", 1, 1, added=STAR), [("special/star", True), ("pack/heart", False)]),
        (Option("", removed=STAR), []),
    ],
)
def test_what_is_gained_flies_to_the_bag_or_the_purse(option, flown):
    assert takings(option) == flown


def test_the_help_tells_of_the_bags_own_star(rig):
    rig.play(SETUP)
    rig.flow.help(SETUP)
    pick(rig.flow, "Specials")
    told = " ".join(describe(rig.scene).lines)
    assert faces.KINDS[STAR].line in told and "all of your color" not in told
    assert "Campaign" not in told


def test_back_pauses_and_a_resumed_run_is_at_its_choice(boot, first_fight):
    rig = boot()
    match = show(rig, first_fight)
    pick(rig.flow, CHARMS[match.offer.options[2].charm].name)
    saves = rig.stage.profile.saves
    assert saves.peek(saves.save()).replay.moves[-1].command.verb == CHOOSE
    Keys(rig).tap("back")
    pick(rig.flow, "Charms and bag")
    held = [faces.charm(key).name for key in match.pack.charms]
    assert list(said(rig)) == [*held, "Bomb", "Rainbow", "Back"]
    for label in ("Back", "Resume"):
        pick(rig.flow, label)
    assert rig.heading == "Act 1 of 3"
    rig = boot()
    assert said(rig)["Continue"].value == "Expedition · Depth 1"
    rig.widget("Continue").activate()
    rig.wait(1)
    assert (rig.heading, rig.match.pack) == ("Act 1 of 3", match.pack)


def test_a_shop_keeps_its_shelves_and_says_what_cannot_be_had(rig):
    match = offering(rig, offers.shop, coins=500)
    names = [card.label for card in rig.scene.cards]
    assert not said(rig)["Heal"].enabled and "Your hearts are full" in said(rig)["Heal"].value
    pick(rig.flow, names[0])
    assert rig.scene.focused.label == "Move on"
    for label in ("Upgrade", "Bomb"):
        pick(rig.flow, label)
    assert [card.label for card in rig.scene.cards] == names
    assert [name for name in names if said(rig)[name].value == "Sold"] == [names[0], "Upgrade"]
    assert (len(match.pack.charms), len(match.pack.upgrades)) == (2, 1)
    assert f"Hearts: 4 of 4 · {match.pack.coins} coins" in describe(rig.scene).lines


@pytest.mark.parametrize("key", offers.EVENTS)
def test_every_option_of_an_event_has_a_name_of_its_own_and_tells_its_cost(key):
    match = Expedition(SETUP)
    options = offers.EVENTS[key].options(match._wares())
    shown = [faces.offered(option, match.pack) for option in options]
    assert len({face.name for face in shown}) == len(options)
    for option, face in zip(options, shown, strict=True):
        told = " ".join(chip.said for chip in face.chips)
        assert ("Coins" in told) == bool(option.coins)
        assert ("Hearts" in told) == bool(option.hearts or option.most_hearts)


def test_a_prize_with_no_charm_left_in_it_can_be_left(rig):
    offering(rig, lambda wares: Offer(offers.PRIZE, (Option(offers.LEAVE, coins=10),)))
    describe(rig.scene)
    pick(rig.flow, "Take 10 coins")
    assert rig.heading == "Act 1 of 3"


def test_a_run_is_sent_and_answered_as_a_challenge(rig, first_fight):
    theirs = show(rig, [*first_fight, Command(CHOOSE, choice=offers.LEAVE)])
    for label in ("Pause", "End run", "More…", "Challenge a friend", "Copy code"):
        pick(rig.flow, label)
    code, journal = system.paste(), rig.stage.profile.expeditions.value
    assert challenge_codes.from_code(code).match.result() == theirs.result()
    rig.flow.open_code(code)
    pick(rig.flow, "Play")
    send(rig.match, first_fight)
    rig.stage.profile.playing.save()
    rig.flow.open_code(code)
    pick(rig.flow, "Continue")
    charm = rig.match.offer.options[0].charm
    for label in (CHARMS[charm].name, "Pause", "Charms and bag"):
        pick(rig.flow, label)
    assert CHARMS[charm].name in said(rig)
    for label in ("Back", "End run"):
        pick(rig.flow, label)
    assert rig.heading == "A draw" and rig.stage.profile.expeditions.value == journal
    assert Replay.of(rig.match).play().pack.charms == ("skip", charm)


def test_the_menu_sets_out_with_what_is_chosen_and_unlocked(rig):
    journal = expeditions.Journal(stops=21, wins={"tuck": 1})
    rig.stage.profile.expeditions.change("earlier", lambda old: journal)
    for label in ("Solo", "Expedition", "Pinch", "Depth 1"):
        pick(rig.flow, label)
    assert [said(rig)[f"Depth {depth}"].enabled for depth in (1, 2, 3)] == [True, True, False]
    pick(rig.flow, "Depth 2")
    assert POWERS["pinch"].line in describe(rig.scene).lines
    pick(rig.flow, "Set out")
    setup = rig.match.setup
    assert setup == replace(SETUP, seed=setup.seed, character="pinch", depth=2, pool=27)


def test_the_daily_goes_on_where_it_was_left(rig):
    for shots in (1, 2):
        rig.flow.go_home()
        for label in ("Solo", "Expedition", "Daily run"):
            pick(rig.flow, label)
        rig.match.shoot(0)
        rig.stage.profile.playing.save()
        assert (rig.match.setup, rig.match.shots) == (expeditions.daily(replay_file.today()), shots)
    rig.flow.go_home()
    assert said(rig)["Continue"].value == "Expedition · Daily run"


def test_the_results_show_what_was_unlocked_and_the_next_run_has_it(rig, first_fight):
    rig.stage.profile.expeditions.change("earlier", lambda old: expeditions.Journal(stops=6))
    match = show(rig, first_fight)
    play = rig.stack.under
    lose(match)
    rig.stage.profile.playing.save()
    rig.stack.show(play)
    to_results(rig.flow)
    assert rig.scene.is_record and rig.scene.pet().mood == "slump"
    new = list(CHARMS.values())[24].name
    assert any(line.startswith(f"New charm: {new}") for line in describe(rig.scene).lines)
    pick(rig.flow, "Play again")
    assert (rig.match.setup.pool, rig.match.setup.character) == (25, "skip")
    rig.flow.go_home()
    for label in ("Records", "Expedition"):
        pick(rig.flow, label)
    assert f"{match.field.score:,}" in said(rig)["Expedition"].value


@pytest.mark.soak
@pytest.mark.parametrize("kind", [route.SHOP, route.REST, route.EVENT])
def test_each_kind_of_stop_is_resumed_at_its_choice(boot, kind):
    rig = boot()
    run = rig.stage.profile.begin(match := Expedition(SETUP))
    play_until(match, kind)
    run.save()
    rig = boot()
    pick(rig.flow, "Continue")
    assert rig.scene.offer == match.offer


@pytest.mark.soak
@pytest.mark.parametrize("whims", [0, 1])
def test_a_whole_run_is_played_through_its_screens(rig, whims):
    rig.skip_lessons().play(SETUP)
    match, touch = rig.match, Touch(rig)
    explorer = Explorer(match, shake=0, whims=whims)
    while not match.over:
        if match.offer:
            rig.until(lambda: not rig.scene.is_game)
            rig.settle()
            keys = [option.key for option in rig.scene.offer.options]
            (command,) = explorer.commands()
            made = len(match.moves)
            touch.click(rig.scene.widgets[2 + keys.index(command.choice)].box.center)
            assert match.moves[made].command == command
        else:
            rig.until(lambda: not rig.scene.held)
            for command in explorer.commands():
                rig.scene.runner.send(command)
            rig.land()
    rig.until(lambda: not rig.scene.is_game)
    (past,) = rig.stage.profile.expeditions.value.runs
    assert rig.stage.profile.saves.open(past.name)[1].result() == match.result()
    assert past.stops > 7
