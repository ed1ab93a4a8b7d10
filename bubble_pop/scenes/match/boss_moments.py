"""A boss's entrance, rages and defeat. The match's clock waits, so no result can change."""

from dataclasses import dataclass, field

from bubble_pop.content.animation_timing import ROAR_AFTER
from bubble_pop.content.boss_texts import BOSSES
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.language.words import _
from bubble_pop.rules.events import Enraged, Event, Finished, StopWon
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.shot import Point
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.slide import SLIDE_TICKS
from bubble_pop.view import characters, names
from bubble_pop.view.boss import figure, health_bar
from bubble_pop.view.boss.acting import Key
from bubble_pop.view.boss.defeats import DEFEATS, KING
from bubble_pop.view.boss.entrances import ENTRANCES
from bubble_pop.view.boss.flourishes import SHOCK
from bubble_pop.view.boss.hud import BossPresence
from bubble_pop.view.boss.show import Show, on_stage
from bubble_pop.view.widgets.ribbon import OPENING

# Times are in ticks.
ENTRANCE, RAGE, DEFEAT = "entrance", "rage", "defeat"
READING = 100  # for which a ribbon is open
TO_THE_ORB, DIMMING, BRIEF, LINGER = 16, 12, 40, 6
GUARD = 30  # in which a press was meant for the field, and skips nothing
FRIENDS_AFTER, FINALE_READING = 26, 200  # from when the king speaks
LIFT = 0.12  # of the veil
BAND_TOPS = {ENTRANCE: 9.4, RAGE: 11.4, DEFEAT: 9.2}  # diameters; a rage's hides no bubble


@dataclass
class Moment:
    kind: str
    ticks: int
    speaks: int  # when its ribbon opens
    keys: list[Key] = field(default_factory=list)
    still: int = 0  # the tick that stands for the whole act
    age: int = 0


