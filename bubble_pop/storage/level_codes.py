"""A level as a code: its level file, without the comments."""

from contextlib import suppress

from bubble_pop.language.words import _
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.storage import level_file
from bubble_pop.storage.codes import CodeKind, TooLarge, letters_of
from bubble_pop.storage.json_reading import BadFile

KIND = CodeKind(
    "POP1",
    b"boss\nboss: \nhealth: tower\nshots: puzzle\nhand: rescue\ngoal: My level\ndeal: my level\n"
    b"format: 2\nformat: 1\nname: \ndeal: \nmisses: 5\npar: 0\n.........",
    longest=4096,
)


def to_code(level: Level) -> str:
    lines = level_file.to_text(level).splitlines()[: -len(level.rows)]
    return KIND.pack("\n".join([*filter(None, lines), *level.rows]))


def from_code(pasted: str) -> Level:
    letters = letters_of(pasted)
    if KIND.prefix not in letters:
        raise BadFile(_("There is no level code on the clipboard. Copy one first."))
    with suppress(TooLarge):  # as no level is
        if text := KIND.unpack(letters):
            return level_file.parse(text)
    raise BadFile(_("That level code is damaged or cut short. Copy all of it again."))
