"""Dates as the player's language writes them. English does without Babel, which is slow to load."""

import datetime

from bubble_pop.language import words

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def day(iso: str) -> str:
    """A file's date can be any text, which stays as it is."""
    try:
        date = datetime.date.fromisoformat(iso)
    except ValueError:
        return iso
    if words.code() == words.ENGLISH:
        return f"{MONTHS[date.month - 1][:3]} {date.day}, {date.year}"
    from babel.dates import format_date

    return format_date(date, "medium", words.locale(words.code()))


def month(date: datetime.date) -> str:
    if words.code() == words.ENGLISH:
        return f"{MONTHS[date.month - 1]} {date.year}"
    from babel.dates import format_skeleton

    written = format_skeleton("yMMMM", date, locale=words.locale(words.code()))
    return written[0].upper() + written[1:]


def week() -> tuple[int, list[str]]:
    """The day that it begins with, where Monday is 0, and its days' short names from there."""
    if words.code() == words.ENGLISH:
        return 0, [*WEEK]
    here = words.locale(words.code())
    first, names = here.first_week_day, here.days["stand-alone"]["abbreviated"]
    return first, [names[(first + day) % 7] for day in range(7)]
