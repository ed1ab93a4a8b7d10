"""The colour and the emblem of each mode, and of each other place."""

from bubble_pop.view.widgets.poster import Look


def _one(hue: str, sprite: str) -> Look:
    return Look(hue, [(sprite, 1, 0, 0)])


_ROWS = tuple(
    (f"bubble/{1 + (col // 2 + 2 * row) % 5}", 0.6, (col - 2 + row % 2 / 2) * 0.6, (row - 1) * 0.52)
    for row in range(3)
    for col in range(5 - row % 2)
)
_STARS = (("prize/star", 1.1, -1, 0.25), ("prize/star", 1.1, 1, 0.25), ("prize/star", 1.5, 0, -0.1))
_FLANKS = (("face/pinch", 1.1, -1.05, 0.4), ("face/inka", 1.1, 1.05, 0.4))
_ARCH = tuple(
    (f"bubble/{color}", 0.62, 0.56 * at, -1.05 + 0.1 * at * at)
    for at, color in zip(range(-2, 3), (1, 4, 3, 4, 1), strict=True)
)
_PARTNERS = (("face/dawdle", 1.4, 0.72, 0.55), ("face/lottie", 1.55, -0.66, 0.5))

MODES = {
    "classic": Look(
        "blue",
        (("bubble/1", 1, -0.5, -0.43), ("bubble/2", 1, 0.5, -0.43), ("bubble/4", 1, 0, 0.43)),
    ),
    "campaign": Look("green", _STARS),
    "endless": Look("pink", _ROWS),
    "puzzles": _one("green", "goal/puzzle"),
    "expedition": _one("gold", "emblem/expedition"),
    "versus": Look("red", (("face/skip", 1.45, 0.55, -0.33), ("face/lottie", 1.75, -0.42, 0.3))),
    "ladder": Look("violet", (*_FLANKS, ("face/gulp", 1.7, 0, -0.1))),
    "coop": Look("blue", (*_ARCH, *_PARTNERS)),
    "coop-endless": Look(
        "pink", (*((one, size, x, y - 0.55) for one, size, x, y in _ROWS), *_PARTNERS)
    ),
}
SOLO = Look(
    "blue",
    [
        *(("bubble/1", 1, -0.95, -0.45), ("bubble/3", 1, 0.95, -0.45), ("bubble/4", 1, 0, -0.6)),
        ("special/rainbow", 1.35, 0, 0.42),
    ],
)
DAILY = _one("violet", "emblem/calendar")
RUSH = Look(
    "red",
    (
        ("goal/puzzle", 0.8, -0.75, 0.2),
        ("goal/puzzle", 0.8, 0.75, 0.2),
        ("special/lightning", 1.15, 0, 0),
    ),
)
MISTAKES = _one("violet", "face/lottie")
HOST = _one("green", "emblem/house")
JOIN = _one("blue", "emblem/globe")
CHALLENGE = _one("pink", "goal/medal")
RECORDS = _one("violet", "emblem/trophy")
AWARDS = Look(
    "gold",
    (
        *(("award/long_drop", 0.8, -0.62, 0.08), ("award/bank_job", 0.8, 0.62, 0.08)),
        ("award/big_bunch", 1, 0, 0),
    ),
)
REPLAYS = Look("violet", _ROWS)
CREATE = _one("violet", "emblem/pencil")
OPTIONS = _one("violet", "emblem/gear")
ASSISTS = _one("pink", "goal/heart")


def chapter(index: int) -> Look:
    return _one("green", f"map{index + 1}/sight0")
