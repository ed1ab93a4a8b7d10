"""A winning run of each co-op level for each number of players, in data/coop/proofs.txt.

A line is `LEVEL/PLAYERS`, then the turns. `2s,2f-35` has player 2 swap, then fire at −3.5°.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from bubble_pop.content.assets import AssetError
from bubble_pop.rules.commands import FIRE, SWAP, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.modes.coop.matches import Coop
from bubble_pop.rules.modes.coop.turns import Turn, play_turns
from bubble_pop.storage import coop_levels
from bubble_pop.storage.json_reading import BadFile, cause, read_text

FILE = coop_levels.FOLDER / "proofs.txt"
COMMAND = re.compile(r"([1-4])(?:s|f(-?[0-9]{1,3}))")


def _lines() -> dict[str, str]:
    try:
        lines = [line.partition(" ") for line in read_text(FILE).splitlines()]
    except (OSError, BadFile) as error:
        raise AssetError(f"{FILE}: {cause(error)}: reinstall the game") from None
    return {key: turns for key, _, turns in lines}


def _key(number: int, players: int) -> str:
    return f"{number:02}/{players}"


def _command(text: str) -> Command:
    if not (found := COMMAND.fullmatch(text)):
        raise RuleError(f"{text!r} is no command")
    return Command(FIRE if found[2] else SWAP, int(found[2] or 0), int(found[1]) - 1)


def _text(command: Command) -> str:
    return f"{command.player + 1}{'s' if command.verb == SWAP else f'f{command.aim}'}"


def played(number: int, players: int) -> Coop:
    """The match after the stored turns, or after as many of them as can be played."""
    match = Coop(replace(coop_levels.level(number), players=players))
    turns = _lines().get(_key(number, players), "").split()
    try:
        return play_turns(match, (tuple(map(_command, turn.split(","))) for turn in turns))
    except RuleError:
        return match


def save(number: int, proofs: Mapping[int, tuple[Turn, ...]]) -> None:
    """`proofs` are by the number of players."""
    lines = _lines() | {
        _key(number, players): " ".join(",".join(map(_text, turn)) for turn in turns)
        for players, turns in proofs.items()
    }
    FILE.write_text("".join(f"{key} {lines[key]}\n" for key in sorted(lines)), "utf-8")
