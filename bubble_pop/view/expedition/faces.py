"""What the cards say of charms, specials, stops and options, all from the rules' own records."""

from typing import NamedTuple

from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import N_, _, joined, ngettext
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.charms import BUILDS, CHARMS, EVERY_CHARM
from bubble_pop.rules.modes.expedition.depths import DEPTHS, HARDSHIPS
from bubble_pop.rules.modes.expedition.offers import THIN, UPGRADE, Option
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, SPECIALS, STAR
from bubble_pop.view import names
from bubble_pop.view.expedition.card import Chip, Face, alone
from bubble_pop.view.goals.table import ICONS
from bubble_pop.view.tips import BAG_STAR
from bubble_pop.view.widgets.characters import HUES

DEPTH_HUES = ("green", "blue", "violet", "pink", "red")
BUILD_HUES = {
    **{"bank": "blue", "drop": "green", "blast": "red"},
    **{"paint": "pink", "streak": "gold", "dare": "violet"},
}


class Kind(NamedTuple):
    hue: str
    line: str
    upgrade: str


KINDS = {
    BOMB: Kind("red", N_("A bomb blasts all around it"), N_("A wider blast")),
    RAINBOW: Kind("pink", N_("A rainbow pops what it touches"), N_("It reaches further")),
    LIGHTNING: Kind("blue", N_("Lightning clears its whole row"), N_("More of the row above")),
    STAR: Kind("violet", BAG_STAR, N_("It reaches further")),
}
STOPS = {
    route.FIELD: ("blue", N_("Field"), ""),
    route.ELITE: ("red", N_("Hard field"), N_("Two prizes")),
    route.BOSS: ("violet", N_("Boss"), ""),
    route.SHOP: ("gold", N_("Shop"), N_("Spend your coins")),
    route.REST: ("green", N_("Rest"), N_("Heal, or tend your bag")),
    route.EVENT: ("pink", N_("Encounter"), N_("Who knows?")),
}
JOBS = {
    UPGRADE: ("violet", N_("Upgrade"), N_("Make one kind of special stronger")),
    THIN: ("blue", N_("Thin out"), N_("Lose a special, and draw the others sooner")),
}
# An event's options, where what is done says more than what is gained.
DEEDS = {
    **{"wish": N_("Make a wish"), "dive": N_("Dive in"), "pay": N_("Pay her")},
    **{"work": N_("Work the furnace"), "sell": N_("Sell a special"), "float": N_("Float past")},
}


def charm_sprite(key: str) -> str:
    return f"charm/{key}" if key in CHARMS else f"face/{key}"


def charm(key: str, held: tuple[str, ...] = ()) -> Face:
    """Or a power. It tells how many of the charms that are `held` suit the same build."""
    found = EVERY_CHARM[key]
    if key in CHARMS:
        alike = sum(EVERY_CHARM[other].build == found.build for other in held)
        owned = _("{count} held", count=alike) if alike else ""
        hue, words = BUILD_HUES[found.build], joined(_(BUILDS[found.build]), owned)
    else:
        hue, words = HUES[key], names.character(key)
    return Face(_(found.name), _(found.line), hue, alone(charm_sprite(key)), [Chip("", words)])


def special_sprite(kind: int) -> str:
    return f"special/{SPECIALS[kind].name}"


def special(kind: int, pack: Pack) -> Face:
    """As it is in the bag."""
    count, found = pack.bag.count(kind), KINDS[kind]
    chips = [Chip("pack/bag", f"×{count}", _("{count} in your bag", count=count))]
    chips.append(Chip("pack/upgrade", _("Grade {number}", number=pack.level(kind))))
    return Face(bubble_name(kind), _(found.line), found.hue, alone(special_sprite(kind)), chips)


def stop_sprite(one: route.Stop) -> str:
    return f"face/{one.what}" if one.kind == route.BOSS else f"stop/{one.kind}"


