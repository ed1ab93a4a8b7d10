"""`edit`: the level editor."""

from typing import TYPE_CHECKING

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.cli.play import check_writable
from bubble_pop.storage import levels
from bubble_pop.storage.reading import BadFile

if TYPE_CHECKING:
    from bubble_pop.scenes.stage import Stage


def run(args: Arguments) -> int:
    level = None
    if args.file:
        check_writable(args.file)
        try:
            level = levels.load(args.file) if args.file.exists() else None
        except BadFile as error:
            raise Refusal(error) from None

    def begin(stage: "Stage") -> None:
        from bubble_pop.scenes.campaign.editor import Editor

        stage.show(Editor(stage, args.file, level))

    return window.play(args, begin)
