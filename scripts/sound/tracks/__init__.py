"""Every piece of music, by the name of its file."""

from sound.tracks import aero, candy, title

TRACKS = {
    "title": title.TRACK,
    "aero": aero.TRACK,
    "aero-tense": aero.TENSE,
    "candy": candy.TRACK,
    "candy-tense": candy.TENSE,
}
