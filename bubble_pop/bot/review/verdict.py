"""One shot against the others that were open, looking as far ahead as the bubbles in sight."""

from collections.abc import Generator, Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from bubble_pop.bot.beam_search import easy_aims
from bubble_pop.bot.paths import landings, windows
from bubble_pop.bot.review.position import A_LOSS, A_SHOT, UNKNOWN, Choice, Position
from bubble_pop.rules.field import CLEARED, LOST, PLAYING
from bubble_pop.rules.specials import BOMB, LIGHTNING, MOST_COLORS, RAINBOW, STAR

FOLLOWED, FOLLOWED_SPECIAL = 10, 3  # landings of each bubble that get a second shot
LARGEST = 3  # pops of a special that are tried as that second shot
AS_GOOD = A_SHOT // 3


class Option(NamedTuple):
    cost: int  # the trouble that it leads to
    choice: Choice
    cell: int
    aim: int
    after: Position


class Verdict(NamedTuple):
    position: Position
    played: Option
    best: Option  # of those that a hand can hit, or the one played if none is better
    usual: int  # the cost of a middling shot

    @property
    def loss(self) -> int:
        return self.played.cost - self.best.cost


def aims_in(position: Position) -> dict[int, int]:
    return easy_aims(position.bubbles, position.descents)


def every_aim(position: Position) -> dict[int, int]:
    """One for each landing, however narrow: whoever hits one has earned it."""
    bubbles = position.bubbles
    cells = landings(bubbles.filled, bubbles.layout.grid, position.descents)
    return {cell: aim for cell, (aim, _width) in windows(cells).items()}


def options(position: Position, choice: Choice, aims: dict[int, int]) -> list[Option]:
    """Best first, by how each leaves the field. Of equals, the wider comes first."""
    afters = [(cell, aim, position.after(choice, cell)) for cell, aim in aims.items()]
    found = [Option(after.trouble(), choice, cell, aim, after) for cell, aim, after in afters]
    return sorted(found, key=attrgetter("cost"))


def reply(position: Position, aims: dict[int, int]) -> tuple[int, Position]:
    """The least trouble after one more shot, and that position. It misses only if it must."""
    choices = position.choices()
    tries = [(choice, cell) for choice in choices for cell in _pops(position, choice, aims)]
    afters = [position.after(choice, cell) for choice, cell in tries]
    if all(choice.saved != position.saved for choice, _cell in tries):
        for choice in choices:
            if choice.saved == position.saved:
                afters += _misses(position, choice, aims)
    troubles = [(after.trouble(), after) for after in afters]
    return min(troubles, key=itemgetter(0), default=(A_LOSS, position))


def _pops(position: Position, choice: Choice, aims: dict[int, int]) -> list[int]:
    """A landing for each of the largest pops."""
    bubbles, bubble = position.bubbles, choice.bubble
    around, kinds = bubbles.layout.around, bubbles.kinds
    wanted = kinds[bubble] | kinds[BOMB] | kinds[STAR] | kinds[LIGHTNING]
    if bubble > MOST_COLORS:
        wanted = bubbles.filled
    # Landings that touch the same bubbles pop the same, but for a bomb's reach.
    touching = {cell if bubble == BOMB else around[cell] & wanted: cell for cell in aims}
    taken: dict[int, int] = {}
    for cell in touching.values():
        if around[cell] & wanted:
            popped, dropped = bubbles.strike(cell, bubble)
            if popped:
                taken[(popped | dropped) & bubbles.filled] = cell
    most = LARGEST if bubble > MOST_COLORS else None
    return [taken[cells] for cells in sorted(taken, key=int.bit_count, reverse=True)[:most]]


def _misses(position: Position, choice: Choice, aims: dict[int, int]) -> list[Position]:
    """Beside its own colour, if that is safe."""
    around, own = position.bubbles.layout.around, position.bubbles.kinds[choice.bubble]
    paired = [position.after(choice, cell) for cell in aims if around[cell] & own]
    if any(after.outcome == PLAYING for after in paired):
        return paired
    return [position.after(choice, cell) for cell in aims]


def dealable(position: Position) -> list[int]:
    return position.bubbles.colors() or [RAINBOW]


def followed(option: Option) -> Generator[None, None, Option]:
    """With the cost after the next bubble too. If that is unknown, each colour is as likely."""
    after = option.after
    if after.outcome != PLAYING:
        return option._replace(cost=-A_SHOT if after.outcome == CLEARED else A_LOSS + A_SHOT)
    aims, costs = aims_in(after), []
    for bubble in dealable(after) if after.hand[0] == UNKNOWN else after.hand[:1]:
        costs.append(reply(after._replace(hand=(bubble, after.hand[1])), aims)[0])
        yield
    return option._replace(cost=sum(costs) // len(costs))


def judged(position: Position, played: Option) -> Generator[None, None, Verdict | None]:
    """None where every shot loses."""
    aims, tried = aims_in(position), []
    for choice in position.choices():
        ranked = options(position, choice, aims)
        yield
        for option in _unlike(
            ranked, FOLLOWED if choice.bubble <= MOST_COLORS else FOLLOWED_SPECIAL
        ):
            tried.append((yield from followed(option)))
    played = yield from followed(played)
    costs = sorted(option.cost for option in tried) or [played.cost]
    best = min([played, *tried], key=attrgetter("cost"))
    if best.after.outcome == LOST:
        return None
    return Verdict(position, played, best, costs[len(costs) // 2])


def _unlike(ranked: list[Option], most: int) -> Iterator[Option]:
    """Landings that pop the same bubbles are one shot."""
    seen: set[int] = set()
    for option in ranked:
        if len(seen) < most and option.after.bubbles.filled not in seen:
            seen.add(option.after.bubbles.filled)
            yield option


def good_cells(verdict: Verdict, good: Option) -> Generator[None, None, frozenset[int]]:
    """The landings that are about as good as this one, with its bubble."""
    position, cells = verdict.position, {good.cell}
    for option in options(position, good.choice, every_aim(position)):
        if (yield from followed(option)).cost <= good.cost + AS_GOOD:
            cells.add(option.cell)
    return frozenset(cells)
