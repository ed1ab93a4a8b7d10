"""An expedition's replay, with a way from one fight to the next."""

from itertools import pairwise

from bubble_pop.language.words import N_
from bubble_pop.rules.commands import ASSISTS, CHOOSE
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.match.replay_track import ReplayTrack
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.scene import Action
from bubble_pop.view.drawing.theme import WHITE

JUST_BEGUN = 1  # moves; going back from there goes to the fight before


def fight_starts(replay: Replay) -> list[int]:
    """The positions after each run of choices."""
    verbs = [(at, move.command.verb) for at, move in enumerate(replay.moves, 1)]
    played = pairwise(one for one in verbs if one[1] not in ASSISTS)
    return [0, *(at for (at, verb), (_at, after) in played if verb == CHOOSE != after)]


class StopBar(ReplayTrack):
    skip_names = N_("Previous stop"), N_("Next stop")

    def __init__(self, scene: MatchScene, runner: ReplayRunner, on_menu: Action) -> None:
        super().__init__(scene, runner, on_menu)
        self._starts = fight_starts(runner.replay)

    def skip(self, way: int) -> None:
        now, end = self.runner.position, len(self.runner.replay.moves)
        earlier = max((at for at in self._starts if at + JUST_BEGUN < now), default=0)
        later = min((at for at in self._starts if at > now), default=end)
        self.seek(later if way > 0 else earlier)

    def arrange(self) -> None:
        super().arrange()
        self._notch = self.stage.art.disc(self.track.box.height * 0.12, WHITE, WHITE, 0)

    def draw(self) -> None:
        track = self.track
        track.draw(self.runner.position, ())
        y = track.box.centery + 0.25 * track.box.height
        self._notch.draw_each((track.x_of(at), y) for at in self._starts)
