"""A lost heart stops the game for a moment, and says why it was lost."""

from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.events import Event, Fired, Wounded
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.expedition.part import ExpeditionPart, is_a_shot
from bubble_pop.view.hud.expedition.broken_heart import BREAKS, TICKS, BrokenHeart

GUARD = BREAKS + 10  # ticks in which a press was meant for the field, and skips nothing


class Wounds(ExpeditionPart):
    _age = 0
    _last_shot = False  # whether the one in flight is the last that the field allows

    def load(self) -> None:
        self._end()

    def arrange(self) -> None:
        self._heart = BrokenHeart(self.stage.art, self.scene.views[0])

    def see(self, events: list[Event]) -> None:
        if isinstance(events[0], Fired):
            self._last_shot = self.match.field.shots + 1 >= self.match.goal.most_shots
        if Wounded(0) in events:
            self._age, self.holds, self.moving = 0, True, True
            for seat in self.scene.runner.seats:
                if isinstance(seat, Person):
                    seat.forget_fire()

    def tick(self) -> None:
        if not self.holds or self.scene.in_the_spotlight:
            return
        if self._age == 0:
            self.stage.speaker.play("expedition/wound")
            if self.stage.options.rumble:
                self.stage.devices.rumble(self.stage.devices.last)
        elif self._age == BREAKS:
            self.stage.speaker.play(f"{self.match.setup.character}-hurt", gain=0.6)
        self._age += 1
        if self._age == TICKS:
            self._end()

    def _end(self) -> None:
        self.holds = self.moving = False
        self.stage.dirty = True

    def handle(self, item: Input) -> bool:
        if not (self.holds and self.scene.speed and is_a_shot(item)):
            return False
        if self._age >= GUARD:
            self._end()
        return True

    def draw(self) -> None:
        if not self.holds:
            return
        pack = self.match.pack
        why = _("Out of shots") if self._last_shot else _("Over the line")
        left = ngettext("{count} heart left", "{count} hearts left", pack.hearts)
        home = self.hud.purse.heart_spot(pack.hearts, pack.most_hearts)
        self._heart.draw(home, self._age, _("Heart lost!"), joined(why, left))
