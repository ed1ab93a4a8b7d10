"""A client's Versus. The log is played a little late, and the player's own side at once."""

from collections import deque
from contextlib import suppress

from bubble_pop.bot.rivals import Skill, style_of
from bubble_pop.net import shared_clock
from bubble_pop.net.client_match import FAR, ClientMatch
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Event, Finished, Fired, Rebuilt, RoundBegan
from bubble_pop.rules.modes.versus.ahead import Ahead
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.runner import Runner, Source

# In ticks.
CUSHION = 12  # of log that is kept in hand, so that jitter never shows
STEADY = 600  # since the log last ran dry, before more than that is thought too much


class ClientVersus(ClientMatch):
    match: Ahead
    confirmed: Versus
    _cushion, _dry_at = CUSHION, 0

    def computer(self, seat: int, skill: Skill) -> Source:
        return Computer(self.match, seat, skill, style_of(self.match.setup, seat))

    def _open(self) -> Ahead:
        if not self.confirmed.setup.news_ticks:
            raise Parting("nonsense", "a match that cannot be played")
        return Ahead(self.confirmed, self.seat)

    @property
    def starved(self) -> bool:
        if self.seat is None:
            return not self.done and self._clock() - shared_clock.due(self.confirmed) > FAR
        return self.match.needs_news and not self._in_hand and not self.match.over

    @property
    def held(self) -> bool:
        return self.fast_forwarding if self.seat is None else super().held

    def _move_on(self) -> None:
        if self.seat is not None:
            self._play()
        self._follow()

    def _has_news(self) -> bool:
        while self.match.needs_news and self._in_hand > 0 and not self.fast_forwarding:
            self._show_next()
        return not self.match.needs_news

    def _follow(self) -> None:
        if self._in_hand <= 0:
            self._cushion, self._dry_at = CUSHION, self.confirmed.tick
        elif self._cushion:
            self._cushion -= 1
        else:
            steady = self.confirmed.tick - self._dry_at > STEADY
            for _each in range(1 + (steady and self._in_hand > shared_clock.BEAT + 2 * CUSHION)):
                if self.seat is None or self.confirmed.tick < self.match.tick:
                    self._show_next()
                elif self.match.over:  # which the log does not bear out
                    self._leap(1)

    def _show_next(self) -> None:
        self._step_log()
        if self.fast_forwarding:
            return
        self.match.follow()
        events = [
            event
            for event in self._unseen
            if event.player != self.seat or isinstance(event, RoundBegan | Finished)
        ]
        self._unseen.clear()
        self._turn_launchers(events)
        self._stale |= self.done and self.match.winners != self.confirmed.winners
        self._tell(events)

    def _turn_launchers(self, events: list[Event]) -> None:
        if self._marks:
            left = self._marks[0].tick - self.confirmed.tick
            for shown, aim in zip(self._shown, self._marks[0].aims, strict=False):
                shown.aim += (aim - shown.aim) / max(1, left)
        for event in events:
            if isinstance(event, Fired):
                self._shown[event.player].aim = event.shot.aim

    def _rebuild(self) -> None:
        """The own side from the log, and then as far on as it was."""
        match, tick = self.match, self.match.tick
        moves = deque(self._own(self._unplayed) + self._pending)
        match.rewind(self.confirmed)
        unseen = Runner(match, [])
        while self.seat is not None:
            while moves and moves[0].tick <= match.tick:
                with suppress(RuleError):  # the server will refuse it too
                    unseen.send(moves.popleft().command)
            if match.over or match.needs_news or (match.tick >= tick and not moves):
                break
            unseen.advance()
        self._tell([Rebuilt(0)])
