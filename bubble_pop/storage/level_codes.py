"""A level as one line of text, to be sent through a chat.

It is a prefix, then Base32 of a CRC-32 and the deflated level file. Only its letters and digits
count, in either case, and the data says where it ends: so wrapping, quoting and chatter do no harm.
"""

import base64
import re
import zlib
from contextlib import suppress

from bubble_pop.language.words import _
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile

PREFIX = "POP1"
# What deflate starts from. A code that has been sent needs these very bytes for ever.
USUAL = (
    b"boss\nboss: \nhealth: tower\nshots: puzzle\nhand: rescue\ngoal: My level\ndeal: my level\n"
    b"format: 2\nformat: 1\nname: \ndeal: \nmisses: 5\npar: 0\n........."
)
RAW, CHECK = -15, 4
LONGEST_FILE, LONGEST_PASTE = 4096, 20_000


def to_code(level: Level) -> str:
    lines = level_file.to_text(level).splitlines()[: -len(level.rows)]
    text = "\n".join([*filter(None, lines), *level.rows]).encode()
    packer = zlib.compressobj(9, wbits=RAW, zdict=USUAL)
    data = zlib.crc32(text).to_bytes(CHECK) + packer.compress(text) + packer.flush()
    return f"{PREFIX}-{base64.b32encode(data).decode().rstrip('=')}"


def from_code(pasted: str) -> Level:
    letters = re.sub("[^A-Z0-9]", "", pasted[:LONGEST_PASTE].upper())
    if PREFIX not in letters:
        raise BadFile(_("There is no level code on the clipboard. Copy one first."))
    for code in letters.split(PREFIX)[1:]:  # Base32 has no 1, so no code holds the prefix
        if text := _unpacked(re.sub("[0189]", "", code)):
            return level_file.parse(text)
    raise BadFile(_("That level code is damaged or cut short. Copy all of it again."))


def _unpacked(code: str) -> str:
    data = base64.b32decode(code + "A" * (-len(code) % 8))
    with suppress(zlib.error, UnicodeDecodeError):
        text = zlib.decompressobj(RAW, USUAL).decompress(data[CHECK:], LONGEST_FILE)
        if zlib.crc32(text).to_bytes(CHECK) == data[:CHECK]:
            return text.decode()
    return ""
