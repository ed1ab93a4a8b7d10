"""A file in place of a command: open that level, replay or export."""

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.cli.play import check_writable
from bubble_pop.rules.modes import MODES
from bubble_pop.rules.modes.coop.setup import WIDE
from bubble_pop.storage import any_file
from bubble_pop.storage.json_reading import BadFile

CHOOSE_A_GAME = (
    "seed",
    "difficulty",
    "colors",
    "players",
    "chains",
    "rule",
    "resume",
    "cabinet",
)


def check_mode(args: Arguments, opened: object, refusal: str, place: str = "") -> None:
    """A wide level may be given its own mode. Anything else takes none."""
    if not args.mode:
        return
    wanted = MODES[args.mode].setup_type
    width = getattr(opened, "width", wanted.width)  # only a level has one
    if width != wanted.width:
        raise Refusal(
            f"{place}this level is {width} cells wide, and --mode {args.mode} is played "
            f"{wanted.width} wide: drop --mode"
        )
    if not (width == WIDE and args.mode == getattr(opened, "mode", "")):
        raise Refusal(f"{refusal} --mode")


def check_options(args: Arguments, refusal: str) -> None:
    for option in CHOOSE_A_GAME:
        if getattr(args, option):
            raise Refusal(f"{refusal} --{option}")
    if args.record:
        check_writable(args.record)


def run(args: Arguments) -> int:
    refusal = f"{args.file}: a file cannot be opened together with"
    check_options(args, refusal)
    try:
        opened = any_file.load(args.file)
    except BadFile as error:
        raise Refusal(error) from None
    check_mode(args, opened, refusal, f"{args.file}: ")
    return window.play(
        window.laptop(), args, lambda flow: flow.stack.show(flow.scene_for(args.file, opened))
    )
