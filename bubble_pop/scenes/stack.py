"""The screens that are open. It knows none in particular."""

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Input
from bubble_pop.scenes.focused_control import FocusWatch
from bubble_pop.scenes.press_guard import PressGuard
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.slide import HEAD_START, SLIDE_TICKS, Slide
from bubble_pop.view.drawing.backdrop import Scenery
from bubble_pop.view.drawing.dusk import draw_dusk

# In ticks.
KEEP_SPRITES = 90  # of earlier screens, in case the player comes straight back
MUSIC_AFTER = 8  # a launch, by when the background has decoded what it needs
REPAINT_EVERY = 20  # of a match that goes on behind a menu


class Stack:
    scene: Scene  # the one on top

    def __init__(self, stage: Stage, on_empty: Action) -> None:
        self.stage, self._on_empty = stage, on_empty
        stage.arrange, stage.turn_page = self.arrange, self.turn_page
        self.scenes: list[Scene] = []
        self.focus = FocusWatch()
        self.under: Scene | None = None  # the game that shows behind the menu on top
        self._slide, self._release_in = Slide(), 0
        self._scenery: Scenery | None = None  # as it was last drawn
        self._under_waits = self._rehearsed = self._arrived = False
        self._ticks = 0
        self._seen = False  # whether the top screen has been drawn; if not, it does not slide out
        self._patience = 0  # ticks for which the last picture may stay, while the next is made
        self._at_rest = False  # as the last frame found it, with no tick since
        self.press_guard = PressGuard()
        self.guard = self.press_guard.start

    def show(self, *scenes: Scene, backwards: bool = False, anew: bool = False) -> None:
        """A game that is uncovered is there at once, unless it is shown `anew`."""
        old, was_under = self.scene if self.scenes else None, self.under
        self.scenes, self.scene = list(scenes), scenes[-1]
        games = [scene for scene in scenes if scene.is_game]
        self.under = games[-1] if games and not self.scene.is_game else None
        for scene in scenes:
            scene.on_back = scene.on_back or self.pop
            scene.covered = scene is self.under
        if self._seen and not (self._slide.ticks_left or self.stage.stale):
            self.stage.art.release()  # so that no more than two screens' pictures are ever held
        leaving = old if self._seen else self._slide.leaving if self._slide.waiting else None
        stays = leaving is self.scene or (leaving is self.under and not self.scene.hides_game)
        self._slide.leaving, self._seen = None if stays else leaving, False
        uncovered = self.scene is was_under and not anew
        at_once = old is None or uncovered or self.stage.options.reduced_motion
        self._slide.way = -1 if backwards else 1
        in_sight = was_under if self._slide.leaving else old
        self._under_waits = self.under not in (None, in_sight)  # and comes with the new screen
        self.arrange(0 if at_once else HEAD_START + SLIDE_TICKS)
        self.press_guard.ticks_left = 0
        self.stage.devices.stop_repeating()

    def push(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def replace(self, scene: Scene) -> None:
        self.show(*self.scenes[:-1], scene)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.show(*self.scenes[:-1], backwards=True)
        else:
            self._on_empty()

    def turn_page(self, last_page: Scene | None, way: int) -> None:
        """The top screen slides in anew, after any copy of it as it was."""
        if not self._slide.waiting:
            self._slide.leaving = last_page if self._seen else None
        self._slide.way = way
        self.arrange(0 if self.stage.options.reduced_motion else HEAD_START + SLIDE_TICKS)

    def arrange(self, slide: int = 0) -> None:
        """It ends any slide: the screen that was leaving may be of another size or theme."""
        self.stage.art.made.new_screen()
        self.stage.screen.frame.wanted.clear()
        for scene in filter(None, (self.under, self.scene)):
            scene.arrange()
        self._slide.start(slide)
        self._release_in, self._rehearsed = KEEP_SPRITES, False
        self._patience = self._patience or self._slide.longest_wait
        self._make_ahead()
        self._follow_scene()
        self.stage.repaint()

    def resized(self, again: bool = False) -> None:
        stage = self.stage
        if stage.screen.measure(again):
            stage.art.refit()
            self._scenery = None
            self.arrange()
            stage.backend.work.free_memory()  # the old size's textures are large
        stage.dirty = True

    def handle(self, item: Input) -> None:
        self.scene.handle(item)
        self._follow_scene()

    def _follow_scene(self) -> None:
        stage, scene = self.stage, self.scene
        typing = scene.typing
        caret = scene.caret if typing else None
        stage.devices.keyboard.set_typing(typing, caret and stage.screen.to_window(caret))
        stage.devices.listening = scene.listening
        track, held = scene.music(self.under)
        if not self._ticks:  # the first picture has no need of music
            return
        if self._slide.waiting or self._patience or self._ticks < MUSIC_AFTER:
            stage.speaker.expect(track)  # it starts with its screen, which does not wait for it
        else:
            stage.speaker.set_music(track, held or not stage.focused)

    def tick(self) -> None:
        stage, self._ticks = self.stage, self._ticks + 1
        for covered in self.scenes[:-1]:
            if covered.plays_on:
                covered.tick()
                if covered.age % REPAINT_EVERY == 0:
                    stage.repaint()
        self.press_guard.tick()
        if not self._at_rest:
            stage.dirty = self.moving  # so that the frame where it comes to rest is drawn
        self._at_rest = False
        self.scene.tick()
        self._follow_scene()
        if stage.notices.tick():
            stage.dirty = True
            if stage.notices.showing:
                stage.speaker.play("menu")
        self.focus.tick(self.scene)
        stage.screen.frame.collect()
        self._patience = max(0, self._patience - 1)
        if self._slide.ticks_left:
            self._slide_on()
        self._make_ahead()
        if self._release_in:
            self._release_in -= 1
            if not self._release_in:
                stage.art.release()
                stage.backend.work.free_memory()

    def _make_ahead(self) -> None:
        """What does not show yet waits for the first picture, and for the last screen to go."""
        crowded = self._slide.leaving and self._slide.ticks_left
        self.stage.backend.work.background.urgent_only = bool(crowded or not self._ticks)

    def _slide_on(self) -> None:
        stage, slide = self.stage, self._slide
        unmade = stage.screen.frame.wanted
        slide.tick(is_ready=self.scene.is_game or not unmade)  # a game's clock is running
        if slide.ticks_left == SLIDE_TICKS:
            stage.stale |= self._under_waits or self._scenery is not self._next_scenery()
        if slide.age == SLIDE_TICKS and self.scene.is_game:
            slide.leaving = None
            stage.art.release()  # a game needs the room, and nobody comes straight back
        stage.dirty, self._arrived = True, not slide.ticks_left

    @property
    def moving(self) -> bool:
        return self.stage.dirty or self._slide.ticks_left > 0 or self.scene.moving

    def needs_frame(self) -> bool:
        if not self._scenery:  # the first picture at any size is made on both threads
            self._ask_for_sprites()
            self.stage.backend.work.background.lend_a_hand()
            self._patience = 0  # there is no last picture to leave in place
        self._at_rest = not self.moving
        return not (self._at_rest or self.rehearse()) and self._is_made()

    def _is_made(self) -> bool:
        """A screen that changes in place is made on both threads, and shows once it is whole."""
        if self._slide.waiting or not self._patience:
            return True
        if not self._rehearsed:
            self._rehearsed = True
            self._ask_for_sprites()
        return self.stage.screen.frame.make_wanted(self.stage.budget)

    @property
    def sliding_in(self) -> bool:
        """Whether a new screen has yet to show, or has only just begun to."""
        return self._slide.ticks_left >= SLIDE_TICKS - 1

    @property
    def changing(self) -> bool:
        """Whether the top screen is still being made."""
        return self.sliding_in or self._patience > 0

    def draw(self, blend: float) -> None:
        stage, screen = self.stage, self.stage.screen
        if self._arrived and not stage.stale:
            screen.add_to_still(self.scene.draw_still)
        screen.begin(self._draw_still, stage.stale)
        stage.stale = stage.dirty = self._arrived = False
        if not self._slide.waiting:
            self._seen, self._patience = True, 0
        if self._slide.ticks_left:
            self._slide.draw(self.scene, blend)
        else:
            self._slide.leaving = None
            self.scene.draw(blend)
        stage.notices.draw(stage.art, self.scene.notices_low)
        screen.finish()
        self.stage.backend.work.go_on()

    def rehearse(self) -> bool:
        """Once for each screen that is to slide in. It takes the place of the first frame."""
        if self._rehearsed or not self._slide.waiting:
            return False
        self._rehearsed = True
        self._ask_for_sprites()
        return True

    def _ask_for_sprites(self) -> None:
        with self.stage.screen.rehearsing():
            self._next_scenery().draw()
            if self.under and (self._under_waits or not self._slide.waiting):
                self.under.draw_whole()
            self.scene.draw_whole()
        self.stage.backend.work.go_on()

    def _next_scenery(self) -> Scenery:
        return self.stage.art.scenery((self.under or self.scene).backdrop())

    def _draw_still(self) -> None:
        stage, under = self.stage, None if self._slide.waiting and self._under_waits else self.under
        if not (self._slide.waiting and self._scenery):
            last, self._scenery = self._scenery, self._next_scenery()
            if not (self._slide.leaving and self._slide.leaving.is_game):  # which frosts it
                stage.art.made.forget(last)
        self._scenery.draw()
        if under and not self.scene.hides_game:
            under.draw_whole()
        if under and self.scene.veiled and self.scene.hides_game:
            draw_dusk(stage.art)
        elif under and self.scene.veiled:
            stage.screen.fill(Rect((0, 0), stage.screen.size), stage.art.theme.veil)
        if not self._slide.ticks_left:
            self.scene.draw_still()
