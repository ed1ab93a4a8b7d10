"""On a laptop: the Daily's calendar, the way into a day, and what its run has beside Classic's.

The screens are imported late, since a launch does without them.
"""

from functools import partial

from bubble_pop import lazy
from bubble_pop.flow.modes.mode import LaptopFlow, ShownRun
from bubble_pop.language.words import _
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import records, replay_file
from bubble_pop.storage.profile import Profile, Run
from bubble_pop.storage.saved_runs import DAILY
from bubble_pop.view.widgets.basic import Button, Widget

with lazy.imports():
    from bubble_pop.storage import dailies
    from bubble_pop.storage.dailies import Attempt, Day
    from bubble_pop.view.hud.classic import Stakes


def open_calendar(laptop: LaptopFlow) -> None:
    from bubble_pop.scenes.menus.daily import DailyMenu

    laptop.stack.push(DailyMenu(laptop.stage, partial(_play, laptop)))


def _play(laptop: LaptopFlow, date: str) -> None:
    """A run that was begun on its own day goes on, even if that day is now past."""
    saves, setup = laptop.stage.profile.saves, records.daily(date)
    name = saves.save_of(DAILY)
    if name and (saved := saves.peek(name)) and saved.replay.setup == setup:
        laptop.resume(name)
    else:
        laptop.resume_or_play(setup)


def emblem(stage: Stage, date: str) -> str:
    medal = stage.profile.dailies.value.get(date, Day()).medal
    return medal.sprite if medal else "emblem/calendar"


def stakes(usual: Stakes, run: Run) -> Stakes:
    if not records.is_any_daily(run.match.setup, run.date):
        return usual
    from bubble_pop.scenes.daily_par import DailyPar

    profile, date = run.profile, run.match.setup.seed
    day, par = profile.dailies.value.get(date, Day()), DailyPar(profile, date)
    # An earlier release kept the score of a day, and not its attempts.
    used_before = day.first.outcome == dailies.UNPLAYED and date in profile.records.value.daily
    first = day.awaits(run.match) and not used_before
    return usual._replace(daily=True, par=lambda: par.shots, first_attempt=first)


def first_attempt_is_open(profile: Profile, setup: AnySetup) -> bool:
    """Whether this is the field of a Daily whose first attempt is still to come, or under way."""
    if not records.is_any_daily(setup, replay_file.today()):
        return False
    outcome = profile.dailies.value.get(setup.seed, Day()).first.outcome
    unplayed = outcome == dailies.UNPLAYED and setup.seed not in profile.records.value.daily
    return unplayed or outcome == PLAYING


def add_parts(game: ShownRun) -> None:
    if game.stakes.daily:
        from bubble_pop.scenes.match.daily_attempt import DailyAttempt

        DailyAttempt(game.scene, game.run, game.stakes.first_attempt)


def share_buttons(stage: Stage, run: Run) -> list[Widget]:
    """One for this run, if it had a shot."""
    match, date = run.match, run.match.setup.seed

    def share() -> None:
        from bubble_pop.scenes import daily_share

        attempt = Attempt.of(match, dailies.row_of(match), run.date != date, run.name)
        daily_share.share(stage, date, attempt)

    return [Button(_("Share"), share)] if match.begun else []
