"""Each is played from a first launch, by keys alone and from the transcript alone."""

import re

import pytest

from tests.ear.listener import Listener

WON = {
    "clear": r"Field cleared! Level \d",
    "rescue": r"They are all free! Rescue \d",
    "puzzle": r"Solved! Puzzle \d",
    "tower": r"Top reached! Tower \d",
    "boss": r"Dawdle dozes off! Boss 1",
}


def campaign(sitting, until):
    player, results = Listener(sitting), ""
    said = player.pick("Play", sitting.listen())
    for _ in range(40):
        results += (said := player.play(player.turn(said)))
        if re.search(WON[until], said):
            break
        said = player.pick("(Next level|Try again)", said)
    return {goal for goal, words in WON.items() if re.search(words, results)}


def solo(sitting, mode):
    player = Listener(sitting)
    return player, player.pick(mode, player.pick("Solo", sitting.listen()))


def test_the_campaigns_first_goals(sit):
    assert campaign(sit(), "puzzle") == {"clear", "rescue", "puzzle"}


@pytest.mark.slow
def test_a_level_of_each_goal(sit):
    assert campaign(sit(), "boss") == {*WON}


@pytest.mark.slow
def test_classic_and_its_review(sit):
    sitting = sit(difficulty="easy")
    player, said = solo(sitting, "Classic")
    player.turn(player.pick("Start game", said))
    for _ in range(4):  # so that there is something to learn
        said = player.fire_at(0)
    said = player.play(said)
    assert "Field cleared!" in said
    said = sitting.until(r"Accuracy: \d+", player.pick("Review", said), most=20_000)
    while "costly" not in said[:30]:
        said = player.pick("Next", sitting.press("f1"))
    better = re.search(r"Better, In the launcher: \w+, [\w ]+, (row \d+, column \d+)", said)[1]
    assert "Find a better shot" in player.turn(player.pick("Try again", said))
    landings = player.landings()
    said = player.fire_at(next(at for at, one in enumerate(landings) if f"{better}." in one))
    assert sitting.until("That's the shot!", said)


@pytest.mark.slow
def test_the_daily(sit, monkeypatch):
    monkeypatch.setattr("bubble_pop.storage.replay_file.today", lambda: "2026-03-04")
    player, said = solo(sit(), "Daily")
    assert re.search("medal!|cleared!", player.play(player.turn(player.pick("Play today", said))))


def test_a_rated_puzzle(sit):
    player, said = solo(sit(), "Puzzles")
    assert "Solved!" in player.play(player.turn(player.pick("Rated", said)))


@pytest.mark.slow
def test_an_expedition_to_its_end(sit):
    sitting = sit()
    player, said = solo(sitting, "Expedition")
    said = player.pick("(Set out|Start|Play)[\\w ]*", said)
    for _ in range(150):
        said = sitting.until(player.TURN, said)
        if "Stops: " in said:
            break
        if "You hold" in said:
            said = player.play(said)
        else:
            sitting.listen(70)
            said = player.pick("Move on", said) if "Shop." in said[:40] else sitting.press("return")
    assert int(re.search(r"Stops: (\d+)", said)[1]) >= 7
