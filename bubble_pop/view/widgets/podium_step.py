"""One team's step of the podium: its place, its stars, and each player's name and figures."""

from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.rules.modes.versus.match import WINS
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.view.characters import Token
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.standings import Player, Standing

MEDALS: dict[int, Color] = {1: GOLD, 2: (226, 232, 244), 3: (240, 172, 112), 4: (190, 196, 226)}
SHADE = 205  # of 255, behind the figures
# In rows.
NAME, LINE, MARGIN = 0.6, 0.4, 0.1
FACE = 0.58  # of a foe, where there is the width
ROOMY, TWO_FIGURES = 2.9, 3.9  # a player's width


class Table(NamedTuple):
    """What all the steps have in common, so that their figures line up."""

    duel: VersusSetup
    names: tuple[str, ...]  # of every seat
    score_label: str
    row: float  # pixels
    chains: bool  # whether anybody made one
    targets: int  # the most foes that anybody sent to
    width: float = 0  # of one player, in rows

    @property
    def faces(self) -> bool:
        return self.duel.players > 2 and self.targets > 0

    @property
    def chain_beside_score(self) -> bool:
        return self.chains and self.duel.players > 2 and self.width >= TWO_FIGURES

    @property
    def paired(self) -> bool:
        """Whether "Sent to" shares a line with its faces."""
        return self.faces and self.width >= 1.7 + 1.1 * self.targets

    @property
    def lines(self) -> list[float]:
        """The heights of the score, any chain, what was sent and to whom."""
        count = 1 + self.chains - self.chain_beside_score + bool(self.targets) - self.paired
        return [LINE] * count + [LINE * (1.6 if self.width >= ROOMY else 2.2)] * self.faces

    @property
    def height(self) -> float:
        """Of a player's name and figures, in rows."""
        return NAME + sum(self.lines) + 3.2 * MARGIN


