"""Whatever a friend has sent as text: a level or a challenge, as a code or in a link."""

from typing import NamedTuple

from bubble_pop.language.words import _
from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.storage import challenge_codes, level_codes, links
from bubble_pop.storage.codes import LONGEST_PASTE, letters_of
from bubble_pop.storage.json_reading import BadFile


class Received(NamedTuple):
    thing: Level | Challenge
    site: str  # if it came in a link


def holds_a_challenge(pasted: str) -> bool:
    """A level's code could hold the letters of a later prefix, but never today's."""
    letters = letters_of(links.without_site(pasted[:LONGEST_PASTE]))
    if challenge_codes.KIND.prefix in letters:
        return True
    begun = challenge_codes.LATER_PREFIX.search(letters) or f"#{links.CHALLENGE}=" in pasted
    return bool(begun) and level_codes.KIND.prefix not in letters


def read(pasted: str) -> Received:
    start = pasted[:LONGEST_PASTE]
    site = links.site_in(start)
    if holds_a_challenge(pasted):
        return Received(challenge_codes.from_code(pasted), site)
    if level_codes.KIND.prefix in letters_of(links.without_site(start)):
        return Received(level_codes.from_code(pasted), site)
    raise BadFile(_("There is no challenge or level in that. Copy all of its code or link."))
