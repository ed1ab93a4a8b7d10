"""What a room plays, in words."""

from msgspec import UNSET

from bubble_pop.language.words import _, joined
from bubble_pop.net.messages import ENDLESS, RoomSettings
from bubble_pop.storage import coop_levels
from bubble_pop.view import names


def level(number: int) -> str:
    return names.mode("endless") if number == ENDLESS else _("Level {number}", number=number)


def about_level(number: int) -> str:
    if number == ENDLESS:
        return _("Hold back the rows together")
    return _(coop_levels.level(number).name)


def game(terms: RoomSettings) -> str:
    if terms.coop is UNSET:
        return joined(names.setting(terms.played_by), _("Chains") * terms.chains)
    return joined(names.mode("coop"), level(terms.coop), about_level(terms.coop) * bool(terms.coop))
