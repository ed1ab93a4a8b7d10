"""`edit`: the level editor."""

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.cli.play import check_writable
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile


def run(args: Arguments) -> int:
    level = None
    if args.file:
        check_writable(args.file)
        try:
            level = level_file.load(args.file) if args.file.exists() else None
        except BadFile as error:
            raise Refusal(error) from None

    return window.play(
        window.laptop(), args, lambda flow: flow.stack.show(flow.editing.editor(args.file, level))
    )
