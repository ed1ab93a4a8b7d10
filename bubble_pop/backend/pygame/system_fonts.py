"""Other writing systems, which come up in players' names: the system's fonts for them."""

import unicodedata
import warnings

import pygame

# After Noto's font for the script itself: Windows' fonts, the Mac's, and Linux's.
WIDE_FONTS = (
    *("Nirmala UI", "Segoe UI", "Leelawadee UI", "Ebrima", "Myanmar Text", "Segoe UI Symbol"),
    *("Arial Unicode", "Noto Sans", "DejaVu Sans"),
)
# Letters join or change places only if SDL_ttf is told their script, by its ISO 15924 code.
CODES = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda"},
    **{"MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai", "LAO": "Laoo"},
    **{"TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr"},
}
COMMON = "Zyyy"


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def code(letter: str) -> str | None:
    return CODES.get(_script(letter))


def fonts_for(letter: str) -> list[str]:
    """The files of the installed fonts that may have it, best first."""
    names = (f"Noto Sans {_script(letter)}", *WIDE_FONTS)
    with warnings.catch_warnings(action="ignore"):  # of a system that cannot list its fonts
        return [file for name in names if (file := pygame.font.match_font(name, bold=True))]


def shape(font: pygame.Font, text: str) -> None:
    """Set the font up for the script that the text is in."""
    font.set_script(next(filter(None, map(code, text)), COMMON))
    leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    font.set_direction(pygame.DIRECTION_RTL if leftward else pygame.DIRECTION_LTR)
