"""Text as one line that can be sent through a chat. Level codes and challenges are made of it.

It is a prefix, then Base32 of a CRC-32 and the deflated text. Only its letters and digits count,
in either case, and the data says where it ends: so wrapping, quoting and chatter do no harm.
"""

import base64
import re
import zlib
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

RAW, CHECK = -15, 4
LONGEST_PASTE = 20_000


class TooLarge(Exception):
    """It unpacks to more than its kind allows."""


def letters_of(pasted: str) -> str:
    """An address bar escapes a wrapped link's spaces, and a web page its quoting."""
    plain = unquote(pasted[:LONGEST_PASTE]).upper().replace("&GT;", "")
    return re.sub("[^A-Z0-9]", "", plain)


class CodeKind(NamedTuple):
    prefix: str  # with a 1 in it: Base32 has none, so no code holds a prefix
    usual: bytes  # what deflate starts from. A code that has been sent needs these bytes for ever.
    longest: int  # bytes of text

    def pack(self, text: str) -> str:
        plain, packer = text.encode(), zlib.compressobj(9, wbits=RAW, zdict=self.usual)
        if len(plain) > self.longest:
            raise TooLarge
        data = zlib.crc32(plain).to_bytes(CHECK) + packer.compress(plain) + packer.flush()
        return f"{self.prefix}-{base64.b32encode(data).decode().rstrip('=')}"

    def unpack(self, letters: str) -> str:
        """The text of the first sound code, or none if all are damaged."""
        too_large = False
        for code in letters.split(self.prefix)[1:]:
            try:
                if text := self._unpacked(re.sub("[0189]", "", code)):
                    return text
            except TooLarge:
                too_large = True
        if too_large:
            raise TooLarge
        return ""

    def _unpacked(self, code: str) -> str:
        data = base64.b32decode(code + "A" * (-len(code) % 8))
        with suppress(zlib.error, UnicodeDecodeError):
            text = zlib.decompressobj(RAW, self.usual).decompress(data[CHECK:], self.longest + 1)
            if len(text) > self.longest:
                raise TooLarge
            if zlib.crc32(text).to_bytes(CHECK) == data[:CHECK]:
                return text.decode()
        return ""
