"""Every piece of music, by the name of its file."""

from sound.tracks import aero, candy, title, versus

TRACKS = {
    "title": title.TRACK,
    "aero": aero.TRACK,
    "aero-tense": aero.TENSE,
    "candy": candy.TRACK,
    "candy-tense": candy.TENSE,
    "aero-versus": versus.AERO,
    "aero-versus-tense": versus.AERO_TENSE,
    "candy-versus": versus.CANDY,
    "candy-versus-tense": versus.CANDY_TENSE,
}
