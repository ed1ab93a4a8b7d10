"""The typefaces, cut down. The browser's own fonts write whatever else a player types."""

import io
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from bubble_pop.backend.drawing import FREDOKA, NOTO, NUNITO, NUNITO_WEIGHT
from bubble_pop.backend.pygame import fonts
from bubble_pop.language import catalogues, words
from site_build.cache import ROOT, cached

ALPHABETS = (range(0x20, 0x180), range(0x400, 0x460), range(0x2010, 0x2027))  # Latin and Cyrillic
KANA = range(0x3041, 0x30FF)
OF_DATES = "年月日火水木金土曜本語"


def _letters(face: str) -> str:
    letters = {chr(code) for codes in (*ALPHABETS, KANA) for code in codes} | set(OF_DATES)
    for file in (ROOT / "bubble_pop").glob("**/*.py"):
        letters |= set(file.read_text("utf-8"))
    for code in catalogues.available()[::-1]:  # which ends with English again
        catalogues.speak(code)
        letters |= set(words.letters())
    return "".join(sorted(letter for letter in letters if fonts.has(face, letter)))


def _cut(face: str, letters: str) -> bytes:
    source = Path(fonts.file(face) or "")

    def make() -> bytes:
        font = TTFont(source, recalcTimestamp=False)
        features = ["kern", "liga"]
        cutter = subset.Subsetter(
            subset.Options(
                layout_features=features, hinting=False, name_IDs=["*"], desubroutinize=True
            )
        )
        cutter.options.drop_tables += ["FFTM"]  # an editor's dates
        cutter.populate(text=letters)
        cutter.subset(font)
        if face == NUNITO:
            instantiateVariableFont(font, {"wght": NUNITO_WEIGHT}, inplace=True)
        font.flavor = "woff2"
        font.save(out := io.BytesIO())
        return out.getvalue()

    return cached(make, source.read_bytes(), letters.encode())


def build() -> dict[str, tuple[str, bytes]]:
    """Each face's letters and its file."""
    letters = {face: _letters(face) for face in (FREDOKA, NUNITO, NOTO)}
    return {face: (own, _cut(face, own)) for face, own in letters.items()}
