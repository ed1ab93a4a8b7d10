"""Versus: setting it up, taking seats, playing the computer, and who won."""

from functools import partial

from pygame import Rect

from bubble_pop.bot.pilot import SKILLS, Pilot
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Plugged, Pointer, Press
from bubble_pop.rules.events import Event, RoundBegan
from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus import DRAW, FRIEND, HANDICAPS, STRENGTHS, WON, Duel, Versus
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import prompts
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.options import option
from bubble_pop.scenes.play import PAUSING, Play
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.versus import VersusHud
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Choice


def versus_offers(seed: str, difficulty: str) -> dict[str, Challenge]:
    duels = (Duel(seed, opponent) for opponent in (*STRENGTHS, FRIEND))
    return {duel.label.split(" · ")[0]: duel for duel in duels}


def _handicap(bubbles: int) -> str:
    return f"P{1 + (bubbles < 0)} sends -{abs(bubbles)}" if bubbles else "None"


class VersusMenu(SetupMenu):
    mode = "versus"
    picture = (1.6, 5.4)
    handicap = 0

    def make_setup(self, seed: str) -> Challenge:
        options = self.stage.options
        return Duel(seed, options.opponent, options.colors, self.handicap)

    def choices(self) -> Rows:
        choose = partial(setattr, self, "handicap")
        return [
            [option(self.stage, "Opponent", "opponent")],
            *super().choices()[1:],
            [Choice("Handicap", HANDICAPS, lambda: self.handicap, choose, _handicap)],
        ]

    def describe(self, match: Match) -> str:
        return "Best of three · big pops attack"


class VersusResults(Results):
    match: Versus

    def __init__(self, stage: Stage, run: Run, best_before: int) -> None:
        super().__init__(stage, run, best_before)
        self._names = VersusHud(self.match, 0).names
        endings = ("You win!", "The computer wins")
        if self.match.setup.opponent == FRIEND:
            endings = ("Player 1 wins!", "Player 2 wins!")
        headings = {WON: endings[0], LOST: endings[1], DRAW: "A draw"}
        self.heading = headings.get(self.match.outcome, "Match ended")

    def figures(self) -> list[tuple[str, str]]:
        sides = zip(self._names, self.match.sides, strict=True)
        return [(name, f"{side.score:,}") for name, side in sides]

    def verdict(self) -> str:
        return super().verdict() if self.match.ranked else self.match.setup.label

    def draw_top(self, box: Rect) -> None:
        art, wins = self.stage.art, [self.match.wins(player) for player in (0, 1)]
        left, middle, right = split(box.inflate(min(0, box.height * 4 - box.width), 0), [1, 1.5, 1])
        for who, place, lead in (
            ("mascot", left, wins[0] - wins[1]),
            ("rival", right, wins[1] - wins[0]),
        ):
            pictures.draw_mascot(
                art, "cheer0" if lead > 0 else "slump" if lead else "look3", place, who
            )
        art.pen.write(f"{wins[0]} : {wins[1]}", middle, middle.height * 0.55)


