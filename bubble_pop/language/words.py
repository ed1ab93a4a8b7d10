"""Every word that a player sees goes through here, as a whole sentence with named gaps."""

import gettext
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"

_language = gettext.NullTranslations()
_code = ENGLISH  # whose numbers and dates are written
_letters = ""


def use(language: gettext.NullTranslations, code: str = ENGLISH, letters: str = "") -> None:
    global _language, _code, _letters
    _language, _code, _letters = language, code, letters


def code() -> str:
    return _code


def letters() -> str:
    """All that the language is written with, so that one typeface can be found for it."""
    return _letters


def _(message: str, **values: object) -> str:
    text = _language.gettext(message) if message else ""
    return text.format_map(values) if values else text


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """The sentence can show `{count}`."""
    return _language.ngettext(one, many, count).format(count=number(count), **values)


def N_(message: str) -> str:
    """Marks a message in a table. It is translated where it is shown, by `_`."""
    return message


@cache
def locale(of: str) -> "Locale":
    from babel import Locale  # slow to import, and English numbers do without

    return Locale.parse(of)


def number(value: float) -> str:
    return f"{value:,}" if _code == ENGLISH else _local_number(value, _code)


@lru_cache(64)  # Babel is slow, and a score is written in every frame
def _local_number(value: float, code: str) -> str:
    return str(locale(code).decimal_formats[None].apply(value, locale(code)))


def joined(*phrases: str) -> str:
    """Phrases that each stand alone, on one line."""
    return " · ".join(filter(None, phrases))
