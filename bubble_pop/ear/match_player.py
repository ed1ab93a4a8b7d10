"""Playing a match by ear: the controls that aim and ask, and the briefing before each shot."""

from collections.abc import Callable

from bubble_pop.audio.tones import Tones
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.controls.one_switch import SCAN_TICKS
from bubble_pop.ear import control_names, field_words, unseen_buttons
from bubble_pop.ear.aiming import Aiming
from bubble_pop.ear.briefing import Briefing
from bubble_pop.ear.control_names import Listing
from bubble_pop.ear.cursor import ACROSS, ALONG, GROUPS, Cursor
from bubble_pop.ear.lesson import Lesson
from bubble_pop.ear.match_reader import MatchReader
from bubble_pop.ear.speech import Speech
from bubble_pop.language.words import N_, _
from bubble_pop.rules import events
from bubble_pop.rules.commands import HINT, LOAD, PASS, SWAP, TARGET, UNDO
from bubble_pop.rules.field import Field
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.hint import Hint
from bubble_pop.scenes.match.practice import Practice
from bubble_pop.scenes.match.scene import MatchScene

MOVES = {
    SWAP: (inputs.DOWN, N_("swap your two bubbles")),
    LOAD: (inputs.UP, N_("load or put back a saved special")),
    PASS: (inputs.UP, N_("pass your bubble to a partner")),
    TARGET: (inputs.UP, N_("pick whom you attack")),
    UNDO: (inputs.DOWN, N_("take a shot back")),
    HINT: (inputs.HINT, N_("a hint, which gives up the stars and the record")),
}
NEW_FIELDS = (events.StopBegan, events.PuzzleBegan, events.RoundBegan)
NEW_BUBBLES = (events.Landed, events.Swapped, events.Undone, events.Passed)


