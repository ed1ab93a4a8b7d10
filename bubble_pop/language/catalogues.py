"""The catalogues in locale/: which there are, which one suits a player, and reading it."""

import gettext
import io
import re
import string
import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from bubble_pop.language import words
from bubble_pop.language.words import ENGLISH

FOLDER = Path(__file__).parents[1] / "locale"
SYSTEM = "system"


def available() -> list[str]:
    """An install has them compiled, and a checkout has them as translators write them."""
    return [ENGLISH, *sorted({file.stem for file in FOLDER.glob("*.[mp]o")})]


def nearest(wanted: str) -> str | None:
    """`pt-br`, `pt_BR.UTF-8` and `pt` all find pt_BR."""
    parts, codes = re.split(r"[-_.@]", wanted.strip().lower()), available()
    exact = (code for code in codes if code.lower().split("_") == parts[: code.count("_") + 1])
    related = (code for code in codes if code.split("_")[0] == parts[0])
    return max(exact, key=len, default=None) or next(related, None)


def own_name(code: str) -> str:
    if code == ENGLISH:  # which does without Babel
        return "English"
    name = words.locale(code).get_display_name() or code
    return name[0].upper() + name[1:]


def compiled(file: Path) -> bytes:
    from babel.messages import mofile, pofile

    out = io.BytesIO()
    with file.open("rb") as source:
        try:
            mofile.write_mo(out, pofile.read_po(source, abort_invalid=True))
        except pofile.PoFileError as error:
            raise ValueError(error) from error
    return out.getvalue()


def gaps(message: str) -> set[str]:
    """Each with whatever else stands in its braces."""
    found = string.Formatter().parse(message)
    return {f"{name}{spec}{how or ''}" for _text, name, spec, how in found if name is not None}


@cache
def _catalogue(file: Path) -> tuple[gettext.GNUTranslations, str]:
    """With all its letters. A gap that the game cannot fill would crash it later, so it is now."""
    words.locale(file.stem)
    data = compiled(file) if file.suffix == ".po" else file.read_bytes()
    catalogue = gettext.GNUTranslations(io.BytesIO(data))
    messages = {key: text for key, text in vars(catalogue)["_catalog"].items() if key}
    if not messages:
        raise ValueError("it is empty")
    for key, text in messages.items():
        allowed = gaps(key) if isinstance(key, str) else gaps(key[0]) | {"count"}
        if not gaps(text) <= allowed:
            raise ValueError(f"a gap is wrong in {text!r}")
    for count in range(200):
        vars(catalogue)["plural"](count)
    return catalogue, "".join(sorted(set("".join(messages.values()))))


def _file(code: str) -> Path:
    return min(FOLDER.glob(f"{code}.[mp]o"), key=lambda found: found.suffix != ".po")


def _read(code: str) -> tuple[gettext.GNUTranslations, str] | None:
    """None if it is damaged."""
    from babel.core import UnknownLocaleError

    try:
        return _catalogue(_file(code))
    except (OSError, ValueError, LookupError, ArithmeticError, struct.error, UnknownLocaleError):
        return None


def read_ahead(codes: Iterable[str]) -> None:
    """On any thread, so that a change to one of these is quick."""
    for code in codes:
        if code not in (SYSTEM, ENGLISH) and _read(code):
            own_name(code)


def speak(choice: str, preferred: Iterable[str] = ()) -> str:
    """From now on. Returns a notice if it has to be English instead, in English."""
    from_system = choice.strip().lower() == SYSTEM
    code = next(filter(None, map(nearest, preferred)), ENGLISH) if from_system else nearest(choice)
    words.use(gettext.NullTranslations())
    if code is None:
        return f"There is no translation for “{choice[:20]}”, so the game is in English."
    if code == ENGLISH:
        return ""
    if not (found := _read(code)):
        return f"The translation {_file(code).name} is damaged, so the game is in English."
    catalogue, letters = found
    words.use(catalogue, code, letters)
    return ""
