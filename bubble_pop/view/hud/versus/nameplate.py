"""A player's face, name, score and rounds won."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.modes.versus.match import WINS
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.view import names
from bubble_pop.view.characters import Token
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.plaque import Figure, inside

UPRIGHT = 1.4  # times as wide as it is high, under which the face and the stars go below
ROOMY = 4  # times as wide as it is high, with which the stars stand side by side
NAME = 19  # points of height, which a low plate takes from its score as far as it can


class Nameplate:
    def __init__(self, art: Art, duel: VersusSetup, player: int, plaque: Rect, name: str) -> None:
        self._art, self._team = art, names.team(duel, player)
        box = inside(plaque)
        if plaque.width < UPRIGHT * plaque.height:
            figure, row = split(box.inflate(plaque.width * 0.1, 0), [1.4, 1], down=True)
            self._face, *self._wins = split(row, [1.2] + [1] * WINS)
        else:
            roomy = plaque.width > ROOMY * plaque.height
            face = min(box.height, box.width * 0.26)
            stars = box.height * (1.5 if roomy else 0.4)
            self._face, figure, wins = split(box, [face, box.width - face - stars, stars])
            self._wins = split(wins, [1] * WINS, down=not roomy)
        self._token = Token.of(art, duel, player, min(self._face.size) * 1.15)
        head = min(0.46, max(0.34, NAME * art.screen.point / max(1, figure.height)))
        self._total = Figure(art, name, figure, head)
        self.box = box
        self.score_box = figure.inflate(min(0, 2 * figure.height - figure.width), 0)
        size = min(self._wins[0].size) * 0.95
        self._stars = [art.sprite(f"prize/{kind}", size) for kind in ("empty", "star")]
        self.draw = art.screen.remembering(self._draw)

    def draw_still(self) -> None:
        self._total.draw_still()
        self._token.draw(*self._face.center)
        if self._team:  # a letter, for those who cannot tell the teams' colours apart
            tag = self._face.move(self._face.width * 0.4, self._face.height * 0.3)
            size = self._face.height * 0.5
            self._art.pen.write(self._team, tag, size, outlined=True, exact=True)

    def _draw(self, score: int, wins: int) -> None:
        self._total.draw(number(score))
        for index, box in enumerate(self._wins):
            self._stars[index < wins].draw(*box.center)
        if self._art.pen.describing:
            team = self._team and _("Team {letter}", letter=self._team)
            self._art.pen.read_together(self._team, saying=joined(team, f"{_('Rounds')}: {wins}"))