class BossMoments(Part):
    def __init__(self, scene: MatchScene) -> None:
        super().__init__(scene)
        self._who = scene.hud.boss
        self.moment: Moment | None = None
        self._due: Moment | None = None  # until the winning shot gives up the spotlight
        self._still: object = None
        self._read_the_hud()

    def _read_the_hud(self) -> None:
        assert isinstance(self.scene.hud, BossPresence)
        self._hud, self._display = self.scene.hud, self.scene.hud.display

    def arrange(self) -> None:
        stopped = not (self.holds or self.scene.speed)
        if stopped or self._hud is not self.scene.hud:  # a replay has ended, or has been wound
            self.release()
            self._read_the_hud()
        friends = tuple(who for who in BOSSES if who != KING) if self._who == KING else ()
        self._show = Show(self.stage.art, self.scene.layout.places[0], self._who, friends)
        self._keep_the_still_true()

    def _seat(self) -> Point:
        return on_stage(self._display.seat, self.scene.match.setup.width)

    def enter(self, briefly: bool) -> None:
        """Briefly, it is already on the stage, and does not speak."""
        keys, speaks = ENTRANCES[self._who]
        if briefly:
            keys, speaks = [Key(0, figure.STRIKING, sound="{who}-hello")], 0
        leaves = BRIEF if briefly else speaks + READING - TO_THE_ORB
        last = keys[-1]._replace(tick=max(leaves, keys[-1].tick + 1), sound="", flourish=None)
        home = Key(last.tick + TO_THE_ORB, figure.AT_EASE, *self._seat(), 1)
        wait = 0 if self.stage.options.reduced_motion else SLIDE_TICKS  # for the screen to come
        self._begin(Moment(ENTRANCE, home.tick, speaks, [*keys, last, home], last.tick, -wait))

    def see(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Enraged) and not self.scene.plays_on:  # a room's clock goes on
                self._begin(Moment(RAGE, ROAR_AFTER + READING + 20, ROAR_AFTER))
            elif event in (Finished(0, CLEARED), StopWon(0)):
                keys, speaks = DEFEATS[self._who]
                seat = self._seat()
                burst = Key(0, figure.HURT, *seat, 1, sound="knockout", flourish=SHOCK)
                ticks = speaks + (FINALE_READING if self._who == KING else READING + 20)
                self._due = Moment(DEFEAT, ticks, speaks, [burst, *keys], ticks - READING // 3)
                self.holds, self.scene.linger = True, LINGER

    def _begin(self, moment: Moment) -> None:
        self.moment, self._due = moment, None
        self.holds = self.moving = True
        self.scene.in_the_spotlight = self
        self.scene.views[0].guided = False
        self._display.in_its_orb = moment.kind == RAGE
        if moment.kind == DEFEAT:
            self.scene.views[0].effects.forget_labels()  # which the figure would half hide
        self._forget_fire()

    def _forget_fire(self) -> None:
        """A press kept from the flight, or a switch let go since, was for the old field."""
        for seat in self.scene.runner.seats:
            if isinstance(seat, Person):
                seat.forget_fire()

    def release(self) -> None:
        if self.scene.in_the_spotlight is self:
            self.scene.in_the_spotlight = None
        self.moment = self._due = None
        self.holds = self.moving = False
        self.scene.views[0].guided = self.stage.dirty = True

    def _end(self, moment: Moment) -> None:
        if moment.kind == DEFEAT:  # whose last picture stays until the results come
            moment.ticks, self.holds = moment.age, False
            self._display.darkens_the_sky = False
            return
        self.release()
        self._forget_fire()
        self._display.in_its_orb = True
        if moment.kind == ENTRANCE:
            self._display.settle_in()
        else:
            self._display.catch_up()
        self._keep_the_still_true()

    def tick(self) -> None:
        if self._due and not self.scene.in_the_spotlight:
            self._begin(self._due)
        if moment := self.moment:
            self._follow_the_cues(moment)
            moment.age += 1
            if moment.age == moment.ticks:
                self._end(moment)
        self._keep_the_still_true()

    def _keep_the_still_true(self) -> None:
        if (still := self._hud.still_state()) != self._still:
            self._still = still
            self.stage.repaint()

    def _follow_the_cues(self, moment: Moment) -> None:
        play, view = self.stage.speaker.play, self.scene.views[0]
        for key in moment.keys:
            if key.tick == moment.age and key.sound:
                play(key.sound.format(who=self._who))
        if moment.kind == ENTRANCE and moment.age == 0:
            play("sting")
        elif moment.kind == RAGE and moment.age == moment.speaks:
            view.effects.forget_labels()  # which would hide the roar
        elif moment.kind == DEFEAT and moment.age == moment.speaks:
            play("win")
            view.effects.confetti(view.now)
            self._display.darkens_the_sky = False

    def interrupt(self) -> None:
        if self.moment and self.moment.kind != DEFEAT:
            self._end(self.moment)

    def handle(self, item: Input) -> bool:
        """Any press skips it, and none fires. The cards after an entrance hear the press too."""
        pointed = isinstance(item, Pointer) and item.phase == inputs.PRESS
        pressed = isinstance(item, Press) and item.down and not item.repeat
        if not ((moment := self.moment) and self.holds and (pointed or pressed)):
            return False
        if moment.kind == ENTRANCE or moment.age >= GUARD or not self.scene.speed:
            self._end(moment)
        return moment.kind != ENTRANCE and (pointed or inputs.pressed(item) == inputs.FIRE)

    def _words(self, moment: Moment) -> tuple[str, str]:
        words, phase = BOSSES[self._who], self._display.boss.phase
        if moment.kind == RAGE:
            return health_bar.title(self._display.boss, phase), _(words.rages[phase - 1])
        if moment.kind == DEFEAT:
            return _(words.beaten), _(words.last)
        greeting = _(characters.CHARACTERS[self._who].before) if moment.speaks else ""
        return names.character(self._who), greeting

    def draw_behind(self, blend: float) -> None:
        """A defeat leaves the mascot and the confetti lit, and then the gloom lifts."""
        if (moment := self.moment) and moment.kind == DEFEAT:
            age = moment.age + blend
            lifted = max(0, min(1, (age - moment.speaks) / READING))
            self._show.draw_veil(min(1, age / DIMMING) - LIFT * lifted)
            if self.scene.covered:  # as it slides away
                self.draw_in_front(blend)

    def draw_in_front(self, blend: float) -> None:
        """With reduced motion, an act is one still picture from near its end."""
        if not (moment := self.moment):
            return
        show, calm, age = self._show, self.stage.options.reduced_motion, moment.age + blend
        left = OPENING if moment.kind == DEFEAT else moment.ticks - age
        if moment.kind == ENTRANCE:
            show.draw_veil(min(1, left / TO_THE_ORB))
            left -= TO_THE_ORB / 2
        if moment.keys:
            show.draw_act(moment.keys, moment.still if calm else age)
        if moment.kind == DEFEAT:
            show.draw_friends((moment.still if calm else age) - moment.speaks - FRIENDS_AFTER)
        if (edge := OPENING if calm else min(age - moment.speaks, left)) > 0:
            show.draw_words(BAND_TOPS[moment.kind], *self._words(moment), edge)
