"""The home: the logo, one large button, six doors, and How to play in a corner."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Input, Plugged
from bubble_pop.language.words import _
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view import looks
from bubble_pop.view.widgets import home_layout, menu_layout
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.poster import Poster
from bubble_pop.view.widgets.title_logo import Banner

FIRST_RUNS = 5  # since whoever has one switch will try it before waiting
OFFER_AFTER, OFFER_EVERY = 600, 300  # ticks


@dataclass(eq=False)
class Home(Dated):
    make_widgets: Callable[[], list[Widget]]  # the button, three large doors and three small
    on_assists: Action
    on_help: Action

    unseen_heading = "Bubble Pop"
    animated = True

    def __post_init__(self) -> None:
        profile = self.stage.profile
        self._untouched = not profile.options.exists and len(profile.saves.names()) < FIRST_RUNS

    def rows(self) -> Rows:
        go, *doors = self.make_widgets()
        self._last_door = doors[-1]
        self._assists = Poster(_("Assists"), looks.ASSISTS, self.on_assists)
        large = [doors[:3]] if self.wide else [[door] for door in doors[:3]]
        rows: Rows = [[go], *large, doors[3:], [Button("?", self.on_help, name=_("How to play"))]]
        self.loose = len(rows)
        return rows

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        screen = self.stage.screen
        plan = home_layout.lay_out(screen.size, menu_layout.row_height(screen.size, screen.point))
        self._boxes = plan.rows
        return replace(plan, rows=[])

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return self._boxes

    def arrange(self) -> None:
        super().arrange()
        stage = self.stage
        self._assists.place(stage.art, self._last_door.box)
        self._banner = Banner(stage.art, self.card.picture, stage.options.reduced_motion)

    def handle(self, item: Input) -> None:
        self._untouched &= isinstance(item, Plugged)
        super().handle(item)

    def tick(self) -> None:
        """A new player with one switch cannot move the focus, so Assists is brought to them."""
        super().tick()
        self._untouched &= not self.stage.by_ear  # whose player may only be listening
        if self._untouched and self.age >= OFFER_AFTER and self.age % OFFER_EVERY == 0:
            offered = self.focused is self._assists
            self._put_last(self._assists)
            self.focus_on(self.widgets[0] if offered else self._assists)
        if self._assists in self.widgets and self.focused is not self._assists:
            self._put_last(self._last_door)

    def _put_last(self, door: Widget) -> None:
        self._rows[-2][-1] = door
        self.widgets = [widget for row in self._rows for widget in row]
        self.stage.dirty = True

    def prompt(self) -> str:
        if self.focused is self._assists:
            return _("Slower, larger, or with one switch")
        return self.focused.name or super().prompt()

    def draw_still(self) -> None:
        pass

    def draw(self, blend: float) -> None:
        self._banner.draw(self.age + blend)
        super().draw(blend)
