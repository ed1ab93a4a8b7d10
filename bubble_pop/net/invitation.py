"""A server's address and a room, as people type and paste them."""

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from bubble_pop.words import _

PORT = 7654
LONGEST = 200
ROOM = re.compile(r"[a-z0-9_-]{1,32}")
CODE_LETTERS, CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 6  # none looks like another
SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
WRAPPING = " \t\r\n\ufeff\u200b\"'“”„‘’«»<>()[].,;!"  # noqa: RUF001


class BadInvitation(ValueError):
    """The message is fit for a player."""


class Invitation(NamedTuple):
    server: str  # ws://HOST:PORT
    room: str = ""

    def __str__(self) -> str:
        return f"{self.server}/{self.room}" if self.room else self.server


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _each in range(CODE_LENGTH))


def address(host: str, port: int) -> str:
    return f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"


def looks_like() -> str:
    return _("An invitation looks like {example}", example=address("host", PORT) + "/room")


def read(text: str) -> Invitation:
    """It may stand in a sentence or in quotes, and may lack `ws://` and the usual port."""
    text = unicodedata.normalize("NFKC", text).strip()
    whole = re.search(r"[a-zA-Z]+://\S*", text)
    typed = whole[0] if whole else "ws://" + text.lstrip(WRAPPING.replace("[", ""))
    typed = typed.rstrip(WRAPPING.replace("]", ""))
    try:
        parts = urlsplit(typed)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[a-z0-9._:-]+", host) or len(typed) > LONGEST or "@" in parts.netloc:
        raise BadInvitation(looks_like())
    if parts.scheme not in SCHEMES:
        raise BadInvitation(_("An invitation begins with {scheme}", scheme="ws:// | wss://"))
    room = parts.path.strip("/").lower()
    if room and not ROOM.fullmatch(room):
        raise BadInvitation(_("A room's name has up to 32 plain letters, digits and hyphens."))
    port = PORT if port is None and not whole else port
    server = f"{SCHEMES[parts.scheme]}://{f'[{host}]' if ':' in host else host}"
    return Invitation(server if port is None else f"{server}:{port}", room)


def or_none(text: str) -> Invitation | None:
    try:
        return read(text)
    except BadInvitation:
        return None
