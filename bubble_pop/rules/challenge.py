"""A run that someone has sent to be beaten, and who did better."""

from typing import NamedTuple

from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay

CLEAR, SHOTS, SCORE = "clear", "shots", "score"


class Challenge(NamedTuple):
    replay: Replay
    match: Match  # as the rules have played it out

    @classmethod
    def of(cls, replay: Replay) -> "Challenge":
        return cls(replay, replay.play())


class Verdict(NamedTuple):
    lead: int  # above 0 if the first did better, below if the second did
    by: str = ""  # what decided it


def _merits(match: Match) -> dict[str, int]:
    """In the order that they count. Giving up early must not win on shots."""
    cleared = match.outcome == CLEARED
    return {CLEAR: cleared, SHOTS: -match.shots * cleared, SCORE: match.field.score}


def verdict(first: Match, second: Match) -> Verdict:
    ours, theirs = _merits(first), _merits(second)
    leads = (Verdict(ours[merit] - theirs[merit], merit) for merit in ours)
    return next((one for one in leads if one.lead), Verdict(0))
