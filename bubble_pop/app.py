"""One frame of the game: the rules step 60 times a second, and drawing interpolates between."""

from pathlib import Path

from bubble_pop.backend.input_events import Event, WindowEvent
from bubble_pop.controls.inputs import KEYS, QUIT, Press
from bubble_pop.flow.flow import Flow
from bubble_pop.rules.match import TICKS_A_SECOND

TICK = 1 / TICKS_A_SECOND
MOST_CATCH_UP = 15  # ticks a frame; after a longer stall the game carries on from where it was
SPARE_SECONDS = 0.004  # a frame, for words that are not showing yet
DOZE_AFTER, MENU_DOZE, HIDDEN_DOZE = 60, 3, 12  # ticks


class App:
    """A back end's loop calls `frame` for as long as it is `running`."""

    def __init__(self, flow: Flow) -> None:
        self.flow, self.stage, self.stack = flow, flow.stage, flow.stack
        self._backend = flow.stage.backend
        self._owed = 0.0  # ticks
        self._visible = True
        self._idle = 0  # frames with nothing to draw

    @property
    def running(self) -> bool:
        return self.stage.running

    def rest(self) -> float:
        """How long the loop may sleep when nothing was drawn. Play is never slowed."""
        if self._idle < DOZE_AFTER or self.stack.scene.is_game:
            return TICK
        return TICK * (MENU_DOZE if self._visible and self.stage.focused else HIDDEN_DOZE)

    def frame(self, seconds: float) -> bool:
        """Take the input, let so much time pass, and draw if anything changed."""
        with self.stage.budget.frame():
            self.update(seconds)
            drew = self.draw()
        if drew:
            self.stage.screen.renderer.present()
        self._idle = 0 if drew else self._idle + 1
        self.work_ahead()
        return drew

    def work_ahead(self) -> None:
        self._backend.work.go_on()
        self._backend.work.between_frames.work(SPARE_SECONDS)

    def draw(self) -> bool:
        if wanted := self._visible and self.stack.needs_frame():
            self.stack.draw(self._owed)
        return wanted

    def update(self, seconds: float) -> None:
        if self.stack.sliding_in:  # or the time that it took to lay out would use up its slide
            seconds = min(seconds, TICK)
        resized = False
        for event in self._backend.input.events():
            resized |= event is WindowEvent.RESIZED
            self._handle(event)
        if resized:
            self.stack.resized()
        self._owed = min(self._owed + seconds * TICKS_A_SECOND, MOST_CATCH_UP)
        while self._owed >= 1 - 1e-9:
            self._owed = max(0, self._owed - 1)
            self.stage.catching_up = self._owed >= 1
            self.flow.tick()
        if fault := self.stage.profile.folder.writer.fault:
            raise fault

    def _handle(self, event: Event) -> None:
        if isinstance(event, WindowEvent):
            self._handle_window(event)
        elif isinstance(event, Path):
            self.flow.open_file(event)
        else:
            for item in self.stage.devices.read(event):
                self.flow.hear(item)

    def _handle_window(self, event: WindowEvent) -> None:
        stage = self.stage
        match event:
            case WindowEvent.TERMINATED:
                stage.quit()
            case WindowEvent.CLOSED:
                self.flow.hear(Press(KEYS, QUIT))
            case WindowEvent.FOCUSED | WindowEvent.UNFOCUSED:
                self.flow.set_focus(event is WindowEvent.FOCUSED)
            case WindowEvent.SHOWN | WindowEvent.HIDDEN:
                self._visible, stage.dirty = event is WindowEvent.SHOWN, True
            case WindowEvent.TEXTURES_LOST:
                self.stack.resized(again=True)
            case WindowEvent.SPEAKER_LOST:
                stage.speaker.reopen()
            case WindowEvent.KEYS_RELABELLED:
                stage.devices.keyboard.relabel()
