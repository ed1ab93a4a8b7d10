"""The spellings that scripts and cabinets depend on."""

import argparse
import os
import re
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from bubble_pop import __version__
from bubble_pop.cli.errors import Refusal, say
from bubble_pop.content.coop_route import NUMBERS as COOP_LEVELS
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.modes import MODES
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.setup import PLAYERS, RULES, STRENGTHS
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES, clean_seed
from bubble_pop.storage.options import ROTATIONS, THEMES

SIZES = range(200, 8193)
ENDINGS = (".txt", ".json", ".zip")
A_CODE = r"(?i)https?://|#(challenge|level)=|\bPOPC?[0-9]+(-|[A-Z2-7]{8})"


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # No abbreviations, since a later option could make one ambiguous. No defaults, since a
        # command's would overwrite an option given before it.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **settings)

    def print_help(self, file: Any = None) -> None:
        say(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see --help)")


class Arguments(argparse.Namespace):
    """An option that was left out is None."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)


def seed(text: str) -> str:
    try:
        return clean_seed(text)
    except RuleError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5}) *[xX×] *([0-9]{1,5})", text.strip())
    if not found or not all(int(side) in SIZES for side in found.groups()):
        limits = f"each from {SIZES[0]} to {SIZES[-1]}"
        raise argparse.ArgumentTypeError(f"{text!r} is not WxH, {limits}, such as 1280x720")
    return int(found[1]), int(found[2])


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,9}", text.strip()) and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return read


def coop_level(text: str) -> int:
    """Endless is 0."""
    return 0 if text.strip().lower() == "endless" else whole(1, COOP_LEVELS[-1])(text)


def path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text)


def _setup_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--seed", type=seed, metavar="TEXT", help="any text; the same seed gives the same run")
    add("--difficulty", type=str.lower, choices=DIFFICULTIES, help="default: normal")
    add("--colors", type=int, choices=COLOR_COUNTS, help="default: 4")
    add("--mode", type=str.lower, choices=list(MODES), help="default: classic")


def _versus_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--players", type=int, choices=PLAYERS, help="in Versus and co-op: you, and computers")
    add("--chains", action="store_true", help="in Versus: with chain reactions")
    add("--rule", type=str.lower, choices=RULES, help="in Versus and on the ladder; default: race")


def _expedition_options(parser: Parser) -> None:
    add, depth = parser.add_argument, whole(DEPTHS[0], DEPTHS[-1])
    add("--character", type=str.lower, choices=CAST, help=f"in Expedition; default: {CAST[0]}")
    add("--depth", type=depth, metavar="N", help=f"in Expedition: 1 to {DEPTHS[-1]}; default: 1")


def _window_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--theme", type=str.lower, choices=THEMES, help="for this launch only")
    add("--language", metavar="CODE", help="such as de or pt-BR, for this launch only")
    add("--size", type=size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="for this launch only")
    add("--mute", action="store_true", help="for this launch only")
    add("--speak", action="store_true", help="play by ear, for this launch only")
    add("--transcript", type=path, metavar="FILE", help="add a line to FILE for all that is said")
    add("--rotate", type=int, choices=ROTATIONS, help="turn the picture clockwise")
    add("--data-dir", type=path, metavar="DIR", help="where everything that is saved goes")


def _play_options(parser: Parser) -> None:
    _setup_options(parser)
    _window_options(parser)
    _versus_options(parser)
    _expedition_options(parser)
    add = parser.add_argument
    add("--resume", action="store_true", help="go back into the unfinished run")
    add("--cabinet", action="store_true", help="be an arcade machine")
    add("--record", type=path, metavar="FILE", help="keep the latest run's replay in FILE")


def _as_play(argv: Sequence[str] | None) -> Arguments | None:
    """The usual launch, which describing every command first would slow by about 3%."""
    parser = Parser(add_help=False)
    _play_options(parser)
    with suppress(Refusal):
        return Arguments(**vars(parser.parse_args(argv)))
    return None


def _as_a_file(argv: Sequence[str] | None, commands: Container[str]) -> Arguments | None:
    """A bare word that names nothing is more likely a mistyped command."""
    parser = Parser(add_help=False)
    _play_options(parser)
    parser.add_argument("file")
    try:
        args = Arguments(**vars(parser.parse_args(argv)), command="open")
    except Refusal:
        return None
    is_a_file = os.path.isfile(args.file)  # noqa: PTH113
    if not is_a_file and re.search(A_CODE, args.file) and not args.file.endswith(ENDINGS):
        args.command = "open_code"
        return args
    if args.file in commands or not (Path(args.file).suffix or is_a_file):
        return None
    args.file = path(args.file)
    return args


def parse(argv: Sequence[str] | None) -> Arguments:
    return _as_play(argv) or _as_anything(argv)


def _as_anything(argv: Sequence[str] | None) -> Arguments:
    parser = Parser(
        prog="bubble-pop",
        description="A bubble shooter. With no arguments it opens the title screen; "
        "--seed, --difficulty, --colors or --mode skips the menus. "
        "A FILE in place of a command opens that level or replay, or imports that export. "
        "A CODE or a LINK opens that challenge or level.",
    )
    _play_options(parser)
    parser.add_argument("--version", action="version", version=f"bubble-pop {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> Parser:
        return commands.add_parser(name, help=does, description=does)

    verify = command("verify", "play replays by the rules, and print one JSON line each")
    verify.add_argument("files", nargs="+", type=path, metavar="FILE")

    review = command("review", "judge a solo run's shots, and print one JSON line")
    review.add_argument("file", type=path, metavar="FILE")

    watch = command("watch", "show a replay")
    watch.add_argument("file", type=path, metavar="FILE")
    _window_options(watch)

    gif = command("gif", "save a replay as an animation")
    gif.add_argument("file", type=path, metavar="FILE")
    gif.add_argument("out", type=path, metavar="OUT")
    gif.add_argument("--theme", type=str.lower, choices=THEMES, help="default: aero")
    gif.add_argument(
        "--size", type=size, metavar="WxH", help="default: 360x640, or 640x360 for co-op"
    )
    move: dict[str, Any] = {"type": whole(1, 10**6), "metavar": "N"}
    gif.add_argument("--from", dest="first", help="the first move to show", **move)
    gif.add_argument("--to", dest="last", help="the last move to show", **move)
    gif.add_argument("--data-dir", type=path, help=argparse.SUPPRESS)

    solve = command("solve", "find a run that clears the field, and write its replay")
    _setup_options(solve)
    solve.add_argument("--record", type=path, metavar="FILE", help="where the replay goes")
    solve.add_argument("--data-dir", type=path, metavar="DIR", help="for --mode campaign")

    autoplay = command("autoplay", "let computers play every seat, and print what verify would")
    _setup_options(autoplay)
    _versus_options(autoplay)
    _expedition_options(autoplay)
    autoplay.add_argument("--bot", type=str.lower, choices=STRENGTHS, help="default: normal")
    autoplay.add_argument("--record", type=path, metavar="FILE", help="where the replay goes")
    autoplay.add_argument("--data-dir", type=path, metavar="DIR", help="for the next level or rung")

    levels = command("levels", "check or import levels")
    jobs = levels.add_subparsers(dest="job", required=True, metavar="JOB")
    check = jobs.add_parser("check", help="validate levels, and prove each clearable")
    check.add_argument("files", nargs="*", type=path, metavar="FILE", help="default: the campaign")
    check.add_argument("--puzzles", action="store_true", help="prove the bank of puzzles instead")
    check.add_argument("--coop", action="store_true", help="prove co-op's levels instead")
    convert = jobs.add_parser("import", help="convert a Frozen Bubble level set")
    convert.add_argument("file", type=path, metavar="FILE")
    convert.add_argument("folder", type=path, metavar="DIR")

    edit = command("edit", "open the level editor")
    # Without a default of its own, argparse would read the mark for "no default" as a path.
    edit.add_argument("file", nargs="?", type=path, default=None, metavar="FILE")
    _window_options(edit)

    serve = command("serve", "be a server for Versus, with no window")
    serve.add_argument("--host", metavar="ADDRESS", help="default: 127.0.0.1")
    serve.add_argument("--port", type=whole(0, 65535), metavar="N", help="default: 7654; 0 is any")
    serve.add_argument("--rooms", type=whole(1, 10**5), metavar="N", help="default: 120")
    serve.add_argument("--connections", type=whole(1, 10**6), metavar="N", help="default: 900")
    serve.add_argument("--site", type=path, metavar="DIR", help="also serve the game for browsers")

    join = command("join", "enter a room on a server")
    join.add_argument("invitation", metavar="ws://ADDRESS:PORT/ROOM")
    join.add_argument("--name", metavar="TEXT", help="what the others see")
    join.add_argument("--watch", action="store_true", help="as a spectator")
    join.add_argument("--players", type=int, choices=PLAYERS, help="make the room, if it is new")
    join.add_argument("--chains", action="store_true", help="a new room has chain reactions")
    join.add_argument("--rule", type=str.lower, choices=RULES, help="of a new room; default: race")
    join.add_argument("--coop", type=coop_level, metavar="LEVEL", help="a number, or endless")
    join.add_argument("--bot", type=str.lower, choices=STRENGTHS, help="the computer plays a match")
    join.add_argument("--record", type=path, metavar="FILE", help="keep the replay in FILE")
    _window_options(join)

    bench = command("bench", "measure this machine")
    bench.add_argument("--json", action="store_true", help="print the figures as JSON")
    _window_options(bench)

    doctor = command("doctor", "report video, sound, controllers and the data folder")
    doctor.add_argument("--data-dir", type=path, metavar="DIR")

    return _as_a_file(argv, commands.choices) or Arguments(**vars(parser.parse_args(argv)))
