"""Where the home's logo, its large button and its doors go."""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.menu_layout import PROMPT, MenuLayout

GAP = 0.22  # in rows, with room for the ring round the focus


def lay_out(size: tuple[int, int], row: int) -> MenuLayout:
    """Its picture is the logo's place, and its rows are the button, the six doors and "?"."""
    width, height = size
    gap, wide = GAP * row, width > height
    whole = Rect(0, 0, min(width - 0.7 * row, (20 if wide else 9) * row), height)
    whole.center = (width // 2, height // 2)
    prompt = Rect(0.2 * row, height - (PROMPT - 0.02) * row, width - 0.4 * row, 0.46 * row)
    whole = whole.move_to(y=gap, height=prompt.top - 2 * gap)
    if wide:
        banner, menu = split(whole, [1, 1.2 if width > 1.5 * height else 1.75], 1.5 * gap)
        menu = menu.inflate(0, min(0, min(10 * row, menu.width * 1.15) - menu.height))
        go, large, small = split(menu, [1.9, 5, 1.8], gap, down=True)
        doors = split(large, [1] * 3, gap)
        corner = Rect(gap, whole.bottom - row, row, row)
    else:
        tall = min(whole.height * 0.74, 11.5 * row)
        banner, menu = split(whole, [whole.height - tall, tall], gap / 2, down=True)
        go, *doors, small = split(menu, [1.6, 1.9, 1.9, 1.9, 1.55], gap, down=True)
        corner = Rect(width - gap - row, gap, row, row)
        banner = banner.inflate(min(0, 2 * (corner.left - banner.right)), 0)
    boxes = [go, *doors, *split(small, [1] * 3, gap), corner]
    return MenuLayout(row, whole, banner, banner, boxes, prompt)
