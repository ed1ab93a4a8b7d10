"""The parts of a match across a network: its cards, everyone's link, and a spectator's controls."""

from collections.abc import Callable, Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import _
from bubble_pop.net.client import Client
from bubble_pop.net.client_match import ClientMatch
from bubble_pop.net.messages import EMOTES
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.title_cards import TitleCard, TitleCards
from bubble_pop.scenes.scene import Action
from bubble_pop.view.hud.coop.hud import CoopHud
from bubble_pop.view.hud.versus.hud import BARS_BOX, VersusHud
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.ribbon import OPENING
from bubble_pop.view.widgets.room import bars, draw_link

LINE = (0.1, 10.2, 8.8, 1.15)  # diameters; under the count of a chain
LAUNCHER_LINE = (-2.05, 10.2, 4.1, 0.85)  # from its x
LEAST_LINE = 17  # points


class Intro(TitleCards):
    """The cards follow the server's clock, so nobody can skip them."""

    def __init__(
        self, scene: MatchScene, runner: ClientMatch, opening: Callable[[], list[TitleCard]]
    ) -> None:
        super().__init__(scene, [])
        self._runner, self._opening = runner, opening

    def handle(self, item: Input) -> bool:
        return False

    def tick(self) -> None:
        left, before = round(self._runner.intro), self.cards
        cards = self._opening() if self._runner.at_start else []
        while len(cards) > 1 and left > cards[-1].ticks:
            left -= cards.pop().ticks
        self.cards = [card._replace(needs_players=False) for card in cards[-1:] if left > 0]
        if self.cards:
            self._age = max(OPENING if self.cards == before else 0, self.cards[0].ticks - left)
            if self.cards != before:
                self.stage.speaker.play(self.cards[0].sound)
        self.moving = bool(self.cards or before)


class Links(Part):
    def __init__(self, scene: MatchScene, client: Client, runner: ClientMatch) -> None:
        super().__init__(scene)
        self._client, self._runner = client, runner
        self._drawn: object = None
        self._down = False

    def _line_box(self, seat: int) -> Rect:
        raise NotImplementedError

    def _line(self, seat: int) -> str:
        client, member = self._client, self._runner.begin.people[seat][0]
        person = client.roster and client.roster.member(member)
        if words := client.saying(member):
            return _(EMOTES[words])
        if self._runner.match.over or client.parting:
            return ""
        if client.lost_at is not None or self._runner.starved:
            return _("Reconnecting…") if seat == (self._runner.seat or 0) else ""
        if not person or person.link == "gone":
            return _("Computer")
        if seat == self._runner.seat:
            return _("You") if self._runner.at_start else ""
        return _("Reconnecting…") if person.link == "away" else ""

    def _state(self) -> list[tuple[int | None, str]]:
        people = enumerate(self._runner.begin.people)
        return [(self._client.delay(member), self._line(seat)) for seat, (member, _name) in people]

    def tick(self) -> None:
        shown = [(bars(delay), line) for delay, line in self._state()]
        self.stage.dirty |= shown != self._drawn
        self._drawn, was_down = shown, self._down
        self._down = self._client.lost_at is not None
        if self._down and not was_down:
            self.stage.speaker.play("warning")

    def caption(self) -> Sequence[str]:
        return [_("Catching up…")] if self._runner.fast_forwarding else ()

    def draw(self) -> None:
        for seat, (_delay, line) in enumerate(self._state()):
            if line:
                box = self._line_box(seat)
                more = max(0, LEAST_LINE * self.stage.screen.point - box.height)
                pictures.draw_pill(self.stage.art, line, box.inflate(4 * more, more))


class LinksOnFields(Links):
    def __init__(self, scene: MatchScene, client: Client, runner: ClientMatch) -> None:
        super().__init__(scene, client, runner)
        assert isinstance(scene.hud, VersusHud)
        scene.hud.draw_bars = self._draw_bars

    def _draw_bars(self) -> None:
        for place, (delay, _line) in zip(self.scene.layout.places, self._state(), strict=False):
            draw_link(self.stage.art, delay, place.box(*BARS_BOX))

    def _line_box(self, seat: int) -> Rect:
        return self.scene.layout.places[seat].box(*LINE)


class LinksAtLaunchers(Links):
    """There is room for one set of bars, which shows the worst link: everyone feels that one."""

    def __init__(self, scene: MatchScene, client: Client, runner: ClientMatch) -> None:
        super().__init__(scene, client, runner)
        hud = scene.hud
        assert isinstance(hud, CoopHud)
        hud.draw_bars = lambda: self._draw_bars(hud.bars_box)

    def _draw_bars(self, box: Rect) -> None:
        """That of a player whom the computer covers troubles nobody."""
        delays = [delay for delay, _line in self._state() if delay is not None]
        draw_link(self.stage.art, max(delays, default=None), box)

    def _line_box(self, seat: int) -> Rect:
        x, (left, *rest) = self.scene.match.launcher_of(seat).x, LAUNCHER_LINE
        return self.scene.layout.places[0].box(x + left, *rest)


class Onlooking(Part):
    in_play = True

    def __init__(self, scene: MatchScene, on_menu: Action) -> None:
        super().__init__(scene)
        self._on_menu = on_menu

    def buttons(self) -> Placed:
        return [(Button(_("Menu"), self._on_menu, icon="menu"), self.scene.layout.pause)]

    def caption(self) -> Sequence[str]:
        return [_("You are watching")]

    def handle(self, item: Input) -> bool:
        if inputs.pressed(item) in (*inputs.PAUSING, inputs.FIRE):
            self._on_menu()
        return False
