"""Every award is earned by play, and not by play that falls just short."""

import pytest

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.rules import Setup, start
from bubble_pop.rules.awards import AWARDS, Judge
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.computer import Computer, computers
from bubble_pop.runner.runner import Runner
from bubble_pop.storage import campaign_levels

BY_A_LEVELS_SOLUTION = {
    **{"long drop": 2, "bank job": 2, "big bunch": 3, "landslide": 5, "eagle": 8, "sprinter": 8},
    **{"fireworks": 81, "express lift": 123, "on a roll": 123, "first thought": 125},
    **{"flawless": 126, "jailbreak": 127, "haymaker": 130, "close call": 137, "trick shot": 149},
    **{"spoilsport": 150, "unstoppable": 159},
}
BY_THE_EXPERT = {
    "six of the best": Setup("feat 0", "hard", 6),
    "dominoes": VersusSetup("feat 0", "easy", chains=True),
    "giant killer": VersusSetup("feat 0", "expert"),
    "marathon": EndlessSetup("feat 0", "easy"),
}


def by_solution(number):
    match, earned = start(campaign_levels.level(number)), set()
    judge = Judge(match)
    for _, command in campaign_levels.solution(number).moves:
        earned |= {*judge.earned(match.send(command)), *judge.earned(match.settle())}
    return earned


def by_the_expert(setup, award):
    """The match as it stood when the award was earned, or at its end; and whether it was."""
    match, earned = start(setup), []
    judge = Judge(match)
    runner = Runner(match, [Computer(match, 0, SKILLS["expert"]), *computers(match)])
    runner.listeners.append(lambda events: earned.extend(judge.earned(events)))
    while not (match.over or award in earned):
        runner.tick()
    return match, award in earned


@pytest.mark.parametrize("award", AWARDS)
def test_it_is_earned_by_play(award):
    if award in BY_THE_EXPERT:
        assert by_the_expert(BY_THE_EXPERT[award], award)[1]
    else:
        assert award in by_solution(BY_A_LEVELS_SOLUTION[award])


def test_the_first_level_earns_none():
    assert by_solution(1) == set()


@pytest.mark.parametrize(
    ("award", "setup", "outcome"),
    [
        ("six of the best", Setup("feat 0", "hard", 5), "cleared"),
        ("six of the best", Setup("feat 0", "normal", 6), "cleared"),
        ("giant killer", VersusSetup("feat 0", "hard"), "won"),
        ("dominoes", VersusSetup("feat 0", "easy"), "won"),
    ],
)
def test_a_lesser_win_does_not_earn_it(award, setup, outcome):
    match, earned = by_the_expert(setup, award)
    assert (match.outcome, earned) == (outcome, False)


def test_the_marathon_is_earned_on_reaching_its_stage():
    assert by_the_expert(BY_THE_EXPERT["marathon"], "marathon")[0].stage == 8
