"""The match that a room's settings call for."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.content.seeds import random_seed
from bubble_pop.net import messages
from bubble_pop.net.member import Member
from bubble_pop.net.messages import ENDLESS, AnyBegin, Message, RoomSettings
from bubble_pop.net.server_coop import ServerCoop
from bubble_pop.net.server_match import ServerMatch
from bubble_pop.net.server_versus import ServerVersus
from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.modes.versus.line_up import teams
from bubble_pop.rules.modes.versus.setup import FRIEND, VersusSetup
from bubble_pop.runner.partner import warm_up_team
from bubble_pop.storage import coop_levels

TellAllBut = Callable[[Message, Member | None], None]


def preparations(terms: RoomSettings) -> Iterator[None]:
    """In slices, so that no room has to wait for a computer's tables when it is needed."""
    return warm_up_team(terms.seats) if terms.is_coop else iter(())


def begin(
    terms: RoomSettings, number: int, start: float, players: Sequence[Member], tell: TellAllBut
) -> tuple[AnyBegin, ServerMatch]:
    people = tuple((member.id, member.name) for member in players)
    seats, friends = terms.seats, len(players) - 1
    cast = terms.cast(dict(enumerate(one.character for one in players)))
    if terms.coop is UNSET:
        duel = _versus(terms, friends, cast)
        referee = ServerVersus(duel, start, [member.tell for member in players])
        return messages.Begin(number, start, duel, people), referee

    def serve(match: Together) -> ServerCoop:
        return ServerCoop(
            match,
            start,
            SKILLS.get(terms.computers, SKILLS["normal"]),
            lambda message: tell(message, None),
            lambda message, seat: tell(message, None if seat is None else players[seat]),
        )

    if terms.coop == ENDLESS:
        endless = CoopEndlessSetup(random_seed(), players=seats, friends=friends, characters=cast)
        return messages.BeginEndless(number, start, endless, people), serve(CoopEndless(endless))
    level = coop_levels.level(terms.coop)
    level = dataclasses.replace(level, players=seats, friends=friends, characters=cast)
    return messages.BeginLevel(number, start, level, people), serve(Coop(level))


def _versus(terms: RoomSettings, friends: int, cast: tuple[str, ...]) -> VersusSetup:
    full = 1 + friends == terms.seats
    return VersusSetup(
        random_seed(),
        FRIEND if full else terms.computers,
        players=terms.seats,
        friends=0 if full else friends,
        teams=teams(terms.teams, terms.seats),
        characters=cast,
        chains=terms.chains,
        rule=terms.played_by,
    )


def after_a_win(terms: RoomSettings) -> RoomSettings:
    """Co-op goes on to its next level, and after the last to Endless."""
    if not terms.coop:
        return terms
    return replace(terms, coop=terms.coop + 1 if terms.coop + 1 in coop_levels.NUMBERS else ENDLESS)
