"""A code or a link in place of a command: open that level or challenge. Nothing is fetched."""

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import Refusal
from bubble_pop.cli.open import check_mode, check_options
from bubble_pop.storage import any_code
from bubble_pop.storage.json_reading import BadFile


def run(args: Arguments) -> int:
    refusal = "a code or a link cannot be opened together with"
    check_options(args, refusal)
    try:
        received = any_code.read(args.file)
    except BadFile as error:
        raise Refusal(error) from None
    check_mode(args, received.thing, refusal)
    return window.play(window.laptop(), args, lambda flow: flow.stack.show(flow.receive(received)))