class MatchPlayer(MatchReader):
    def __init__(
        self,
        scene: MatchScene,
        speech: Speech,
        tones: Tones,
        lesson: Lesson,
        press: Callable[[str], None],
    ) -> None:
        super().__init__(scene, speech, tones)
        self._controls, self._lesson, self._press = scene.part(Controls), lesson, press
        self._aimer = self._controls.aimers[0]
        self._person = self._aimer.person
        self._aiming = Aiming(scene, self._person, speech, tones)
        self._briefing = Briefing(scene, self._aiming)
        self._cursor: Cursor | None = None
        self._goal_due = self._turn_due = self._shot = False
        self._thinking = self._hint_said = False
        self._rested = 0
        self.arrange()

    @property
    def _field(self) -> Field:
        return self._aiming.field

    def arrange(self) -> None:
        if self.stage.backend.system.in_browser:
            well = self.scene.view_of(self._person.player).place.well
            self.unseen = unseen_buttons.over(well, self._press)

    def open(self) -> None:
        super().open()
        self._goal_due = self._turn_due = True
        self._cursor = None

    def see(self, happened: list[events.Event]) -> None:
        super().see(happened)
        own = [event for event in happened if self.is_own(event)]
        self._goal_due |= any(isinstance(event, NEW_FIELDS) for event in own)
        self._turn_due |= any(isinstance(event, NEW_BUBBLES + NEW_FIELDS) for event in own)
        self._shot |= any(isinstance(event, events.Landed) for event in own)
        if any(isinstance(event, events.Earned) for event in own):
            self.speech.say(*control_names.listed(self.stage, self._moves(LOAD)))

    def follow(self, asked: bool) -> None:
        waiting = self.scene.held or self.scene.runner.held or not self._aiming.possible
        if not waiting:
            self._follow_a_hint()
            self._scan()
        self._aiming.tick()
        if not self._turn_due or waiting:
            super().follow(asked)
        elif self._aiming.surveyed:
            self._brief()

    def _brief(self) -> None:
        say, briefing, looking = self.speech.say, self._briefing, bool(self._cursor)
        if self._goal_due:
            say(*(line for line in briefing.goal() if not self.has_said(line)))
            say(*self._lesson.new_tips(self.scene.match.setup))
        else:
            say(*briefing.progress())
        say(*self.new_words(with_tips=True), field_words.marks(self.scene.match, self._field))
        say(*briefing.turn())
        say(self._lesson.words(looking, self._shot))
        self._goal_due = self._turn_due = self._shot = False

    def _follow_a_hint(self) -> None:
        """It may swap or undo as well as aim, so all of it is said at once."""
        parts, shown = self.scene.parts, self.scene.views[0].hint is not None
        thinking = any(isinstance(part, Hint) and part.is_thinking for part in parts)
        if thinking and not self._thinking:
            self.speech.say(_("Thinking"))
        elif shown and not (thinking or self._hint_said):
            self.speech.expect_answer()
            self.speech.say(_("Hint"), *self._briefing.bubbles())
            self._turn_due = False
        self._thinking, self._hint_said = thinking, shown and not thinking

    def _scan(self) -> None:
        """With one switch, the aim steps on by itself once each landing has been said."""
        if interval := SCAN_TICKS.get(self.stage.options.one_switch):
            pressed = any(action == inputs.FIRE for _device, action in self.stage.devices.held)
            self._rested = 0 if pressed or self.stage.speaking else self._rested + 1
            if self._rested >= interval:
                self._rested = 0
                self.speech.expect_answer()
                self._aiming.step(1, wraps=True)

    def handle(self, item: Input) -> bool:
        if isinstance(item, Pointer):
            return unseen_buttons.take(self.unseen, item)
        if not isinstance(item, Press) or self.scene.match.over:
            return False
        if self._controls.aimer_of(item.device) is not self._aimer:
            return item.action in inputs.FOR_THE_EAR
        looking = bool(self._cursor)
        if not item.down:  # its press was not the launcher's either
            return looking or item.action in ACROSS
        taken = self._answer(item.action)
        for action in inputs.STATUSES if item.action == inputs.STATUS else (item.action,):
            self._lesson.tried(action, looking)
            if taken and not self._turn_due:
                self.speech.say(self._lesson.words(bool(self._cursor)))
        return taken

    def _answer(self, action: str) -> bool:
        """False leaves it to the usual controls."""
        if action in (*inputs.STATUSES, inputs.STATUS):
            asked = inputs.STATUSES if action == inputs.STATUS else (action,)
            self.speech.say(*(line for one in asked for line in self._status(one)))
        elif self._cursor:
            return self._look(self._cursor, action)
        elif action == inputs.LOOK:
            match, aim = self.scene.match, self._person.aim
            self._cursor = Cursor(match, self._aiming, aim, self.speech, self.tones)
            self.speech.say(_("Cursor on"), self._cursor.words())
        elif action in ACROSS | GROUPS:
            self._aim(action)
        elif action == inputs.HINT and not self._has_hints():
            self.speech.say(_("There are no hints here"))
        else:
            self._hint_said &= action != inputs.HINT
            return False
        return True

    def _has_hints(self) -> bool:
        return any(isinstance(part, Hint | Practice) for part in self.scene.parts)

    def _aim(self, action: str) -> None:
        if not self._aiming.possible:
            self.speech.say(*self.scene.caption())
        elif action in ACROSS:
            self._aiming.step(ACROSS[action])
        else:
            self._aiming.jump(GROUPS[action])

    def _look(self, cursor: Cursor, action: str) -> bool:
        if action in ACROSS | ALONG | GROUPS:
            cursor.move(action)
        elif action in (inputs.LOOK, inputs.BACK):
            self._cursor = None
            self.speech.say(_("Cursor off"), *self._status(inputs.BUBBLES))
        elif action != inputs.FIRE:
            return False
        elif self._aiming.possible and (found := cursor.landings()):
            self._cursor = None
            self._aiming.turn_to(found[0], _("Cursor off, and aimed there"))
        else:
            self.speech.say(_("No shot lands there"))
        return True

    def _status(self, action: str) -> list[str]:
        if action == inputs.DANGER:
            return field_words.danger(self.scene.match, self._field)
        if action == inputs.GOAL:
            goal = self._briefing.goal()
            own = [*goal, "{}: {}".format(*self.scene.hud.goal())] if goal else []
            return [*goal, *(line for line in self.figures() if line not in own)]
        return self._briefing.bubbles() if self._aiming.possible else [*self.scene.caption()]

    def _moves(self, *verbs: str) -> Listing:
        return [((MOVES[verb][0],), MOVES[verb][1]) for verb in verbs]

    def help(self) -> list[str]:
        if self._cursor:
            listing = control_names.listed(self.stage, control_names.LOOKING)
            return [_("Cursor on"), *listing, _("Every second row is set in by half a bubble")]
        match = self.scene.match
        moves = self._moves(*(verb for verb in MOVES if verb in match.verbs))
        listing = control_names.listed(
            self.stage, [*control_names.AIMING, *moves, *control_names.READING]
        )
        return [self.scene.describe_heading(), *listing, *self._lesson.tips(match.setup)]

    def draw(self) -> None:
        if self._cursor:
            self.scene.view_of(self._person.player).draw_pointer(*self._cursor.spot)
