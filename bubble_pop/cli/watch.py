"""`watch`: show a replay."""

from pathlib import Path
from typing import TYPE_CHECKING

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import recording
from bubble_pop.storage.reading import BadFile

if TYPE_CHECKING:
    from bubble_pop.scenes.stage import Stage


def read_replay(path: Path) -> Replay:
    try:
        return recording.load(path)[0].replay
    except BadFile as error:
        raise Refusal(error) from None


def run(args: Arguments) -> int:
    replay = read_replay(args.file)

    def begin(stage: "Stage") -> None:
        from bubble_pop.scenes.watch import Watch

        stage.show(Watch(stage, replay))

    return window.play(args, begin)
