"""The colour and the emblem of each place that is not a mode."""

from bubble_pop.view.widgets.poster import Look


def _one(hue: str, sprite: str) -> Look:
    return Look(hue, [(sprite, 1, 0, 0)])


SOLO = Look(
    "blue",
    [
        *(("bubble/1", 1, -0.95, -0.45), ("bubble/3", 1, 0.95, -0.45), ("bubble/4", 1, 0, -0.6)),
        ("special/rainbow", 1.35, 0, 0.42),
    ],
)
DAILY = _one("violet", "emblem/calendar")
HOST = _one("green", "emblem/house")
JOIN = _one("blue", "emblem/globe")
RECORDS = _one("violet", "emblem/trophy")
CREATE = _one("violet", "emblem/pencil")
OPTIONS = _one("violet", "emblem/gear")
ASSISTS = _one("pink", "goal/heart")


def chapter(index: int) -> Look:
    return _one("green", f"map{index + 1}/sight0")
