"""The part of the tour that goes through a past Daily, from the calendar to its medal."""

import datetime
from collections.abc import Iterator

from driver import pick, playing, setting_up, shoot_until, to_results, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.scenes.daily_par import DailyPar
from bubble_pop.storage import records, replay_file
from bubble_pop.storage.dailies import Attempt, Day

PAST = "2026-03-04"  # which the bot clears
PAR = 30


def _made_up(shots: int) -> Day:
    best = Attempt(CLEARED if shots < 60 else LOST, shots, 4320, assisted=shots == 29)
    return Day(PAR, Attempt(CLEARED, shots + 9), best)


@setting_up()
def find_par(flow: Laptop) -> None:
    """Today's, at once, so that no picture depends on the machine's speed."""
    par = DailyPar(flow.stage.profile, replay_file.today())
    while not par.shots:
        par.tick(flow.stage.budget)


def daily(flow: Laptop) -> Iterator[str]:
    today = datetime.date.fromisoformat(replay_file.today())
    last = today.replace(day=1) - datetime.timedelta(1)
    shots = (29, 35, 48, 26, 70, 37, 55, 28)
    days = {str(last - datetime.timedelta(n * 3 // 2)): _made_up(shots[n % 8]) for n in range(14)}
    flow.stage.profile.dailies.change("tour", lambda old: old | days | {PAST: Day(PAR)})
    flow.go_home()
    for label in ("Solo", "Daily", "Previous month"):
        pick(flow, label)
    yield "daily-medals"
    play = playing(flow, records.daily(PAST))
    shoot_until(flow, play, lambda: play.match.field.shots >= 12)
    wait(flow, 60)
    yield "daily-play"
    shoot_until(flow, play, lambda: False)
    to_results(flow)
    yield "daily-medal"
