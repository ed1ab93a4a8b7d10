"""Reads a match: what happens on the player's field, and the words that appear around it."""

from bubble_pop.audio.tones import Tones
from bubble_pop.ear import control_names, news
from bubble_pop.ear.menu_reader import without_figures
from bubble_pop.ear.speech import Speech
from bubble_pop.language.words import _
from bubble_pop.rules import events
from bubble_pop.scenes import prompts
from bubble_pop.scenes.match.goal_alerts import NEWS
from bubble_pop.scenes.match.hooks import Hooks
from bubble_pop.scenes.match.lessons import Lessons
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.title_cards import ready_go

LOOK_EVERY = 10  # ticks
POINTED = ("match", "drop", "rebound", "ceiling")  # lessons that need their arrow


def _is_for_the_ear(lesson: str) -> bool:
    """Not those that differ by device: the spoken lesson teaches the controls."""
    return lesson not in POINTED and len({*prompts.LESSONS.get(lesson, {}).values()}) == 1


class MatchReader(Part):
    """On its own it follows a replay. `MatchPlayer` adds the controls."""

    def __init__(self, scene: MatchScene, speech: Speech, tones: Tones) -> None:
        super().__init__(scene)
        scene.parts.insert(0, scene.parts.pop())  # to hear each press first
        self.speech, self.tones = speech, tones
        self._said: set[str] = set()  # since the last shot
        self._taught: set[str] = set()
        self._age = 0

    def leave(self) -> None:
        self.scene.parts.remove(self)

    def open(self) -> None:
        """It has come to the top."""
        self.speech.say(self.scene.describe_heading())
        self._age = -1

    def follow(self, asked: bool) -> None:
        """In each tick while it is on top, even if its clock stands still."""
        self._age += 1
        if asked or self._age % LOOK_EVERY == 0:
            self.speech.say(*self.new_words())

    def _shown(self, part: Hooks) -> list[str]:
        screen, lit = self.stage.screen, self.scene.in_the_spotlight
        if lit:
            return screen.words_of(lambda: part.draw_in_front(0)) if part is lit else []
        return [*screen.words_of(part.draw), *part.caption()]

    def new_words(self, with_tips: bool = False) -> list[str]:
        """Cards, captions and whatever else the parts write. A running figure is said once."""
        found, scene = [], self.scene
        needless = [_(NEWS[events.Exposed])]  # whose rings the news puts into words
        needless += () if scene.match.hurries else [card.title for card in ready_go()]
        for part in scene.parts:
            is_tip = isinstance(part, Lessons)
            if isinstance(part, Lessons) and not (with_tips and _is_for_the_ear(part.lesson)):
                continue
            said = self._taught if is_tip else self._said
            for line in self._shown(part):
                if (words := without_figures(line).strip()) and words not in said:
                    said.add(words)
                    found.append(_("Tip: {tip}", tip=line) if is_tip else line)
        heading = scene.describe_heading() if found else ""
        return [line for line in found if line not in heading and line not in needless]

    def has_said(self, line: str) -> bool:
        return any(line in words for words in self._said)

    def is_own(self, event: events.Event) -> bool:
        shared = self.scene.views[0].shared and isinstance(event, news.EVERYONES)
        return event.player == self.scene.hud.first or shared

    def see(self, happened: list[events.Event]) -> None:
        match, own = self.scene.match, [*filter(self.is_own, happened)]
        field = match.field_of(self.scene.hud.first)
        for event in own:
            self.tones.hear(event, match.setup.width)
            if isinstance(event, events.Landed | events.Undone | events.StopBegan):
                self._said.clear()
        lines = [news.of_a_shot(own), *(line for one in own for line in news.of(one, match, field))]
        if any(lines) and not self.scene.covered:
            if match.hurries or not self.scene.in_play:  # where old news would pile up
                self.speech.expect_answer()
            self.speech.say(*lines)

    def figures(self) -> list[str]:
        """All that the HUD writes."""
        scene, hud = self.scene, self.scene.hud
        hud.catch_up()
        self.stage.dirty |= scene.moving  # which it stops saying once it has drawn

        def draw() -> None:
            hud.draw_still()
            hud.draw_on_field(0)
            hud.draw(0, ())

        heading, lines = scene.describe_heading(), self.stage.screen.words_of(draw)
        labels = _("UNDO"), _("Next row")  # of things that only the eye has
        return [line for line in dict.fromkeys(lines) if line not in heading and line not in labels]

    def help(self) -> list[str]:
        controls = control_names.listed(self.stage, control_names.WATCHING)
        return [self.scene.describe_heading(), *self.figures(), *controls]
