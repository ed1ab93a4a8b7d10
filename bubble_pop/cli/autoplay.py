"""`autoplay`: computers play every seat, with no window."""

import json

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, Refusal, say
from bubble_pop.cli.play import check_writable, chosen_setup, imply_mode, record
from bubble_pop.content.assets import AssetError
from bubble_pop.flow.modes import MODES
from bubble_pop.rules import start
from bubble_pop.rules.modes.versus.setup import FRIEND
from bubble_pop.runner.autoplay import autoplay


def run(args: Arguments) -> int:
    imply_mode(args)
    if args.record:
        check_writable(args.record)
    try:
        setup = chosen_setup(args, opponent=args.difficulty or FRIEND)
    except AssetError as error:
        raise Refusal(error) from None
    match = start(setup)
    autoplay(match, SKILLS[args.bot or "normal"], MODES[setup.mode].computers(match))
    record(args.record, match)
    say(json.dumps(match.result()))
    return DONE
