"""A field whose player has a pack, and draws specials from its bag."""

from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import Field
from bubble_pop.rules.modes.expedition.depths import Terms
from bubble_pop.rules.modes.expedition.layouts import Layout
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.specials import MOST_COLORS

TIDE = 60  # shots, after which each one lowers the ceiling, so that no field goes on for ever


class BagField(Field):
    """What it adds is replaced and never changed in place, so that `copy` copies all of it."""

    def __init__(self, layout: Layout, pack: Pack, terms: Terms) -> None:
        goal = layout.goal
        plain = goal.open(layout.misses)
        super().__init__(plain.board, Chance(goal.seed, "deal"), plain.allowance)
        self.pack, self.terms = pack, terms
        self.descents = self.first_descents = layout.descents
        self.undrawn = tuple(sorted(pack.bag))  # in no order that tells what comes next
        self.charge = 0  # towards the next draw
        self.wounds = 0  # hearts lost here
        self.acted: tuple[str, ...] = ()  # the charms, once for each time
        self._lay_pairs()

    def _lay_pairs(self) -> None:
        """One at the foot for each bubble in hand, or an unlucky deal alone could cost a heart."""
        grid, cells = self.board.grid, self.board.cells
        colored = [at for at in range(len(grid.places)) if 0 < cells[at] <= MOST_COLORS]
        foot = [a for a in colored if not all(cells[b] for b in grid.neighbours[a] if b > a + 1)]
        pairs = [[at, at + 1] for at in foot if at + 1 in foot and at + 1 in grid.neighbours[at]]
        for color in (self.launcher.current, self.launcher.next):
            if pairs:
                pair = pairs.pop()
                cells[pair] = color
                pairs = [other for other in pairs if other[1] != pair[0]]

    @property
    def overdue(self) -> bool:
        return self.shots > TIDE and self.allowance > 0
