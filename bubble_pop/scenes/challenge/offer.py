"""A challenge that has just been opened: its field, and what there is to beat."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules import start
from bubble_pop.rules.match import Match
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.view import challenge_words
from bubble_pop.view.geometry import split
from bubble_pop.view.results.contest import Sentence, Side
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.tile import Go

CARD = (9.5, 9.5)  # at its largest, in rows


@dataclass(eq=False)
class Offer(OpenAirMenu):
    theirs: Match
    on_play: Action
    on_continue: Action | None  # if the player has begun it

    foot_width = CARD[0]
    hides_game = True

    def __post_init__(self) -> None:
        self._opening = start(self.theirs.setup).field

    def rows(self) -> Rows:
        self.heading = _("A challenge!")
        small: list[Widget] = [self.back_button()]
        if self.on_continue:
            small.append(Button(_("Start over"), self.on_play))
        self.first_focus = Go(
            _("Continue") if self.on_continue else _("Play"), self.on_continue or self.on_play
        )
        return self.foot_with(small, self.first_focus, beside=1)

    def draw_picture(self, box: Rect) -> None:
        art, row, theirs = self.stage.art, self.card.row, self.theirs
        box = box.inflate(min(0, CARD[0] * row - box.width), min(0, CARD[1] * row - box.height))
        art.draw_panel(box, row * 0.7)
        inner = box.inflate(-row * 0.54, -row * 0.4)
        title, *boxes = split(inner, [0.5, inner.height / row - 1.5, 1], down=True)
        art.pen.write(challenge_words.title(theirs), title, row * 0.34, art.theme.soft_ink)
        side = Side(_("Your friend's run"), theirs, self._opening)
        for block, place in zip(
            (side, Sentence(challenge_words.how_to_win(theirs))), boxes, strict=True
        ):
            block.place(art, place)
            block.draw(0, 0)
