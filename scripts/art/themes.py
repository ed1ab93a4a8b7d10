"""Each theme's palette and materials."""

from dataclasses import dataclass
from typing import Literal

from art.light import Material

CHROME = Material("#f4f6ff", "metal")
GOLD = Material("#ffd45e", "metal")


@dataclass(frozen=True)
class Coat:
    """The mascot's colouring."""

    skin: str
    belly: str
    gills: str
    frills: str
    cheeks: str
    iris: str
    scarf: str
    line: str
    shade: str
    hat: Literal["sailor", "cream"]


@dataclass(frozen=True)
class Theme:
    name: str
    colors: tuple[str, ...]
    body: Literal["glass", "coated"]  # what bubbles, shards and letters are made of
    ink: str
    shadow: str
    trim: Material  # the rim of panels
    piping: Material  # the thin line inside that rim
    paper: str
    button: tuple[str, str, str]  # top of the face, bottom of the face, skirt
    button_primary: tuple[str, str, str]
    tiles: dict[str, tuple[str, str, str]]
    letters: tuple[str, ...]
    rock: tuple[str, str, str]  # a stone's light facets, dark facets and cracks
    iron: str  # a bomb's shell
    smoke: str
    arc: tuple[str, str]  # the sheath of an electric arc, and the aura round that
    socket: tuple[str, str]  # the rim and the floor of a star not yet won
    coat: Coat

    def solid(self, color: str) -> Material:
        # Sugar lets some light through, which keeps pastels pale on their shaded side.
        return Material(color, self.body, glow=0.3 if self.body == "coated" else 0, grain=0.014)


AERO = Theme(
    name="aero",
    colors=("#ff0000", "#0000ff", "#00ff00", "#ffff00", "#ff1fe0", "#00e1ff", "#ff8000", "#941cec"),
    body="glass",
    ink="#1d1b62",
    shadow="#241c78",
    trim=Material("#38b6ff", "glass", glow=0.45),
    piping=CHROME,
    paper="#f6f8ff",
    button=("#ffffff", "#c4dcff", "#6f7fe0"),
    button_primary=("#2458ec", "#1a34c4", "#171c78"),
    tiles={
        "green": ("#087c3e", "#04643a", "#043c30"),
        "blue": ("#0868d8", "#1048c0", "#142070"),
        "red": ("#cc3020", "#b41838", "#681030"),
        "violet": ("#8c44e8", "#6024c0", "#341474"),
        "gold": ("#fff060", "#ffb810", "#b85c08"),
        "pink": ("#c82088", "#a01484", "#581058"),
    },
    letters=(*["#0a9cff"] * 6, "#ff0a30", "#ffd800", "#10e820"),
    rock=("#c4beb4", "#8e8884", "#302a38"),
    iron="#24243c",
    smoke="#8880b0",
    arc=("#1848ff", "#40e0ff"),
    socket=("#dce0fa", "#8c90c8"),
    coat=Coat(
        skin="#ffcfc8",
        belly="#fff3e6",
        gills="#ff3d7f",
        frills="#ff8fa8",
        cheeks="#ff7490",
        iris="#1e9bff",
        scarf="#1560f0",
        line="#42185e",
        shade="#e08ca8",
        hat="sailor",
    ),
)

CANDY = Theme(
    name="candy",
    colors=("#ff5670", "#54a2ff", "#5cf08c", "#ffee48", "#ff94e0", "#78f4ff", "#ffa648", "#b874ff"),
    body="coated",
    ink="#6b1f52",
    shadow="#7a1f52",
    trim=Material("#ff7ab8", glow=0.15),
    piping=Material("#ffffff", glow=0.45),
    paper="#fffaf4",
    button=("#fffdf8", "#ffd9e6", "#f078ac"),
    button_primary=("#d01070", "#bc0a64", "#84104e"),
    tiles={
        "green": ("#c0ffd0", "#80ecb0", "#20a878"),
        "blue": ("#c8ecff", "#94ccff", "#4884e0"),
        "red": ("#ffd8c8", "#ffb0a8", "#e86060"),
        "violet": ("#ecdcff", "#d0b0ff", "#9460e0"),
        "gold": ("#fff488", "#ffcc38", "#d88018"),
        "pink": ("#ffdcf0", "#ffacd8", "#e05098"),
    },
    letters=(
        *("#ff4a9e", "#ff8a1f", "#ffdf1f", "#25e0a0", "#2fb0ff", "#a860ff"),
        *("#ff4a9e", "#ffdf1f", "#2fb0ff"),
    ),
    rock=("#a88068", "#70503e", "#2c160c"),
    iron="#301428",
    smoke="#d890b8",
    arc=("#8a20f0", "#ff68d8"),
    socket=("#fbe0ec", "#cc90b0"),
    coat=Coat(
        skin="#d4b4ff",
        belly="#fff0f6",
        gills="#ff3d8e",
        frills="#ff9cc4",
        cheeks="#ff78b4",
        iris="#14c8a0",
        scarf="#18d0a0",
        line="#54184a",
        shade="#b890dc",
        hat="cream",
    ),
)

THEMES = {theme.name: theme for theme in (AERO, CANDY)}
