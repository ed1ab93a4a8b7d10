"""Dates as the player's language writes them. Babel is imported late, since that is slow."""

import datetime

from bubble_pop.language import words


def day(iso: str) -> str:
    """A file's date can be any text, which stays as it is."""
    from babel.dates import format_date

    try:
        date = datetime.date.fromisoformat(iso)
    except ValueError:
        return iso
    return format_date(date, "medium", words.locale(words.code()))


def month(date: datetime.date) -> str:
    from babel.dates import format_skeleton

    written = format_skeleton("yMMMM", date, locale=words.locale(words.code()))
    return written[0].upper() + written[1:]


def week() -> tuple[int, list[str]]:
    """The day that it begins with, where Monday is 0, and its days' short names from there."""
    here = words.locale(words.code())
    first, names = here.first_week_day, here.days["stand-alone"]["abbreviated"]
    return first, [names[(first + day) % 7] for day in range(7)]
