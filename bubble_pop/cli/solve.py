"""`solve`: find a run that clears the field."""

import json

from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import CHECK_FAILED, DONE, Refusal, complain, say
from bubble_pop.cli.play import check_writable, chosen_setup, record
from bubble_pop.content.assets import AssetError
from bubble_pop.rules.modes import MODES
from bubble_pop.runner.computer import solve


def run(args: Arguments) -> int:
    kind = MODES[args.mode] if args.mode else None
    if kind and not (kind.clearable or kind.setup_type.drawn):
        raise Refusal(
            f"{args.mode} has no one field to clear: try classic, campaign, coop or puzzles"
        )
    if args.record:
        check_writable(args.record)
    try:
        setup = chosen_setup(args)
    except AssetError as error:
        raise Refusal(error) from None
    match = solve(setup)
    if match is None:
        complain(f"found no run that clears {setup.label} with the seed {setup.seed!r}")
        return CHECK_FAILED
    record(args.record, match)
    say(json.dumps(match.result() | {"seed": setup.seed}))
    return DONE
