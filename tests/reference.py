"""The Classic rules written plainly, sharing nothing with the engine.

A field is a dict from (row, col) to colour. The shot goes wall to wall, one segment at a time.
"""

import hashlib
import math

H = math.sqrt(3) / 2
SETUPS = {"easy": (5, 7), "normal": (7, 5), "hard": (9, 3)}


def width(row, long_top=True, wide=9):
    return wide if (row % 2 == 0) == long_top else wide - 1


def places(long_top=True, wide=9):
    return [(row, col) for row in range(13) for col in range(width(row, long_top, wide))]


def centre(place, descents=0, long_top=True, wide=9):
    row, col = place
    return col + (0.5 if width(row, long_top, wide) == wide else 1.0), 0.5 + (row + descents) * H


def neighbours(place, long_top=True, wide=9):
    row, col = place
    slant = -1 if width(row, long_top, wide) == wide else 1
    near = [(row, col - 1), (row, col + 1)]
    near += [(row + down, col + over) for down in (-1, 1) for over in (0, slant)]
    return sorted((r, c) for r, c in near if 0 <= r < 13 and 0 <= c < width(r, long_top, wide))


def reach(starts, inside, long_top=True, wide=9):
    seen, todo = set(starts), list(starts)
    while todo:
        for place in neighbours(todo.pop(), long_top, wide):
            if place in inside and place not in seen:
                seen.add(place)
                todo.append(place)
    return seen


def group(field, place, long_top=True, wide=9):
    return reach([place], {p for p in field if field[p] == field[place]}, long_top, wide)


def floating(field, long_top=True, wide=9):
    return set(field) - reach([p for p in field if p[0] == 0], field, long_top, wide)


def fly(field, aim, descents=0, long_top=True, wide=9, x=4.5):
    """The cells that tie for the landing (the first wins), and the number of rebounds."""
    y = 13.0
    dx, dy = math.sin(math.radians(aim / 10)), -math.cos(math.radians(aim / 10))
    rebounds = 0
    while True:
        far, hit = (0.5 + descents * H - y) / dy, "ceiling"
        if dx and (wall := ((wide - 0.5 if dx > 0 else 0.5) - x) / dx) < far:
            far, hit = wall, "wall"
        for place in field:
            cx, cy = centre(place, descents, long_top, wide)
            along = (cx - x) * dx + (cy - y) * dy
            slack = 0.85**2 - ((cx - x) ** 2 + (cy - y) ** 2 - along**2)
            if slack >= 0 and 0 <= along - math.sqrt(slack) < far:
                far, hit = along - math.sqrt(slack), place
        x, y = x + far * dx, y + far * dy
        if hit != "wall":
            break
        dx, rebounds = -dx, rebounds + 1
    top = [(0, col) for col in range(width(0, long_top, wide))]
    free = [
        p for p in (top if hit == "ceiling" else neighbours(hit, long_top, wide)) if p not in field
    ]
    away = {p: math.dist((x, y), centre(p, descents, long_top, wide)) for p in free}
    return [p for p in free if away[p] <= min(away.values()) + 1e-9], rebounds


def land(field, place, color, long_top=True, wide=9):
    """The field afterwards, and the sets of cells that matched and dropped."""
    field = {**field, place: color}
    matched = group(field, place, long_top, wide)
    if len(matched) < 3:
        return field, set(), set()
    field = {p: c for p, c in field.items() if p not in matched}
    dropped = floating(field, long_top, wide)
    return {p: c for p, c in field.items() if p not in dropped}, matched, dropped


def as_rows(field, long_top=True, wide=9):
    depth = max((row + 1 for row, _ in field), default=0)
    return [
        "".join(str(field.get((row, col), ".")) for col in range(width(row, long_top, wide)))
        for row in range(depth)
    ]


def from_rows(rows):
    return {(r, c): int(s) for r, row in enumerate(rows) for c, s in enumerate(row) if s != "."}


class Run:
    def __init__(self, seed, difficulty, colors):
        self.text, self.k = f"{seed}\n{difficulty}\n{colors}\n", 0
        rows, self.allowance = SETUPS[difficulty]
        self.field = {}
        while len(set(self.field.values())) < colors:
            for row, col in places():
                if row < rows:
                    left = self.field.get((row, col - 1))
                    self.field[row, col] = left if col % 2 else 1 + self.draw(colors)
        self.current, self.next = self.deal(), self.deal()
        self.score = self.combo = self.misses = self.descents = 0
        self.outcome = "playing"

    def draw(self, n):
        digest = hashlib.sha256(f"{self.text}{self.k}".encode()).hexdigest()
        self.k += 1
        return int(digest[:16], 16) % n

    def deal(self):
        colors = sorted(set(self.field.values()))
        return colors[self.draw(len(colors))]

    def shoot(self, aim):
        ties, _ = fly(self.field, aim, self.descents)
        self.field, matched, dropped = land(self.field, ties[0], self.current)
        if matched:
            self.combo, self.misses = self.combo + 1, 0
            self.score += (10 * len(matched) + 20 * len(dropped)) * self.combo
        else:
            self.combo, self.misses = 0, self.misses + 1
            if self.misses == self.allowance:
                self.descents, self.misses = self.descents + 1, 0
        if not self.field:
            self.outcome = "cleared"
        elif any(row + self.descents >= 12 for row, _ in self.field):
            self.outcome = "lost"
        else:
            self.current = self.next if self.next in self.field.values() else self.deal()
            self.next = self.deal()
