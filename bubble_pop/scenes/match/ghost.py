"""The sender of a challenge, who makes each shot when the player makes theirs."""

from bubble_pop.rules.replay import Replay
from bubble_pop.runner import ghost
from bubble_pop.scenes.match.follower import Follower


def follow_shots(follower: Follower, replay: Replay) -> None:
    follower.follow(ghost.steps(replay), replay.setup.boss_fought)