class Step:
    def __init__(self, art: Art, standing: Standing, table: Table, box: Rect) -> None:
        self._art, self._standing, self._table, self.box = art, standing, table, box
        row, count = table.row, len(standing.players)
        head, body = split(box, [box.height - table.height * row, table.height * row], down=True)
        self._columns = split(body.inflate(-2 * MARGIN * row, 0), [1] * count, MARGIN * row)
        head = head.inflate(-2 * MARGIN * row, -2 * MARGIN * row).move(0, MARGIN * row / 2)
        self._team = standing.letter and _("Team {letter}", letter=standing.letter)
        self._team_box = None
        if count > 1:
            wide = min(head.width, 5.2 * row)
            self._team_box, head = split(head.inflate(wide - head.width, 0), [1, 1.1], MARGIN * row)
        self._arrange_head(head)
        self._digits = art.pen.digits(round(row * LINE * 0.86), WHITE)
        self._face = row * (FACE if table.width >= 1.2 * max(3, table.targets) else LINE * 1.2)
        self._tokens = {
            foe: Token.of(art, table.duel, foe, self._face)
            for player in standing.players
            for foe in player.sent
            if table.faces
        }

    def _arrange_head(self, head: Rect) -> None:
        """The medal stands over the stars, or beside them where that lets both be larger."""
        art, medals = self._art, bool(self._standing.place)
        beside = min(head.height, head.width / (WINS + 1.1 * medals), self._table.row)
        over = min(head.height / 2.1, head.width / WINS, self._table.row) * medals
        size = max(beside, over)
        stars = Rect(0, 0, size * WINS, size).move_to(center=head.center)
        self._medal = Rect(0, 0, size, size)
        if over > beside:
            stars.y += round(size * 0.55)
            self._medal.midbottom = stars.centerx, round(stars.top - size * 0.05)
        elif medals:
            stars.x += round(size * 0.55)
            self._medal.midright = round(stars.left - size * 0.1), stars.centery
        self._sockets = split(stars, [1] * WINS)
        self._stars = [art.sprite(f"prize/{name}", size * 0.95) for name in ("empty", "star")]

    def draw(self, stars: int, counted: float) -> None:
        """With at most so many stars stamped, and this part of the scores counted."""
        art, standing = self._art, self._standing
        art.draw_tile(self.box, standing.team, self._table.row * 0.7)
        if standing.place:
            size = self._medal.height
            disc = art.disc(size, MEDALS[standing.place], art.theme.ink, max(1.5, size * 0.06))
            disc.draw(*self._medal.center)
            art.pen.write(str(standing.place), self._medal, size * 0.68, exact=True)
        for index, socket in enumerate(self._sockets):
            self._stars[index < min(stars, standing.wins)].draw(*socket.center)
        if box := self._team_box:
            art.pen.write(self._team, box, self._table.row * 0.44, outlined=True, exact=True)
        if art.pen.describing:
            place = _("Place {number}", number=standing.place) if standing.place else ""
            said = joined(place, self._team, f"{_('Rounds')}: {standing.wins}")
            art.pen.read_together(*[str(standing.place)] * bool(place), self._team, saying=said)
        for player, column in zip(standing.players, self._columns, strict=True):
            self._draw_player(player, column, counted)

    def _draw_player(self, player: Player, box: Rect, counted: float) -> None:
        art, table, row = self._art, self._table, self._table.row
        name = box.move_to(height=(NAME - MARGIN) * row)
        title = player.name if self._team_box else joined(self._standing.letter, player.name)
        art.pen.write(title, name, row * 0.42, art.theme.on_tile(self._standing.team))
        pane = Rect(box.x, box.y + NAME * row, box.width, (sum(table.lines) + 1.4 * MARGIN) * row)
        art.draw_rounded(pane, (*art.theme.ink, SHADE), row * 0.16)
        inner = pane.inflate(-row * (0.3 if table.width >= ROOMY else 0.2), -1.4 * MARGIN * row)
        lines = split(inner, table.lines, down=True)
        if table.paired:
            lines[-1:] = split(lines[-1], [1, 0.85 * table.targets], row * 0.1)
        if table.chain_beside_score:
            lines[:1] = split(lines[0], [table.width - 2.9, 2.2], row * 0.2)
        score, chain = number(round(player.score * counted)), number(player.best_chain)
        sent = {foe: count for foe, count in player.sent.items() if count}
        total = number(sum(sent.values()))
        bare = table.width < ROOMY or table.chain_beside_score or not (sent or player.best_chain)
        written = [title, *self._draw_figure("" if bare else table.score_label, score, lines[0])]
        said = [player.name, f"{table.score_label}: {score}"]
        if table.chains and player.best_chain:
            written += self._draw_figure(_("Best chain"), chain, lines[1])
            said.append(f"{_('Best chain')}: {chain}")
        said.append(f"{_('Sent')}: {total}")
        if sent and table.faces:
            art.pen.write(_("Sent to"), lines[-2], row * 0.29, GOLD, align=-1)
            written += [_("Sent to"), *self._draw_targets(sent, lines[-1])]
            said += [
                ngettext(
                    "{count} bubble to {name}",
                    "{count} bubbles to {name}",
                    count,
                    name=table.names[foe],
                )
                for foe, count in sent.items()
            ]
        elif sent:
            written += self._draw_figure(_("Sent"), total, lines[-1])
        art.pen.read_together(*written, saying=joined(*said))

    def _draw_figure(self, label: str, value: str, line: Rect) -> list[str]:
        if not label:
            self._digits.draw(value, *line.center)
            return [value]
        row, wide = self._table.row, self._digits.width(value)
        # A score's label keeps one width while the score counts up.
        counts_up = label == self._table.score_label and self._table.width >= ROOMY
        room = line.width - (max(wide, line.width * 0.42) if counts_up else wide)
        pen, box, size = self._art.pen, line.move_to(width=room - row * 0.03), row * 0.29
        size *= 0.85 if self._table.width < ROOMY else 1
        if not pen.fits(label, box.width, size):  # which lets it shrink further
            size *= 0.8
        pen.write(label, box, size, GOLD, align=-1)
        self._digits.draw(value, line.right - wide / 2, line.centery)
        return [label, value]

    def _draw_targets(self, sent: dict[int, int], line: Rect) -> list[str]:
        """Each foe's face, with how many bubbles it was sent."""
        size, counts = self._face, [str(count) for count in sent.values()]
        line = line.inflate(min(0, len(counts) * size * 2.8 - line.width), 0)
        for foe, count, cell in zip(sent, counts, split(line, [1] * len(counts)), strict=True):
            if self._table.width < ROOMY:
                self._tokens[foe].draw(cell.centerx, cell.top + size * 0.55)
                self._digits.draw(count, cell.centerx, cell.bottom - size * 0.36)
            else:
                self._tokens[foe].draw(
                    cell.centerx - self._digits.width(count) / 2 - 1, cell.centery
                )
                self._digits.draw(count, cell.centerx + size / 2 + 1, cell.centery)
        return counts
