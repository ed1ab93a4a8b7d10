"""The loop: the rules step 60 times a second, and drawing interpolates between the steps."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from bubble_pop.controls.inputs import KEYS, QUIT, Press
from bubble_pop.flow.flow import Flow
from bubble_pop.later import between_frames, helper
from bubble_pop.rules.match import TICKS_A_SECOND

TICK = 1 / TICKS_A_SECOND
MOST_CATCH_UP = 15  # ticks a frame; after a longer stall the game carries on from where it was
FASTEST_FRAMES = 240
SPARE_SECONDS = 0.004  # a frame, for words that are not showing yet
DOZE_AFTER, MENU_DOZE, HIDDEN_DOZE = 60, 3, 12  # ticks
RESIZES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)
RESETS = (pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET)
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class App:
    def __init__(self, flow: Flow) -> None:
        self.flow, self.stage, self.stack = flow, flow.stage, flow.stack
        self._owed = 0.0  # ticks
        self._visible = True

    def run(self) -> None:
        for _ in self.frames():
            pass

    def frames(self) -> Iterator[None]:
        refresh = max(pygame.display.get_desktop_refresh_rates(), default=0)
        period = 1 / min(FASTEST_FRAMES, max(TICKS_A_SECOND, refresh))
        last = due = time.perf_counter()
        idle = 0
        while self.stage.running:
            now = time.perf_counter()
            drew = self.frame(now - last)
            last = now
            yield
            # Where vsync has already waited, the frame is late and there is no sleep.
            idle = 0 if drew else idle + 1
            due = max(due + (period if drew else self._doze(idle)), time.perf_counter())
            time.sleep(max(0, due - time.perf_counter()))

    def _doze(self, idle: int) -> float:
        """How long to sleep after so many frames with nothing to draw. Play is never slowed."""
        if idle < DOZE_AFTER or self.stack.scene.is_game:
            return TICK
        return TICK * (MENU_DOZE if self._visible and self.stage.focused else HIDDEN_DOZE)

    def frame(self, seconds: float) -> bool:
        """Take the input, let so much time pass, and draw if anything changed."""
        self.update(seconds)
        if drew := self.draw():
            self.stage.screen.present()
        helper.go_on()
        between_frames.work(SPARE_SECONDS)
        return drew

    def draw(self) -> bool:
        if wanted := self._visible and self.stack.moving and not self.stack.rehearse():
            self.stack.draw(self._owed)
        return wanted

    def update(self, seconds: float) -> None:
        stage = self.stage
        if self.stack.sliding_in:  # or the time that it took to lay out would use up its slide
            seconds = min(seconds, TICK)
        resized = False
        for event in pygame.event.get():
            resized |= event.type in RESIZES
            self._handle(event)
        if resized:
            self.stack.resized()
        self._owed = min(self._owed + seconds * TICKS_A_SECOND, MOST_CATCH_UP)
        while self._owed >= 1 - 1e-9:
            self._owed = max(0, self._owed - 1)
            self.flow.tick()
        if fault := stage.profile.folder.writer.fault:
            raise fault

    def _handle(self, event: pygame.Event) -> None:
        stage, kind = self.stage, event.type
        if kind == pygame.QUIT:  # SIGTERM, which an operator cannot turn off
            stage.quit()
        elif kind == pygame.WINDOWCLOSE:
            self.flow.hear(Press(KEYS, QUIT))
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.flow.set_focus(kind == pygame.WINDOWFOCUSGAINED)
        elif kind in HIDING or kind in SHOWING:
            self._visible, stage.dirty = kind in SHOWING, True
        elif kind in RESETS:
            self.stack.resized(again=True)
        elif kind == pygame.AUDIODEVICEREMOVED and not event.iscapture:  # the one in use
            stage.speaker.reopen()
        elif kind == pygame.DROPFILE:
            self.flow.open_file(Path(event.file))
        else:
            for item in stage.devices.read(event):
                self.flow.hear(item)
