"""A file in place of a command: open that level, replay or export."""

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.cli.play import check_writable
from bubble_pop.storage import any_file
from bubble_pop.storage.json_reading import BadFile

CHOOSE_A_GAME = (
    "seed",
    "difficulty",
    "colors",
    "mode",
    "players",
    "chains",
    "rule",
    "resume",
    "cabinet",
)


def run(args: Arguments) -> int:
    for option in CHOOSE_A_GAME:
        if getattr(args, option):
            raise Refusal(f"{args.file}: a file cannot be opened together with --{option}")
    if args.record:
        check_writable(args.record)
    try:
        opened = any_file.load(args.file)
    except BadFile as error:
        raise Refusal(error) from None
    return window.play(
        window.laptop(), args, lambda flow: flow.stack.show(flow.scene_for(args.file, opened))
    )