def goal_sprite(one: route.Stop) -> str:
    """The plain goal has none."""
    return ICONS.get(one.what, "")


def stop(one: route.Stop) -> Face:
    hue, name, line = STOPS[one.kind]
    emblem = [(stop_sprite(one), 1.0, 0.0, 0.0)]
    if goal_sprite(one):
        emblem.append((goal_sprite(one), 0.5, 0.32, 0.26))
    if one.kind == route.BOSS:
        return Face(names.character(one.what), _(GOALS["boss"].order), hue, emblem)
    order = _(GOALS[one.what].order) if one.what else ""
    return Face(_(name), joined(order, _(line)), hue, emblem)


def _gain(option: Option, pack: Pack) -> Face:
    if option.stop:
        return stop(option.stop)
    if option.charm:
        return charm(option.charm, pack.charms)
    if option.upgraded:
        shown, level = special(option.upgraded, pack), pack.level(option.upgraded) + 1
        line = _(KINDS[option.upgraded].upgrade)
        raised = Chip("pack/upgrade", _("To grade {number}", number=level))
        return shown._replace(line=line, chips=[shown.chips[0], raised])
    if option.removed:
        return special(option.removed, pack)
    if option.added:
        return special(option.added, pack)._replace(chips=())
    if option.then:
        hue, name, line = JOBS[option.then]
        return Face(_(name), _(line), hue, alone(f"pack/{option.then}"))
    if option.most_hearts > 0:
        return Face(_("Extra heart"), _("One more heart, for good"), "red", alone("pack/heart"))
    if option.hearts > 0:
        return Face(_("Heal"), _("Get back what you have lost"), "green", alone("pack/heart"))
    return Face(_("Coins"), _("To spend in a shop"), "gold", alone("pack/coin"))


def _changes(option: Option, pack: Pack) -> list[Chip]:
    chips, hearts, most = [], option.hearts, option.most_hearts
    if option.added:
        sprite = special_sprite(option.added) if option.charm else "pack/bag"
        said = _("Into your bag: {name}", name=bubble_name(option.added))
        chips.append(Chip(sprite, "+1", f"{said} +1"))
    if most:
        change = f"{most:+}"
        words = _("{change} for good", change=change)
        chips.append(Chip("pack/heart", words, _("Hearts: {change}", change=words), most < 0))
    elif hearts:
        words = f"{hearts:+}"
        chips.append(Chip("pack/heart", words, _("Hearts: {change}", change=words), hearts < 0))
    if option.coins:
        words, lacking = f"{option.coins:+}", pack.coins + option.coins < 0
        chips.append(Chip("pack/coin", words, _("Coins: {change}", change=words), lacking))
    return chips


def obstacle(option: Option, pack: Pack) -> str:
    """Why it is not possible."""
    if pack.coins + option.coins < 0:
        return _("Not enough coins")
    if option.then and not offers.which_kind(option.then, pack).options:
        return _("Nothing to upgrade") if option.then == UPGRADE else _("Your bag is too small")
    return _("Your hearts are full") if option.hearts > 0 else _("It would take your last heart")


def offered(option: Option, pack: Pack) -> Face:
    face = _gain(option, pack)
    name = _(DEEDS[option.key]) if option.key in DEEDS else face.name
    line = face.line
    if not option.possible(pack) and pack.coins + option.coins >= 0:  # a red price says enough
        line = line if option.charm else obstacle(option, pack)
    return face._replace(name=name, line=line, chips=[*face.chips, *_changes(option, pack)])


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count)


def depth(level: int) -> Face:
    """With the hardship that it adds."""
    line = _(HARDSHIPS[level - 2][0]) if level > 1 else _("No hardships")
    hue = DEPTH_HUES[(level - 1) * len(DEPTH_HUES) // len(DEPTHS)]
    return Face(names.depth(level), line, hue, alone(f"map{(level + 1) // 2}/sight1"))
