"""Every word that a player sees goes through here, as a whole sentence with named gaps."""

import gettext

_language = gettext.NullTranslations()


def use(language: gettext.NullTranslations) -> None:
    global _language
    _language = language


def _(message: str, **values: object) -> str:
    text = _language.gettext(message)
    return text.format_map(values) if values else text


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """The sentence can show `{count}`."""
    return _language.ngettext(one, many, count).format(count=number(count), **values)


def N_(message: str) -> str:
    """Marks a message in a table. It is translated where it is shown, by `_`."""
    return message


def number(value: int) -> str:
    return f"{value:,}"


def joined(*phrases: str) -> str:
    """Phrases that each stand alone, on one line."""
    return " · ".join(filter(None, phrases))
