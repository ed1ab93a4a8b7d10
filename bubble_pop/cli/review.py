"""`review`: how well a solo run was played."""

import json
from typing import Any

from bubble_pop.bot.review import Moment, refusal, review
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, Refusal, say
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import BadFile


def run(args: Arguments) -> int:
    try:
        replay = replay_file.load(args.file)[0].replay
    except BadFile as error:
        raise Refusal(error) from None
    if cause := refusal(replay):
        raise Refusal(f"{args.file}: {cause}")
    found = review(replay)
    moments = [_described(moment) for moment in found.costly]
    best = found.best and _described(found.best)
    say(json.dumps({"accuracy": found.accuracy, "moments": moments, "best": best}))
    return DONE


def _described(moment: Moment) -> dict[str, Any]:
    *first, fire = moment.better
    return {
        "move": moment.move,
        "shot": moment.shot,
        "played": moment.played / 10,
        "better": fire.aim / 10,
        "first": [command.verb for command in first],
        "why": moment.why,
    }
