"""Who won, who sent what, and what the rival has to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.rules.field import ENDED
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import HERO, WON
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Picture, Results
from bubble_pop.scenes.versus.seating import own_character
from bubble_pop.view import characters, names
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.classic import Seating
from bubble_pop.view.standings import standings
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.new_character import NewCharacter
from bubble_pop.view.widgets.podium import Outcome, VersusPodium
from bubble_pop.view.widgets.results_picture import Showing

# In rows.
LOW_WINDOW = 12  # under this height, all the buttons share one row if they fit
BUTTON, LARGE = 2.5, 1.6  # the least width of a button; how much wider the large one is
PICTURE = (4, 12)
CARD, LOW_CARD = (3.9, 5.2), 1.75  # a new character's: beside the podium, and under it


class VersusResults(Results):
    match: Versus

    @property
    def _winners(self) -> list[int]:
        match, leaders = self.match, self.match.leaders()
        decided = match.outcome != ENDED and len(leaders) == 1
        seats = range(match.setup.players if decided else 0)
        return [seat for seat in seats if match.setup.team(seat) in leaders]

    @property
    def _seating(self) -> Seating:
        return Seating(range(self.match.setup.people))

    def headline(self) -> str:
        duel, winners, (here, own_names) = self.match.setup, self._winners, self._seating
        if not winners:
            return _("Match ended") if self.match.outcome == ENDED else _("A draw")
        if len(here) == 1 and here[0] in winners:
            return _("You win!")
        if len(winners) > 1:
            return _("Team {letter} wins!", letter=names.team(duel, winners[0]))
        return _("{name} wins!", name=names.player(duel, winners[0], own_names))

    def footnote(self) -> str:
        return names.assisted(self.match.assisted)

    def outcome(self) -> Outcome:
        duel, winners, (here, own_names) = self.match.setup, self._winners, self._seating
        own = next(iter(here), 0)
        seat = winners[0] if winners and own not in winners else characters.rival_of(duel, own)
        speaker = characters.CHARACTERS[duel.character(seat)]
        return Outcome(
            duel,
            standings(self.match, own_names),
            happy=any(winner in here or not here for winner in winners),
            speaker=seat,
            words=_(speaker.won if seat in winners else speaker.lost) if winners else "",
            score_label=_("Score"),
            note=self.footnote(),
        )

    def to_show(self) -> Showing:
        """For the veil, and the sounds of the stars and the count."""
        outcome = self.outcome()
        best = outcome.standings[0]
        return Showing(best.players[0].score, outcome.happy, stars=best.wins)

    @property
    def _in_rows(self) -> tuple[float, float]:
        """The window's size."""
        size = self.stage.screen.size
        row = menu_layout.row_height(size, self.stage.screen.point)
        return size[0] / row, size[1] / row

    @property
    def column(self) -> float:
        return 18 if self._one_row else super().column

    def rows(self) -> Rows:
        """Just one in a low window, which leaves the height to the podium."""
        others = [widget for row in self.others for widget in row]
        width, height = self._in_rows
        roomy = width >= (len(others) + LARGE) * BUTTON
        self._one_row = bool(others) and roomy and height < LOW_WINDOW
        self.picture, self.loose = PICTURE, 0 if self._one_row else 1
        if self._one_row:
            self.onward.share = LARGE
            return [[self.onward, *others]]
        return super().rows()

    def loose_boxes(self, box: Rect) -> list[Rect]:
        if self._one_row:
            self._picture = self.make_picture(box.move_to(height=box.height - 0.05 * self.card.row))
            return []
        return super().loose_boxes(box)

    def make_picture(self, box: Rect) -> Picture:
        return self._podium(self._widened(box))

    def _widened(self, box: Rect) -> Rect:
        return box.inflate(self.stage.screen.size[0] - 0.2 * self.card.row - box.width, 0)

    def _podium(self, box: Rect) -> VersusPodium:
        art, calm = self.stage.art, self.stage.options.reduced_motion
        return VersusPodium(art, box, self.card.row, self.outcome(), calm)


class LadderResults(VersusResults):
    _new: NewCharacter | None = None

    def footnote(self) -> str:
        counts = self.match.outcome == WON or self.stage.cabinet  # where a loss keeps its points
        total = names.total(self.score if counts else self.stakes.carried)
        rung = names.rung(self.match.setup.rung)
        return joined(rung, "" if self.stakes.out_of_turn else total, super().footnote())

    def outcome(self) -> Outcome:
        return super().outcome()._replace(score_label=_("This match"))

    def rows(self) -> Rows:
        rows, rival = super().rows(), self.match.setup.character(1)
        if rival == HERO or self.stage.profile.ladders.value.beaten.get(rival) != self.run.name:
            return rows
        if self.stage.cabinet:  # where a credit keeps the character that it began with
            self._new = NewCharacter(rival)
            return rows
        self._new = NewCharacter(rival, self._play_as_rival, own_character(self.stage) == rival)
        self.loose, self.first_focus = self.loose + 1, self.onward
        return [[self._new], *rows]

    def _play_as_rival(self) -> None:
        self.focus_on(self.onward)
        self.stage.choose("character", self.match.setup.character(1))

    def loose_boxes(self, box: Rect) -> list[Rect]:
        boxes = super().loose_boxes(box)
        return [self._new.box, *boxes] if self._new in self.widgets and self._new else boxes

    def make_picture(self, box: Rect) -> Picture:
        if not self._new:
            return super().make_picture(box)
        row, (wide, tall), box = self.card.row, CARD, self._widened(box)
        if self.wide:
            width = min(box.width - 0.3 * row, (19 if self._one_row else 15) * row)
            box = box.inflate(width - box.width, 0)
            box, card = split(box, [box.width - wide * row, wide * row], 0.25 * row)
            card = card.move_to(y=max(card.y, card.bottom - tall * row))
            card.height = box.bottom - card.y
        else:
            shares = [box.height - LOW_CARD * row, LOW_CARD * row]
            box, card = split(box, shares, 0.15 * row, down=True)
            card = card.inflate(-0.3 * row, 0)
        self._new.place(self.stage.art, card)
        return self._podium(box)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        if self._new and self._new not in self.widgets:
            self._new.draw(self.stage.art, False)


@dataclass(eq=False)
class OnlineResults(VersusResults):
    seating: Seating
    tally: Sequence[int]  # matches that each person has won in this room

    @property
    def _seating(self) -> Seating:
        return self.seating

    def outcome(self) -> Outcome:
        return super().outcome()._replace(tally=self.tally)
