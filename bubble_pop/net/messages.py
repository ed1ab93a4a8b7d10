"""The protocol: every message, and what each of its parts may be."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, UnsetType

from bubble_pop.content.coop_route import NUMBERS
from bubble_pop.language.words import N_
from bubble_pop.net import limits
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.commands import FIRE, PASS, SWAP, TARGET, Command, Move
from bubble_pop.rules.modes.coop import crew
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import SPLITS, line_up
from bubble_pop.rules.modes.versus.setup import PLAYERS, RACE, STRENGTHS, SURVIVAL, VersusSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.rules.shot import MAX_AIM

PROTOCOL = 1
# After the room in the address, since an older server would refuse a new key in a hello.
KNOWS_SITE, KNOWS_SURVIVAL, KNOWS_COOP = KNOWS = ("site", "survival", "coop")
TOKEN = r"\A[0-9a-f]{32}\Z"
NOBODY = "none"
ENDLESS = 0  # in place of the number of a co-op level
EMOTES = {
    "hello": N_("Hello!"),
    "nice": N_("Nice shot!"),
    "oops": N_("Oops!"),
    "wait": N_("One moment!"),
    "good game": N_("Good game!"),
    "again": N_("One more?"),
}
T = TypeVar("T")


def _one_of(words: Iterable[str]) -> Meta:
    return Meta(pattern=rf"\A({'|'.join(words)})\Z")


Count = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[float, Meta(ge=0, le=1e10)]
Delay = Annotated[int, Meta(ge=0, le=9999)]  # a round trip, in milliseconds
Aim = Annotated[int, Meta(ge=-MAX_AIM, le=MAX_AIM)]
Seat = Annotated[int, Meta(ge=0, lt=PLAYERS[-1])]
Verb = Annotated[str, _one_of((FIRE, SWAP, TARGET, PASS))]
Character = Annotated[str, _one_of(CAST)]
Words = Annotated[str, _one_of(EMOTES)]
Name = Annotated[str, Meta(min_length=1, max_length=limits.LONGEST_NAME)]
Token = Annotated[str, Meta(pattern=TOKEN)]
Tokens = Annotated[tuple[Token, ...], Meta(max_length=8)]
Role = Literal["play", "watch", "either"]
Text = Annotated[str, Meta(max_length=300)]
Row = tuple[Count, Seat, Verb, Aim]  # a move


class WireStruct(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Message(WireStruct, frozen=True, tag=str.lower):
    pass


class RoomSettings(WireStruct, frozen=True):
    """What the host of a room chooses."""

    seats: Annotated[int, Meta(ge=PLAYERS[0], le=PLAYERS[-1])] = 2
    computers: Annotated[str, _one_of((NOBODY, *STRENGTHS))] = NOBODY  # for the empty seats
    teams: Annotated[str, _one_of(SPLITS)] = "none"
    chains: bool = False
    rule: Annotated[str, _one_of((SURVIVAL,))] | UnsetType = UNSET  # an older game refuses the key
    coop: Annotated[int, Meta(ge=ENDLESS, le=NUMBERS[-1])] | UnsetType = UNSET  # likewise; a level

    @property
    def is_coop(self) -> bool:
        """Then the teams, the chains and the rule wait until it is Versus again."""
        return self.coop is not UNSET

    @property
    def played_by(self) -> str:
        return self.rule or RACE

    def cast(self, chosen: Mapping[int, str]) -> tuple[str, ...]:
        """With the computers' characters, none of whom is a boss in co-op."""
        return line_up(chosen, self.seats, crew.USUAL if self.is_coop else ())

    def by_rule(self, rule: str) -> "RoomSettings":
        return msgspec.structs.replace(self, rule=UNSET if rule == RACE else rule, coop=UNSET)

    def together(self, level: int) -> "RoomSettings":
        """With partners at the empty launchers, so that friends can come and go."""
        computers = "hard" if self.computers == NOBODY else self.computers
        return msgspec.structs.replace(self, coop=level, computers=computers)


# From a client. None names a seat, a landing or a score, so none can be made up.


class Hello(Message, frozen=True):
    protocol: int
    name: Name
    role: Role = "either"
    character: Character = CAST[0]
    terms: RoomSettings | None = None  # for making the room, if it is new
    tokens: Tokens = ()
    again: Count = 0  # how often the same running game has called back after a cut
    unfinished: Count = 0  # the number of the match that it was cut off from


class Ask(Message, frozen=True):
    """Instead of a hello: would the room know one of these tokens?"""

    protocol: int
    tokens: Tokens


class Ping(Message, frozen=True):
    sent: Seconds
    delay: Delay = 0


