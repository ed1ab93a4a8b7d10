"""Host and Join. Until one of them is chosen, none of this is even imported."""

import logging
from collections.abc import Callable

from bubble_pop.flow.flow import Flow
from bubble_pop.flow.online.in_room import InRoom, Payment
from bubble_pop.flow.online.page_links import PageLinks
from bubble_pop.language.words import _
from bubble_pop.net.client import Client
from bubble_pop.net.interface import Hosting, Lookout, NearbyGame
from bubble_pop.net.invitation import Invitation, new_code
from bubble_pop.net.log_throttle import Throttle
from bubble_pop.net.messages import RoomSettings
from bubble_pop.net.rejoin import Inquiry
from bubble_pop.net.visitor import Visitor
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.scenes.online.join import HostMenu, JoinMenu
from bubble_pop.scenes.versus.seating import own_character
from bubble_pop.storage.json_reading import cause
from bubble_pop.storage.online import NetworkLog

log = logging.getLogger("bubble_pop.net")


class Online:
    payment = Payment()

    def __init__(self, flow: Flow, visitor: Visitor | None = None) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        folder = flow.stage.profile.folder
        self.visitor = visitor or Visitor(folder, flow.stage.backend.system.network())
        self.in_room: InRoom | None = None
        self._links = PageLinks(flow, lambda: self.in_room, self._join)
        self._coop: int | None = None  # the level of a new room
        self._lookout: Lookout | None = None
        self._inquiry: Inquiry | None = None
        self._logbook = NetworkLog(folder)
        self._logbook.addFilter(Throttle())
        log.addHandler(self._logbook)
        log.setLevel(logging.INFO)

    @property
    def in_match(self) -> bool:
        return bool(self.in_room and self.in_room.in_match)

    def terms(self) -> RoomSettings:
        """As Versus was last set up, unless it is for co-op."""
        options = self._stage.options
        if self._coop is not None:
            return RoomSettings().together(self._coop)
        teams = options.teams if options.players in SPLITS[options.teams] else "none"
        terms = RoomSettings(options.players, teams=teams, chains=options.chains)
        return terms.by_rule(options.rule)

    def host(self, coop: int | None = None) -> None:
        self._coop = coop
        self._stack.push(HostMenu(self._stage, self.visitor, self._join, self.host_here))

    def host_here(self) -> None:
        visitor = self.visitor
        try:
            hosting = visitor.network.host(visitor.name)
        except OSError as error:
            self._stage.tell(_("Cannot host a game ({cause}).", cause=cause(error)))
        else:
            self.enter(self._connect(hosting.here, self.terms()), hosting)

    def look(self) -> None:
        self._coop = None
        self._stack.push(JoinMenu(self._stage, self.visitor, self._join, self._nearby))

    def follow_link(self, page_url: str) -> None:
        """A browser's whole address, from any screen."""
        self._links.follow(page_url)

    def _nearby(self) -> list[NearbyGame]:
        """First, with no name, the room that can be rejoined."""
        games = self._lookout.games() if self._lookout else []
        if not (self._inquiry and self._inquiry.can_rejoin):
            return games
        last = self._inquiry.room
        # A game hosts one room, so another at that address means that this one has died.
        rooms = {game.invitation.room for game in games if game.invitation.server == last.server}
        return games if rooms and last.room not in rooms else [NearbyGame("", last), *games]

    def _join(self, where: Invitation) -> None:
        """A server's address alone makes a new room there."""
        new = where._replace(room=new_code())
        self.enter(self._connect(where, None) if where.room else self._connect(new, self.terms()))

    def _connect(self, where: Invitation, terms: RoomSettings | None) -> Client:
        self.visitor.rename(self.visitor.name)  # a random one is kept from now on
        return self.visitor.connect(where, "either", terms, own_character(self._stage))

    def enter(self, client: Client, hosting: Hosting | None = None) -> None:
        self.in_room = InRoom(
            self._flow, self.visitor, client, hosting, self.payment, self.way_out()
        )

    def way_out(self) -> Callable[[], None]:
        scenes = [*self._stack.scenes]
        return lambda: self._stack.show(*scenes, backwards=True)

    def tick(self) -> None:
        if self.in_room and not self.in_room.is_over:
            self.in_room.tick()
        else:
            self.in_room = None
        self._keep_looking(isinstance(self._stack.scene, JoinMenu))

    def _keep_looking(self, wanted: bool) -> None:
        if wanted and not self._lookout:
            self._lookout = self.visitor.network.look()
            self._inquiry = self.visitor.ask_about_last_room()
        elif self._lookout and not wanted:
            self._lookout.close()
            if self._inquiry:
                self._inquiry.close()
            self._lookout = self._inquiry = None
        if inquiry := self._inquiry:
            inquiry.tick()
            if inquiry.is_hopeless:
                self.visitor.forget(inquiry.room)
                self._inquiry = None

    def close(self) -> None:
        if self.in_room:
            self.in_room.end(quitting=True)
        self._keep_looking(False)
        self.visitor.network.close()
        log.removeHandler(self._logbook)
