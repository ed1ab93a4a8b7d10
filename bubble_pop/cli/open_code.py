"""A code or a link in place of a command: open that level or challenge. Nothing is fetched."""

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.cli.open import CHOOSE_A_GAME, check_mode
from bubble_pop.cli.play import check_writable
from bubble_pop.storage import any_code
from bubble_pop.storage.json_reading import BadFile


def run(args: Arguments) -> int:
    refusal = "a code or a link cannot be opened together with"
    for option in CHOOSE_A_GAME:
        if getattr(args, option):
            raise Refusal(f"{refusal} --{option}")
    if args.record:
        check_writable(args.record)
    try:
        received = any_code.read(args.file)
    except BadFile as error:
        raise Refusal(error) from None
    check_mode(args, received.thing, refusal)
    return window.play(window.laptop(), args, lambda flow: flow.stack.show(flow.receive(received)))
