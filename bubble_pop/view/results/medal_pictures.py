"""What the Daily's calendar and its results both show: the medals to win, and the attempts."""

from bubble_pop.backend.rect import Rect
from bubble_pop.content.medals import MEDALS, Medal
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.field import CLEARED, PLAYING
from bubble_pop.storage.dailies import ABANDONED, CHALLENGE, Attempt, Day
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, draw_cell, row_of

UNKNOWN = "–"


def shots(count: int) -> str:
    return ngettext("{count} shot", "{count} shots", count)


def against_par(count: int, par: int) -> str:
    return joined(shots(count), _("par {par}", par=par) if par else "")


def within(medal: Medal, par: int) -> str:
    return ngettext("within {count} shot", "within {count} shots", medal.within(par))


def outcome(attempt: Attempt) -> str:
    if attempt.finished:
        return shots(attempt.shots) if attempt.outcome == CLEARED else _("Not cleared")
    words = {PLAYING: _("Unfinished"), ABANDONED: _("Abandoned"), CHALLENGE: _("Challenge")}
    return words.get(attempt.outcome, UNKNOWN)


def draw_targets(art: Art, box: Rect, par: int) -> None:
    """Each medal beside the most shots that it allows."""
    for medal, place in zip(MEDALS, split(box, [1] * len(MEDALS)), strict=True):
        size = min(place.height, place.width * 0.42)
        picture, words = split(place.inflate(size * 2.2 - place.width, 0), [1, 1.2])
        art.sprite(medal.sprite, size * 0.92).draw(*picture.center)
        most = str(medal.within(par)) if par else UNKNOWN
        art.pen.write(most, words, size * 0.6, align=-1, exact=True)
        art.pen.read_together(
            most, saying=f"{_(medal.name)}: {within(medal, par) if par else most}"
        )


def draw_attempts(art: Art, box: Rect, day: Day) -> None:
    """The first beside the best, or over it where the box is tall."""
    cells = split(box, [1, 1], GAP * row_of(art), down=box.height > box.width * 0.3)
    _draw_attempt(art, cells[0], _("First attempt"), day.first, day.par)
    _draw_attempt(art, cells[1], _("Best attempt"), day.best, day.par)


def _draw_attempt(art: Art, box: Rect, label: str, attempt: Attempt, par: int) -> None:
    draw_cell(art, box)
    tall, medal = min(box.height * 0.86, row_of(art) * 1.15), attempt.medal(par)
    room = box.inflate(min(-tall * 0.2, tall * 4.6 - box.width), tall - box.height)
    if medal:
        picture, room = split(room, [tall * 0.75, room.width - tall * 0.75])
        art.sprite(medal.sprite, tall * 0.95).draw(*picture.center)
    head, body = split(room, [2, 2.6], down=True)
    mark, size = names.assisted(attempt.assisted), body.height * 0.8
    words = value = joined(outcome(attempt), mark)
    if mark and not art.pen.fits(value, body.width, size):
        words, size = joined(str(attempt.shots) if medal else "", mark), size * 0.8
    art.pen.write(label, head, head.height * 0.76, art.theme.soft_ink, exact=True)
    art.pen.write(words, body, size, exact=True)
    said = f"{label}: {joined(_(medal.name) if medal else '', value)}"
    art.pen.read_together(label, words, saying=said)
