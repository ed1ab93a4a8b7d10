"""One shot against the others that were open, looking as far ahead as the bubbles in sight."""

from collections.abc import Generator, Iterator
from operator import attrgetter
from typing import NamedTuple

from bubble_pop.bot.beam_search import easy_aims
from bubble_pop.bot.paths import landings, windows
from bubble_pop.bot.review.position import A_LOSS, A_SHOT, UNKNOWN, Choice, Position
from bubble_pop.rules.field import CLEARED, PLAYING
from bubble_pop.rules.specials import MOST_COLORS, RAINBOW

FOLLOWED, FOLLOWED_SPECIAL = 10, 3  # landings of each bubble that get a second shot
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


def options(position: Position, choice: Choice, aims: dict[int, int]) -> list[Option]:
    """Best first, by how each leaves the field. Of equals, the wider comes first."""
    afters = [(cell, aim, position.after(choice, cell)) for cell, aim in aims.items()]
    found = [Option(after.trouble(), choice, cell, aim, after) for cell, aim, after in afters]
    return sorted(found, key=attrgetter("cost"))


def reply(position: Position, aims: dict[int, int]) -> tuple[int, Position]:
    """The least trouble after one more shot, and that position. It misses only if it must."""
    bubbles, afters, taken = position.bubbles, [], {0}
    choices = position.choices()
    popping = False
    for choice in choices:
        for cell in aims:
            if (popped := bubbles.strike(cell, choice.bubble)[0] & bubbles.filled) not in taken:
                taken.add(popped)
                afters.append(position.after(choice, cell))
                popping |= choice.saved == position.saved
    if not popping:
        for choice in choices:
            if choice.saved == position.saved:
                around, own = bubbles.layout.around, bubbles.kinds[choice.bubble]
                pairs = [cell for cell in aims if around[cell] & own]
                paired = [position.after(choice, cell) for cell in pairs]
                safe = any(after.outcome == PLAYING for after in paired)
                afters += paired if safe else [position.after(choice, cell) for cell in aims]
    return min(
        [(after.trouble(), after) for after in afters],
        key=lambda pair: pair[0],
        default=(A_LOSS, position),
    )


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


def judged(position: Position, played: Option) -> Generator[None, None, Verdict]:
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


def every_aim(position: Position) -> dict[int, int]:
    """One for each landing, however narrow: whoever hits one has earned it."""
    bubbles = position.bubbles
    cells = landings(bubbles.filled, bubbles.layout.grid, position.descents)
    return {cell: aim for cell, (aim, _width) in windows(cells).items()}
