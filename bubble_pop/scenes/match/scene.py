"""A match on the screen: a runner, a HUD, and parts that each add one thing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import attrgetter
from typing import TypeVar

from bubble_pop.audio.cues import Cues
from bubble_pop.content import animation_timing
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import _, joined
from bubble_pop.rules.events import Event, Finished, Rebuilt, StopBegan
from bubble_pop.rules.field import PLAYING, Field
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.match import Match
from bubble_pop.runner.runner import Runner
from bubble_pop.scenes.match.button_bar import ButtonBar
from bubble_pop.scenes.match.hooks import Hooks
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.view import names
from bubble_pop.view.field import frame
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.classic import Hud
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Widget

LINGER = 90  # ticks for the celebration, or the grey, before the match is said to be over

P = TypeVar("P", bound=Hooks)
# Asked of every part in every tick, where a generator would cost a call for each.
_in_play, _holds, _moving = map(attrgetter, ("in_play", "holds", "moving"))


@dataclass(eq=False)
class MatchScene(Scene):
    runner: Runner
    make_hud: Callable[[Match], Hud]
    on_over: Action

    is_game = True
    linger = LINGER

    def __post_init__(self) -> None:
        self.parts: list[Hooks] = []
        self._bar = ButtonBar()
        self.speed: float = 1  # of the match's clock; 0 stops it
        self.slow_motion: float = 1  # a lower speed, for a moment
        self.in_the_spotlight: Hooks | None = None  # it has the screen, and hears input first
        self.waits_for: int | None = None  # a player, who may aim and fire while no tick passes
        self.idle_for = 0  # ticks since any input
        self.chore: Action | None = None  # done in each of the screen's ticks, at any speed
        self.has_strip = False  # see Hud
        self._owed = 0.0  # ticks
        self.runner.listeners.append(self._see)
        self.load()

    def load(self) -> None:
        """Show the runner's match as it stands."""
        self.match = match = self.runner.match
        self.hud = self.make_hud(match)
        self.views = [self._view(field) for field in match.fields]
        self._cues = Cues(
            self.stage.speaker, match.setup, self.hud.here, self.hud.boss, match.field
        )
        self._over_for = 0
        self._near: set[int] = set()  # the players who are close to the line
        for part in self.parts.copy():  # to which one may add
            part.load()

    def _view(self, field: Field) -> Playfield:
        return Playfield(field, self.hud.specials, self.hud.pet, self.hud.leeway)

    def view_of(self, player: int) -> Playfield:
        return self.views[self.match.field_of(player).player]

    def part(self, kind: type[P]) -> P:
        return next(part for part in self.parts if isinstance(part, kind))

    def end(self) -> None:
        """By hand."""
        self.runner.end()
        self.hud.catch_up()
        self.on_over()

    @property
    def buttons(self) -> list[Button]:
        return self._bar.buttons

    @property
    def in_play(self) -> bool:
        return any(map(_in_play, self.parts))

    @property
    def has_time_to_spare(self) -> bool:
        return self._over_for > 0

    @property
    def held(self) -> bool:
        return any(map(_holds, self.parts))

    def backdrop(self) -> str:
        return self.hud.backdrop()

    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        if self.match.over:
            return None, False
        return self.stage.options.theme + self.hud.track(), bool(self.in_the_spotlight)

    def arrange(self) -> None:
        stage, art, options = self.stage, self.stage.art, self.stage.options
        self.hud.has_strip = self.has_strip
        layout = self.hud.lay_out(art)
        self.layout = layout.without_buttons() if stage.cabinet else layout
        for view, place in zip(self.views, self.layout.places, strict=True):
            view.arrange(art, place, options.reduced_motion, options.guide)
        self.hud.arrange(art, self.layout, self.views)
        self._scenery = self.hud.backdrop()
        for part in self.parts:
            part.arrange()
        self.place_buttons()

    def place_buttons(self) -> None:
        stage = self.stage
        self._pointing = stage.pointing
        placed = [] if stage.cabinet else [pair for part in self.parts for pair in part.buttons()]
        self._bar.place(stage.art, placed, self.layout.places[0].unit)

    def handle(self, item: Input) -> None:
        self.idle_for = 0
        if self.stage.pointing != self._pointing:
            self.place_buttons()
            self.stage.repaint()
        if self.in_the_spotlight and self.in_the_spotlight.handle(item):
            return
        if not (isinstance(item, Pointer) and self._bar.takes(item, self.age)):
            for part in self.parts:
                if part.handle(item):
                    break
        if self.speed and not self.held:  # now, so that the shot is in this frame's picture
            self.runner.take_commands()

    def interrupt(self) -> None:
        for part in self.parts:
            part.interrupt()

    def _see(self, events: list[Event]) -> None:
        self.stage.dirty = True
        if StopBegan(0) in events:  # another goal, and so another HUD
            self.load()
            if not self.covered:  # or it is arranged as it comes into sight
                self.stage.arrange()
        else:
            self.show(events)
        self._feel_danger()
        for part in self.parts:
            part.see(events)

    def show(self, events: list[Event]) -> None:
        """On the fields and the HUD, with their sounds."""
        pairs = list(zip(self.views, self.match.fields, strict=True))
        if self.views[0].shared and Rebuilt(0) in events:
            self.views[0].follow(self.match.field)
        if any(view.field is not field for view, field in pairs):  # a new round
            self.views = [view if view.field is now else self._view(now) for view, now in pairs]
            self.arrange()
        elif self.hud.backdrop() != self._scenery:
            self.stage.arrange()
        self.hud.see(events)
        shown = self.in_the_spotlight.retell(events) if self.in_the_spotlight else events
        for view in self.views:
            view.see([e for e in shown if e.player in view.stations or isinstance(e, Finished)])
        for event in shown:
            self._cues.hear(event)

    def _feel_danger(self) -> None:
        """The music tenses, and for those who have it off, a sound goes with the line's glow."""
        playing = (view for view in self.views if view.field.outcome == PLAYING)
        near = {p for v in playing if v.spare <= animation_timing.NEAR_DANGER for p in v.stations}
        if (near - self._near).intersection(self.hud.here):
            self.stage.speaker.play("tick")
        self._near, self.stage.speaker.tense = near, bool(near)

    def _pace(self) -> float:
        return min(self.speed, self.slow_motion) if self.in_the_spotlight else self.speed

    def tick(self) -> None:
        self.idle_for += 1
        if self.chore:
            self.chore()
        self._owed += self._pace()
        while self._owed >= 1:
            self._owed -= 1
            self._advance()
        if self._over_for >= self.linger:
            self._over_for = 0
            self.on_over()
        else:
            super().tick()

    def _advance(self) -> None:
        over = self.runner.done and not self.held
        if over and all(view.now >= view.effects.shown_by for view in self.views):
            self._over_for += 1
        self.hud.tick()
        self._cues.tick()
        aims = [seat.shown_aim(1) for seat in self.runner.seats]
        for view in self.views:
            view.tick(aims)
        if self.held:
            pass
        elif self.waits_for is None:
            self.runner.tick()
        else:
            self.runner.wait_for(self.waits_for)
        for part in self.parts:
            part.tick()

    @property
    def moving(self) -> bool:
        if self.age <= self._bar.lit_until or any(map(_moving, self.parts)):
            return True
        if not self.speed:
            return False
        if any(map(Playfield.in_motion, self.views)):
            return True
        aims = [seat.shown_aim(0) for seat in self.runner.seats]
        return any(map(Playfield.has_changed, self.views, repeat(aims))) or self.hud.moving

    def caption(self) -> Sequence[str]:
        return self._caption()[0]

    def _caption(self) -> tuple[Sequence[str], bool]:
        """And whether it is spoken."""
        for part in () if self.covered else self.parts:
            if phrases := part.caption():
                return phrases, part.spoken
        return (), False

    def describe_heading(self) -> str:
        return _(self.unseen_heading) if self.unseen_heading else names.whole(self.match.setup)

    def controls(self) -> list[tuple[Widget, bool]]:
        unseen = (button for part in self.parts for button in part.unseen)
        return [(button, False) for button in (*unseen, *self.buttons)]

    def draw_still(self) -> None:
        self.hud.draw_plaques()
        for place, field in zip(self.layout.places, self.match.fields, strict=True):
            frame.draw_well(self.stage.art, place, self._scenery, self.hud.plain_pane)
            frame.draw_stands(self.stage.art, place, field)
            for launcher in field.launchers:
                self._name_next_bubble(launcher)
        self.hud.draw_still()
        self._bar.draw_still()

    def _name_next_bubble(self, launcher: Launcher) -> None:
        whose = _("Player {number}", number=launcher.player + 1) if self.match.players > 1 else ""
        label, bubble = _("NEXT"), bubble_name(launcher.in_cup)
        self.stage.art.pen.read_together(label, saying=joined(whose, f"{label}: {bubble}"))

    def draw(self, blend: float) -> None:
        art, runner = self.stage.art, self.runner
        waiting = not self.speed or (runner.held and not runner.done)
        blend = 0 if waiting else min(0.99, self._owed + blend * self._pace())
        if lit := self.in_the_spotlight:
            self.hud.draw(blend, ())
            lit.draw_behind(blend)
        elif not self.covered:
            self.hud.draw_under_field(blend)
        aims = [seat.shown_aim(blend) for seat in runner.seats]
        for view in self.views:
            view.draw(aims, blend)
        self.hud.draw_on_field(blend)
        if not lit:
            self.hud.draw(blend, *self._caption())
        if self.age < self._bar.lit_until:
            self._bar.draw_lit()
        if not self.covered:  # frozen confetti behind a menu would look like a fault
            self._draw_extras(blend)
        if credits := self.stage.credit_line():
            pictures.draw_pill(art, credits, self.layout.footer)

    def _draw_extras(self, blend: float) -> None:
        for view in self.views:
            view.draw_effects(blend)
        self.hud.draw_on_top(blend)
        if self.in_the_spotlight:
            self.in_the_spotlight.draw_in_front(blend)
            return
        for part in self.parts:
            part.draw()
