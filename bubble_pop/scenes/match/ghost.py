"""The sender of a challenge, who makes each shot when the player makes theirs."""

from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.commands import CHOOSE
from bubble_pop.runner import ghost
from bubble_pop.scenes.match.follower import Follower
from bubble_pop.scenes.match.scene import MatchScene


class Ghost(Follower):
    def __init__(self, scene: MatchScene, challenge: Challenge) -> None:
        super().__init__(scene, challenge.match)
        replay = challenge.replay
        if CHOOSE in scene.match.verbs:  # there is another field to follow at each stop
            from bubble_pop.scenes.match.expedition.friend import Friend

            Friend(self, replay)
        else:
            self.follow(ghost.steps(replay), replay.setup.boss_fought)
