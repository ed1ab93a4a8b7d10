"""Sending a level or a challenge: as a code, or as a link where a site is known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.board import Board
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.open_air import GAP, OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import links
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import shelf
from bubble_pop.view.widgets.basic import Button, TextField, Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout
from bubble_pop.view.widgets.qr_code import draw_code
from bubble_pop.view.widgets.tile import Go

LONGEST_QR = 900  # characters; a longer link's is too fine for a camera
WORDS, SITE = 1.2, 0.45  # rows


@dataclass(eq=False)
class Share(OpenAirMenu):
    title: str
    words: str
    board: Board
    boss: str
    kind: str  # of link
    code: str
    site: Callable[[], str]
    on_site: Action | None  # a browser knows its own
    extras: Sequence[Widget] = ()

    columns = (8.4, 16.0)
    hides_game = True

    @property
    def link(self) -> str:
        return self.site() and links.link(self.site(), self.kind, self.code)

    def rows(self) -> Rows:
        self.heading = self.title
        if self.link:
            ways: Rows = [
                [Go(_("Copy link"), self._copy_link)],
                [Button(_("Copy code"), self._copy_code)],
            ]
        else:
            ways = [[Go(_("Copy code"), self._copy_code)]]
        if self.on_site:
            ways.append([Button(_("Change site") if self.link else _("Make a link"), self.on_site)])
        if not self.wide:
            ways[1:] = filter(None, [[button for row in ways[1:] for button in row]])
        return [*ways, [self.back_button(), *self.extras]]

    def _copy_link(self) -> None:
        self._copy(self.link, _("The link is on the clipboard."))

    def _copy_code(self) -> None:
        where = {
            links.CHALLENGE: _("Its code is on the clipboard. A friend can paste it in Versus."),
            links.LEVEL: _("Its code is on the clipboard. A friend can paste it in Create."),
        }
        self._copy(self.code, where[self.kind])

    def _copy(self, text: str, done: str) -> None:
        copied = self.stage.backend.system.copy(text)
        self.stage.tell(done if copied else _("There is no clipboard."))

    def lay_out(self, rows: int) -> MenuLayout:
        """The buttons stand under the picture, or in landscape beside it."""
        plan = self.frame([])
        room, row, gap = plan.picture, plan.row, GAP * plan.row
        tall = rows * (row + gap) - gap
        if self.wide:
            picture, column = split(room, [1.2, 1], 2 * gap)
            column = column.inflate(0, tall - column.height)
        else:
            room = room.inflate(0, min(0, room.width + 1.7 * row + tall - room.height))
            picture, column = split(room, [room.height - tall - gap, tall], gap, down=True)
        boxes = [column.move_to(y=column.y + at * (row + gap), height=row) for at in range(rows)]
        return replace(plan, picture=picture, rows=boxes)

    def draw_picture(self, box: Rect) -> None:
        art, row, link = self.stage.art, self.card.row, self.link
        color, foot = art.theme.on_tile("violet"), (WORDS + SITE * bool(link)) * row
        box = box.inflate(0, min(0, box.width + foot - box.height))
        art.draw_tile(box, "violet", row)
        inside = box.inflate(-row * 0.5, -row * 0.5)
        shares = [inside.height - foot, WORDS * row, SITE * row * bool(link)]
        picture, words, site = split(inside, shares, down=True)
        art.pen.paragraph(self.words, words, row * 0.36, color)
        if 0 < len(link) <= LONGEST_QR:
            draw_code(art, link, picture)
            art.pen.read_together(saying=_("QR code"))
        else:
            shelf.draw_field(art, self.board, self.boss, picture)
        if link:
            art.pen.write(self.site(), site, row * 0.28, color)


@dataclass(eq=False)
class SiteMenu(Menu):
    """Where the game is on the web. Left empty, it is forgotten."""

    old_site: str
    on_save: Callable[[str], None]

    picture = (1.3, 1.5)
    columns = (7.4, 11.0)
    fills_rows = hides_game = True

    def __post_init__(self) -> None:
        self.address = TextField(_("Site"), self.old_site, links.LONGEST_SITE)

    def rows(self) -> Rows:
        self.heading = _("Make a link")
        paste = Button(_("Paste"), self._paste)
        return [[self.address], [self.back_button(), paste, Button(_("Save"), self.enter)]]

    def _paste(self) -> None:
        pasted = self.stage.backend.system.paste()
        if site := links.site_in(pasted) or links.site_of(pasted):
            self.address.set(site)
        else:
            self._refuse()

    def enter(self) -> None:
        typed = self.address.text.strip()
        if (site := links.site_of(typed)) or not typed:
            self.on_save(site)
        else:
            self._refuse()

    def _refuse(self) -> None:
        self.stage.tell(_("A site's address looks like {example}", example="https://example.org/"))

    def draw_picture(self, box: Rect) -> None:
        art = self.stage.art
        words = _("Give the address of a site that has Bubble Pop. Your links will open there.")
        art.pen.paragraph(words, box, self.card.row * 0.36, art.theme.soft_ink)
