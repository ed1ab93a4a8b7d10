"""Eight-bar shapes that the tracks share."""

from sound.notation import bars

REST = "-:8"
SILENT = ".... .... .... ...."


def with_fill(groove: str, fill: str) -> str:
    return bars(*[groove] * 7, fill)


def last_bar(fill: str) -> str:
    return with_fill(SILENT, fill)


CRASH = bars("X... .... .... ....", *[SILENT] * 7)
