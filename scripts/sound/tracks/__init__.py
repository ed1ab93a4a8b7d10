"""Every piece of music, by the name of its file."""

from sound.tracks import (
    aero,
    aero_spring,
    aero_storm,
    aero_sunset,
    candy,
    candy_spring,
    candy_storm,
    candy_sunset,
    title,
    versus,
)

TRACKS = {
    "title": title.TRACK,
    "aero": aero.TRACK,
    "aero-tense": aero.TENSE,
    "aero-2": aero_spring.TRACK,
    "aero-2-tense": aero_spring.TENSE,
    "aero-3": aero_sunset.TRACK,
    "aero-3-tense": aero_sunset.TENSE,
    "aero-4": aero_storm.TRACK,
    "aero-4-tense": aero_storm.TENSE,
    "candy": candy.TRACK,
    "candy-tense": candy.TENSE,
    "candy-2": candy_spring.TRACK,
    "candy-2-tense": candy_spring.TENSE,
    "candy-3": candy_sunset.TRACK,
    "candy-3-tense": candy_sunset.TENSE,
    "candy-4": candy_storm.TRACK,
    "candy-4-tense": candy_storm.TENSE,
    "aero-versus": versus.AERO,
    "aero-versus-tense": versus.AERO_TENSE,
    "candy-versus": versus.CANDY,
    "candy-versus-tense": versus.CANDY_TENSE,
}
