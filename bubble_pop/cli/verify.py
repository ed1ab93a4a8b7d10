"""`verify`: play replays by the rules."""

import json
from pathlib import Path

from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import BAD_INPUT, CHECK_FAILED, DONE, complain, say
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import BadFile


def run(args: Arguments) -> int:
    return max(verify(path) for path in args.files)


def verify(path: Path) -> int:
    try:
        claimed, match = replay_file.load(path)
    except BadFile as error:
        complain(error)
        return BAD_INPUT
    say(json.dumps(match.result()))
    if claimed.score not in (None, match.field.score):
        complain(f"{path}: claims a score of {claimed.score}, but earns {match.field.score}")
        return CHECK_FAILED
    return DONE
