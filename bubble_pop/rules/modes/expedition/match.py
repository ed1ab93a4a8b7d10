"""A whole expedition as one match. Between its fields it waits for choices, which are commands."""

from typing import Any

from bubble_pop.language.words import _
from bubble_pop.rules import events
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import CHOOSE, FIRE, LOAD, SWAP, UNDO, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.modes.earned_specials import Arcade
from bubble_pop.rules.modes.expedition import offers, route, shots
from bubble_pop.rules.modes.expedition.charmed_field import CharmedField
from bubble_pop.rules.modes.expedition.depths import terms
from bubble_pop.rules.modes.expedition.layouts import layout
from bubble_pop.rules.modes.expedition.offers import Offer, Option
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.expedition.turn import Turn
from bubble_pop.rules.modes.relaxed import Relaxable

IN_A_FIGHT = (FIRE, SWAP, LOAD, UNDO)
PURSES = {route.FIELD: 10, route.ELITE: 20, route.BOSS: 25}  # coins for a win
POINTS = {route.FIELD: 500, route.ELITE: 1500, route.BOSS: 3000}
POINTS_A_HEART, POINTS_A_COIN = 2000, 20  # that is left at the end


class Expedition(Relaxable, Arcade):
    setup_type = ExpeditionSetup
    setup: ExpeditionSetup
    verbs = (FIRE, SWAP, LOAD, CHOOSE)
    timed = False

    def open(self) -> list[Field]:
        setup = self.setup
        self.terms = terms(setup.depth)
        self.route = route.route(setup.seed, setup.character)
        self.path: tuple[route.Stop, ...] = self.route[0]  # the stops so far, this one last
        self.offers: tuple[Offer, ...] = ()  # the first is waiting for a choice
        self._events_seen: tuple[str, ...] = ()
        self._earlier_shots = 0
        self.opening: list[events.Event] = []  # what charms did to this field before any shot
        hearts = self.terms.hearts
        return [self.deal(Pack(hearts, hearts, (setup.character,)))]

    @property
    def field(self) -> CharmedField:
        field = self.fields[0]
        assert isinstance(field, CharmedField)
        return field

    @property
    def pack(self) -> Pack:
        return self.field.pack

    @property
    def stop(self) -> route.Stop:
        return self.path[-1]

    @property
    def offer(self) -> Offer | None:
        return self.offers[0] if self.offers and not self.over else None

    @property
    def shots(self) -> int:
        return self._earlier_shots + self.field.shots

    def allows(self, verb: str, player: int = 0) -> bool:
        if verb == CHOOSE:
            return self.offer is not None
        return not (self.offers and verb in IN_A_FIGHT) and super().allows(verb, player)

    def obey(self, field: Field, command: Command) -> list[events.Event]:
        if command.verb == CHOOSE:
            return self._choose(self._option(command.choice))
        if self.offers and command.verb in IN_A_FIGHT:
            raise RuleError(_("a choice must be made first"))
        return super().obey(field, command)

    def resolve(self, field: Field, flight: Flight) -> list[events.Event]:
        happened = shots.land(self.field, self.goal, flight, self.relaxed)
        return happened + self._win() if field.outcome == CLEARED else happened

    def conclude(self) -> list[events.Event]:
        return [] if self.offers else super().conclude()

    def deal(self, pack: Pack) -> CharmedField:
        plan = layout(self.setup.seed, self.stop, self.terms)
        self.goal, field = plan.goal, CharmedField(plan, pack, self.terms)
        turn = Turn(field, self.goal.seed)
        for key, charm in field.charms():
            if charm.opens and charm.opens(turn):
                turn.note(key)
        field.replace_vanished()
        self.opening = turn.events
        return field

    def _wares(self) -> offers.Wares:
        chance = Chance(self.setup.seed, "wares", len(self.path), self.stop.lane)
        return offers.Wares(chance, self.pack, self.setup.pool, self.terms)

    def _onward(self) -> Offer:
        return offers.paths(self.stop, self.route[len(self.path)])

    def _win(self) -> list[events.Event]:
        field, kind = self.field, self.stop.kind
        turn = Turn(field, self.goal.seed)
        turn.boss_beaten = kind == route.BOSS
        turn.pay(PURSES[kind] * self.terms.purse // 100)
        for key, charm in field.charms():
            if charm.closes and charm.closes(turn):
                turn.note(key)
        points, self._earlier = POINTS[kind], ()
        if len(self.path) == len(self.route):
            points += POINTS_A_HEART * field.pack.hearts + POINTS_A_COIN * field.pack.coins
        else:
            self.offers = (*offers.prizes(self._wares(), self.stop), self._onward())
        field.score += points
        return [*turn.events, events.Bonus(0, points, "clear"), events.StopWon(0)]

    def _option(self, key: str) -> Option:
        if not self.offer:
            raise RuleError(_("there is nothing to choose"))
        possible = {one.key: one for one in self.offer.options if one.possible(self.pack)}
        if key not in possible:
            words = {"choice": repr(key), "choices": ", ".join(possible)}
            raise RuleError(_("{choice} cannot be chosen here, only {choices}", **words))
        return possible[key]

    def _choose(self, option: Option) -> list[events.Event]:
        offer, *later = self.offers
        self.field.pack = option.applied(self.pack)
        if offer.kind == route.SHOP and option.key != offers.LEAVE:  # it stays open
            unsold = tuple(one for one in offer.options if one != option)
            later.insert(0, offer._replace(options=unsold))
        if option.then:
            later.insert(0, offers.which_kind(option.then, self.pack))
        self.offers = tuple(later)
        chosen = events.Chose(0, option.key)
        return [chosen, *self._go_to(option.stop)] if option.stop else [chosen]

    def _go_to(self, stop: route.Stop) -> list[events.Event]:
        self.path += (stop,)
        if stop.kind in route.FIGHTS:
            old, new = self.field, self.deal(self.pack)
            new.score, new.matched, new.dropped = old.score, old.matched, old.dropped
            self._earlier_shots, self.fields[0] = self.shots, new
            if self.relaxed:
                self._allowance, new.allowance, new.misses_left = new.allowance, 0, 0
            return [events.StopBegan(0), *self.opening]
        if stop.kind == route.EVENT:
            offer = offers.event(self._wares(), self._events_seen)
            self._events_seen += (offer.event,)
        else:
            offer = (offers.shop if stop.kind == route.SHOP else offers.rest)(self._wares())
        self.offers = (offer, self._onward())
        return []

    def result(self) -> dict[str, Any]:
        pack = self.pack
        return super().result() | {
            "stops": len(self.path),
            "charms": list(pack.charms[1:]),
            "hearts": pack.hearts,
            "coins": pack.coins,
        }