class VersusPlay(Play):
    """Between friends the match stands still until each seat has a device."""

    match: Versus
    results_type = VersusResults

    def __init__(self, stage: Stage, run: Run) -> None:
        super().__init__(stage, run)
        skill = SKILLS.get(self.match.setup.opponent)
        self.pilot = Pilot(self.match, 1, skill) if skill else None
        self.seats: dict[int, Device] = {}
        self._unplugged: dict[int, str] = {}  # by seat, the kind of controller that sat there
        self._kinds: dict[Device, str] = {}

    @property
    def open_to_challenge(self) -> bool:
        return self.pilot is not None

    @property
    def held(self) -> bool:
        return self.pilot is None and len(self.seats) < 2

    def player_of(self, device: Device) -> int | None:
        if self.pilot:
            return 0
        return next((seat for seat, taken in self.seats.items() if taken == device), None)

    def aim(self, player: int, blend: float) -> float:
        return self.pilot.aim if self.pilot and player else super().aim(player, blend)

    def caption(self) -> str:
        return self.stage.prompt(prompts.PLAY) if self.pilot and not self.match.field.shots else ""

    def make_buttons(self) -> list[tuple[Button, Rect]]:
        pause, *keys = super().make_buttons()
        return [pause, *keys] if self.pilot else [(pause[0], self.layout.foot)]

    def arrange(self) -> None:
        super().arrange()
        for aimer in self.aimers:
            aimer.keys_sweep = True  # in steps of 3°, keys would be no match for a stick

    def _sit(self, device: Device, wanted: int) -> None:
        seat = wanted if wanted not in self.seats else 1 - wanted
        self.seats[seat] = self.aimers[seat].device = device
        self._kinds[device] = self.stage.devices.saved_as(device)
        self._unplugged.pop(seat, None)
        self.stage.speaker.play("select")

    def _wanted_seat(self, item: Input) -> tuple[Device, int] | None:
        if isinstance(item, Pointer) and item.phase == inputs.PRESS:
            on_button = any(button.box.collidepoint(item.x, item.y) for button in self.buttons)
            return None if on_button else (item.device, int(item.x > self.stage.screen.size[0] / 2))
        if isinstance(item, Press) and item.down and item.action == inputs.FIRE:
            half = item.device.number if item.device.kind == "keys" else None
            # A laptop's arrows are on the right; a cabinet's first player stands on the left.
            return item.device, 0 if half is None else half if self.stage.footer() else 1 - half
        if isinstance(item, Plugged) and item.present:
            kind = self.stage.devices.saved_as(item.device)
            return next(
                ((item.device, s) for s, was in self._unplugged.items() if was == kind), None
            )
        return None

    def handle(self, item: Input) -> None:
        if self.pilot:
            super().handle(item)
        elif isinstance(item, Plugged) and not item.present:
            if (seat := self.player_of(item.device)) is not None:
                self._unplugged[seat] = self._kinds[self.seats.pop(seat)]
                self.let_go()
        elif not self.held:
            super().handle(item)
        elif (wanted := self._wanted_seat(item)) and self.player_of(wanted[0]) is None:
            self._sit(*wanted)
        elif isinstance(item, Pointer):
            self.press_button(item)
        elif isinstance(item, Press) and item.down and item.action in (*PAUSING, inputs.DOWN):
            self.pause()

    def react(self, happened: list[Event]) -> None:
        super().react(happened)
        if any(isinstance(event, RoundBegan) for event in happened):
            for aimer in self.aimers:
                aimer.forget_fire()

    def advance(self) -> None:
        if self.held:
            return
        for command in self.pilot.tick() if self.pilot else ():
            self.react(self.match.send(command))
        for side, aimer in zip(
            self.match.sides[: 1 if self.pilot else 2], self.aimers, strict=False
        ):
            if side.clock == 2:  # before the rules fire for them, which know only the last aim
                aimer.fire()
        super().advance()

    def _keys_for(self, seat: int) -> str:
        keys = partial(self.stage.devices.keyboard.keys_for, 1 - seat)
        left, right, fire = (keys(act)[-1] for act in (inputs.LEFT, inputs.RIGHT, inputs.FIRE))
        return f"{left}, {right} aim · {fire} fires"

    def draw(self, blend: float) -> None:
        super().draw(blend * (not self.held))
        if not self.held or self.stage.under is self:
            return
        for seat, place in enumerate(self.layout.places):
            lines = [
                "Plug it in again, or press fire"
                if seat in self._unplugged
                else "Press fire to join"
            ]
            lines += [] if self.stage.footer() else [self._keys_for(seat)]
            for row, line in enumerate(["Ready!"] if seat in self.seats else lines):
                box = place.box(0.1, 8.3 + 1.2 * row, 8.8, 1.05)
                pictures.draw_pill(self.stage.art, line, box)
