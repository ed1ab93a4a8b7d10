"""`watch`: show a replay."""

from pathlib import Path

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import BadFile


def read_replay(path: Path) -> Replay:
    try:
        return replay_file.load(path)[0].replay
    except BadFile as error:
        raise Refusal(error) from None


def run(args: Arguments) -> int:
    replay = read_replay(args.file)
    return window.play(window.laptop(), args, lambda flow: flow.watching.open(replay))
