"""A server's address and a room, as people type and paste them."""

import re
import secrets
import unicodedata
from contextlib import suppress
from ipaddress import IPv6Address
from typing import NamedTuple
from urllib.parse import urlsplit

from bubble_pop.language.words import _

PORT = 7654
LONGEST, LONGEST_MESSAGE = 200, 10_000  # a clipboard can hold enough to stall the game
ROOM = re.compile(r"[a-z0-9_-]{1,32}")
CODE_LETTERS, CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 6  # none looks like another
SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
# An address ends at the first mark that cannot be in one, so quotes and markup fall away.
PLACE = r"(?P<host>\[[0-9a-f:.]+\][\w:]*|[\w.:@%-]+)(?P<path>/[\w/.:@%$+=-]*)?(?:[?#][\w=&%.+-]*)?"
LINK = re.compile(rf"(?P<scheme>[a-z]{{1,10}})://{PLACE}")
BARE = re.compile(rf"(?P<scheme>){PLACE}")
ITALICS = re.compile(r"(?<![\w/.-])(_{1,3})([^\s_].{0,300}?)\1(?![\w/-])")
# Thai, Chinese, Japanese and Korean, which may follow a port or a room with no space.
UNSPACED = re.compile(r"((?<![:/])[:/][a-z0-9_-]+)(?=[\u0e00-\u0e7f\u3000-\ud7ff])")
LINE_BREAK = re.compile(r"[\r\n][\s>]*")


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


def _plain(text: str) -> str:
    """Without what chat programs put in: unseen marks, Markdown's escapes and its italics."""
    if len(text) > LONGEST_MESSAGE:
        raise BadInvitation(looks_like())
    text = unicodedata.normalize("NFKC", text).lower().replace("\\_", "_").replace("\\-", "-")
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return UNSPACED.sub(r"\1 ", ITALICS.sub(r"\2", text).replace("...", " "))


def _candidates(text: str) -> list[re.Match[str]]:
    """A web link in the same message is the invitation only if nothing else can be."""
    links = list(LINK.finditer(text))
    if ours := [link for link in links if link["scheme"] in ("ws", "wss")]:
        return ours
    words = list(BARE.finditer(LINK.sub(" ", text)))
    if len(words) == 1 and not links:
        return words
    return links + [word for word in words if _stands_out(word)]


def _stands_out(word: re.Match[str]) -> bool:
    """Whether it is an address, although it has no scheme and stands among other words."""
    host, _colon, port = word["host"].strip(".:").rpartition(":")
    has_port = port.isdigit() and host and not host.isdigit()  # as 10:30 has not
    return bool(has_port or (word["path"] and (host or "." in port)))


def _parse(found: re.Match[str]) -> Invitation:
    scheme, place = SCHEMES.get(found["scheme"] or "ws"), found["host"].rstrip(".")
    with suppress(ValueError):  # it may lack its brackets
        place = f"[{IPv6Address(place)}]"
    try:
        parts = urlsplit(f"//{place.rstrip(':')}")
        host, port = (parts.hostname or "").encode("idna").decode().rstrip("."), parts.port
    except ValueError:
        raise BadInvitation(looks_like()) from None
    if not re.fullmatch(r"[a-z0-9._:-]+", host) or "@" in place or port == 0:
        raise BadInvitation(looks_like())
    if not scheme:
        raise BadInvitation(_("An invitation begins with {scheme}", scheme="ws:// | wss://"))
    room = (found["path"] or "").rstrip(".:").strip("/")
    if room and not ROOM.fullmatch(room):
        raise BadInvitation(_("A room's name has up to 32 plain letters, digits and hyphens."))
    port = port or (PORT if scheme == "ws" else None)
    server = f"{scheme}://{f'[{host}]' if ':' in host else host}"
    invitation = Invitation(f"{server}:{port}" if port else server, room)
    if len(str(invitation)) > LONGEST:
        raise BadInvitation(looks_like())
    return invitation


def _best(text: str) -> Invitation:
    """The first with a room, and among those the first with a port."""
    good, errors = [], []
    for found in _candidates(text):
        try:
            invitation = _parse(found)
            good.append(((bool(invitation.room), ":" in found["host"]), invitation))
        except BadInvitation as error:
            errors.append(error)
    if not good:
        raise errors[0] if errors else BadInvitation(looks_like())
    return max(good, key=lambda one: one[0])[1]


def read(text: str) -> Invitation:
    """It may stand in a message, in quotes or markup, and may lack `ws://` and the usual port."""
    text = _plain(text)
    for version in (text, LINE_BREAK.sub("", text)):  # mail breaks a long line anywhere
        with suppress(BadInvitation):
            if (invitation := _best(version)).room:
                return invitation
    return _best(text)


def code_in(text: str) -> str:
    """A room's name, if that is all there is apart from quotes and markup."""
    words = re.findall(r"[\w-]+", _plain(text))
    return str(words[0]) if len(words) == 1 else ""


def or_none(text: str) -> Invitation | None:
    try:
        return read(text)
    except BadInvitation:
        return None
