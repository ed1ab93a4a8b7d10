"""A server's address and a room, as people type and paste them."""

import re
import secrets
import unicodedata
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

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
JOIN = "#join="
# A link to the game's site, in any folder of its server. It names a room there, or an invitation.
PAGE = re.compile(
    r"(?:(?P<scheme>https?)://|(?<![\w/.:@%-]))(?P<host>\[[0-9a-f:.]+\][\w:]*|[\w.:@%-]{1,200})"
    r"(?:/(?!/)[\w/.:@%$+=~-]{0,200})?(?:\?[\w=&%.+-]{0,500})?"
    rf"{JOIN}(?P<join>(?:wss?://\[[0-9a-f:.]+\])?[\w/.:@%-]*)"
)
ITALICS = re.compile(r"(?<![\w/.-])(_{1,3})([^\s_].{0,300}?)\1(?![\w/-])")
# Thai, Chinese, Japanese and Korean, which may follow a port or a room with no space.
UNSPACED = re.compile(r"((?<![:/])[:/=][a-z0-9_-]+)(?=[\u0e00-\u0e7f\u3000-\ud7ff])")
LINE_BREAK = re.compile(r"[\r\n][\s>]*")


class BadInvitation(ValueError):
    """The message is fit for a player."""


class Invitation(NamedTuple):
    server: str  # ws://HOST:PORT
    room: str = ""

    def __str__(self) -> str:
        return f"{self.server}/{self.room}" if self.room else self.server

    @property
    def link(self) -> str:
        """For a browser, if that server serves the site."""
        return f"http{self.server.removeprefix('ws')}/{JOIN}{self.room}"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _each in range(CODE_LENGTH))


def address(host: str, port: int) -> str:
    return f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"


def is_local(invitation: Invitation) -> bool:
    """Whether it leads every machine to itself."""
    host = urlsplit(invitation.server).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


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


def _whole(text: str) -> Invitation:
    """With nothing round it."""
    if not (found := LINK.fullmatch(text)):
        raise BadInvitation(looks_like())
    return _parse(found)


def _server_of(scheme: str, place: str) -> Invitation:
    """A page with no port has the web's, and not the game's."""
    port = "" if scheme == "https" or re.search(r":[0-9]+$", place) else ":80"
    return _whole(f"{scheme}://{place}{port}")


def _joining(page: Invitation, join: str) -> Invitation:
    join = unquote(join).lower()
    if ROOM.fullmatch(join):
        return page._replace(room=join)
    if join.startswith(("ws://", "wss://")) and (other := _whole(join)).room:
        return other
    raise BadInvitation(looks_like())


def home_of(page_url: str) -> Invitation | None:
    """The server that a page came from."""
    with suppress(ValueError):
        parts = urlsplit(page_url)
        if parts.scheme in ("http", "https"):
            return _server_of(parts.scheme, parts.netloc.lower())
    return None


def from_page(page_url: str) -> Invitation:
    """Where a browser's own address leads. Unlike `read`, this guesses at nothing."""
    home, join = home_of(page_url), page_url.partition(JOIN)[2].partition("&")[0]
    if not home or len(join) > 3 * LONGEST:  # if every letter is escaped
        raise BadInvitation(looks_like())
    return _joining(home, join)


def same_server(one: Invitation, other: Invitation) -> bool:
    servers = {re.sub(r"^(wss://.*):443$", r"\1", each.server) for each in (one, other)}
    return len(servers) == 1


def _best(text: str) -> Invitation:
    """A link to the site; or the first with a room, and among those the first with a port."""
    good, errors = [], []
    for page in PAGE.finditer(text) if JOIN in text else ():
        try:
            server = _server_of(page["scheme"] or "http", page["host"])
            return _joining(server, page["join"].rstrip(".:"))
        except BadInvitation as error:
            errors.append(error)
    for found in _candidates(PAGE.sub(" ", text) if errors else text):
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