class Ready(Message, frozen=True):
    ready: bool


class Sit(Message, frozen=True):
    playing: bool


class Pick(Message, frozen=True):
    character: Character


class Emote(Message, frozen=True):
    words: Words


class Arrange(Message, frozen=True):
    terms: RoomSettings


class Remove(Message, frozen=True):
    member: Count


class Play(Message, frozen=True):
    tick: Count
    verb: Verb
    aim: Aim


class Reach(Message, frozen=True):
    """Nothing more will be played before this tick."""

    tick: Count
    aim: Aim  # only for show


class Leave(Message, frozen=True):
    pass


# From the server.


class Welcome(Message, frozen=True, omit_defaults=True):
    protocol: int
    you: Count
    token: Token
    now: Seconds
    site: bool = False  # the server also serves the game; only for a client that has asked
    survival: bool = False  # it has that rule; likewise
    coop: bool = False


class Answer(Message, frozen=True):
    known: bool


class Pong(Message, frozen=True):
    sent: Seconds
    now: Seconds
    delays: dict[Count, Delay]  # by member


class RoomMember(WireStruct, frozen=True):
    id: Count
    name: Name
    character: Character
    seat: Seat | None
    playing: bool  # or waiting for a seat
    ready: bool
    wins: Count
    link: Literal["here", "away", "gone"]


class Roster(Message, frozen=True):
    terms: RoomSettings
    host: Count
    members: Annotated[tuple[RoomMember, ...], Meta(max_length=PLAYERS[-1] + limits.SPECTATORS)]

    def member(self, number: int) -> RoomMember | None:
        return next((one for one in self.members if one.id == number), None)


class AnyBegin(Message, frozen=True):
    number: Count  # of the match, in this room
    start: Seconds
    setup: AnySetup
    people: Annotated[tuple[tuple[Count, Name], ...], Meta(max_length=PLAYERS[-1])]  # by seat


class Begin(AnyBegin, frozen=True):
    setup: VersusSetup


class BeginLevel(AnyBegin, frozen=True):
    setup: CoopLevel  # all of it, so that a game with other levels can play


class BeginEndless(AnyBegin, frozen=True):
    setup: CoopEndlessSetup


class Log(Message, frozen=True):
    """More of the match. It has every move before `tick`."""

    first: Count  # how many moves came before these
    moves: Annotated[tuple[Row, ...], Meta(max_length=limits.MOVES_A_MESSAGE)]
    tick: Count
    aims: Annotated[tuple[Aim, ...], Meta(max_length=PLAYERS[-1])] = ()
    check: int | None = None  # of the fields at that tick


class Relay(Message, frozen=True):
    """A partner's move in co-op, as soon as the server has it. The log will have it later."""

    move: Row


class Amend(Message, frozen=True):
    """A move was made at a later tick than it asked for, or refused."""

    move: Row
    tick: Count | None
    reason: Text


class Said(Message, frozen=True):
    member: Count
    words: Words


class Goodbye(Message, frozen=True):
    """The same in every version of the protocol."""

    reason: Text
    detail: Text = ""


FromClient = (
    Hello | Ask | Ping | Ready | Sit | Pick | Emote | Arrange | Remove | Play | Reach | Leave
)
Beginning = Begin | BeginLevel | BeginEndless
FromServer = Welcome | Answer | Pong | Roster | Beginning | Log | Relay | Amend | Said | Goodbye


class _Version(msgspec.Struct):
    protocol: int = PROTOCOL


_client: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)
_server: msgspec.json.Decoder[FromServer] = msgspec.json.Decoder(FromServer)
_version = msgspec.json.Decoder(_Version)


def _read(decoder: msgspec.json.Decoder[T], data: str | bytes, reason: str) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Parting(reason, str(error)[:200]) from None


def _require_our_version(data: str | bytes, reason: str) -> None:
    """Before the rest is read, since another version may lay it out differently."""
    if (theirs := _read(_version, data, reason).protocol) != PROTOCOL:
        raise Parting("version", f"protocol {PROTOCOL} is spoken here, not {str(theirs)[:20]}")


def from_client(data: str | bytes, first: bool = False) -> FromClient:
    if first:
        _require_our_version(data, "malformed")
    return _read(_client, data, "malformed")


def from_server(data: str | bytes, first: bool = False) -> FromServer:
    if first:
        _require_our_version(data, "stranger")
    return _read(_server, data, "stranger" if first else "nonsense")


def write(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def to_row(move: Move) -> Row:
    return move.tick, move.command.player, move.command.verb, move.command.aim


def to_move(row: Row) -> Move:
    tick, seat, verb, aim = row
    return Move(tick, Command(verb, aim, seat))
