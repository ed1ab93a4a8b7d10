"""What players call modes, settings, setups and controls."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bubble_pop import lazy
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import N_, _, joined, ngettext, number
from bubble_pop.rules.match import ASSISTED
from bubble_pop.rules.modes.puzzle_kinds import RATED
from bubble_pop.rules.modes.versus.line_up import teams
from bubble_pop.rules.modes.versus.setup import FRIEND, RUNGS, TEAMS, VersusSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.storage import records

with lazy.imports():
    from bubble_pop.rules.modes.campaign import Level
    from bubble_pop.rules.modes.coop.setup import CoopLevel
    from bubble_pop.rules.modes.puzzles import PuzzleSetup
    from bubble_pop.rules.modes.versus.ladder import LadderSetup
    from bubble_pop.storage import campaign_levels, coop_levels
    from bubble_pop.storage.ladder_progress import Ascent
    from bubble_pop.view import characters

SETTINGS = {
    **{"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), "expert": N_("Expert")},
    **{"friend": N_("Friend"), "aero": N_("Aero"), "candy": N_("Candy")},
    **{"full": N_("Full"), "one rebound": N_("One rebound"), "off": N_("Off")},
    **{"auto": N_("Auto"), "on": N_("On")},
    **{"slow": N_("Slow"), "medium": N_("Medium"), "fast": N_("Fast")},
    **{"survival": N_("Survival"), "race": N_("Race")},
    **{"steps": N_("By mode"), "steps only": N_("3° steps"), "sweep": N_("Sweep")},
}
OPPONENTS = {
    "easy": N_("Easy computer"),
    "normal": N_("Normal computer"),
    "hard": N_("Hard computer"),
    "expert": N_("Expert computer"),
    "friend": N_("Two players"),
}
OUTFITS = {
    **{"usual": N_("Usual"), "bow": N_("Bow"), "straw": N_("Straw hat")},
    **{"pirate": N_("Pirate hat"), "wizard": N_("Wizard hat"), "crown": N_("Crown")},
    **{"coral": N_("Coral"), "rocket": N_("Rocket"), "royal": N_("Royal")},
}
ACTIONS = {
    **{"left": N_("left"), "right": N_("right"), "up": N_("up"), "down": N_("down")},
    **{"fire": N_("fire"), "start": N_("start"), "coin": N_("coin")},
}


def mode(name: str) -> str:
    return _(MODES[name].name) if name in MODES else name  # a record from a later release


def setting(value: object) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    return _(SETTINGS[value]) if isinstance(value, str) else str(value)


def goal(name: str) -> str:
    return _(GOALS[name].name)


def outfit(name: str) -> str:
    return _(OUTFITS[name])


def percent(value: int) -> str:
    return _("{percent}%", percent=value)


def assisted(was: bool) -> str:
    return _("Assisted") if was else ""


def volume(level: int) -> str:
    return percent(level * 10) if level else _("Off")


def colors(count: int) -> str:
    return ngettext("{count} color", "{count} colors", count)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def stars(earned: int, most: int) -> str:
    return ngettext("{earned} of {count} star", "{earned} of {count} stars", most, earned=earned)


def for_stars(count: int) -> str:
    """Before what earns them."""
    return ngettext("For {count} star", "For {count} stars", count)


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def rating(value: int) -> str:
    return _("Rating {rating}", rating=number(value))


def level(level: Level) -> str:
    """A player's own level keeps the name that they gave it."""
    return _(level.name) if campaign_levels.holds(level) else level.name


def character(key: str) -> str:
    return _(characters.CHARACTERS[key].name)


def seat(duel: AnySetup, at: int) -> str:
    return sitter(at, duel.people)


def sitter(at: int, people: int) -> str:
    if at >= people:
        return _("Computer")
    return _("You") if people == 1 else _("Player {number}", number=at + 1)


def player(duel: AnySetup, at: int, own_names: Sequence[str] = ()) -> str:
    if at < len(own_names):
        return own_names[at]
    return seat(duel, at) if at < duel.people else character(duel.cast[at])


def team(duel: VersusSetup, at: int) -> str:
    """A letter, where there are teams."""
    return team_letter(duel.team(at)) if duel.teams else ""


def team_letter(team: str) -> str:
    return "ABCD"[TEAMS.index(team)]


def sides(players: int, split: str) -> str:
    if not (each := teams(split, players)):
        return _("None")
    first, second = (
        "+".join(str(1 + seat) for seat in range(players) if each[seat] == team)
        for team in TEAMS[:2]
    )
    return _("{first} v {second}", first=first, second=second)


def rung(count: int) -> str:
    return _("Rival {number} of {count}", number=count, count=len(RUNGS))


def depth(level: int) -> str:
    return _("Depth {number}", number=level)


def total(score: int) -> str:
    return _("Climb total: {score}", score=number(score))


def ascent(climb: Ascent) -> str:
    return joined(
        _("{wins} of {count} beaten", wins=climb.wins, count=len(RUNGS)),
        ngettext("{count} loss", "{count} losses", climb.losses),
        number(climb.score),
        assisted(climb.assisted),
    )


def _line_up(duel: VersusSetup) -> tuple[str, ...]:
    many = players(duel.players) if duel.players > 2 else ""
    who = "" if many and duel.opponent == FRIEND else _(OPPONENTS[duel.opponent])
    parts = who, many, setting(duel.rule), colors(duel.colors), _("Chains") * duel.chains
    return tuple(filter(None, parts))


def _rung_details(duel: LadderSetup) -> tuple[str, ...]:
    return setting(duel.opponent), rung(duel.rung), *[setting(duel.rule)] * (not duel.survival)


def _level_details(setup: Level) -> tuple[str, ...]:
    if campaign_levels.holds(setup):
        return _(GOALS[setup.goal].numbered, number=campaign_levels.place(setup)), level(setup)
    if setup.number:
        return _("Level {number}", number=setup.number), setup.name
    return (setup.name,)


def _coop_details(setup: CoopLevel) -> tuple[str, ...]:
    if coop_levels.holds(setup):
        return _("Level {number}", number=setup.number), _(setup.name)
    return _level_details(setup)


def _puzzle_details(setup: PuzzleSetup) -> tuple[str, ...]:
    if setup.kind == RATED:
        return (_("Puzzle rated {rating}", rating=number(setup.puzzles[0].rating)),)
    return (_("Puzzle rush") if setup.is_rush else _("A mistake to put right"),)


class ModeWords(NamedTuple):
    name: str
    details: Callable[[Any], tuple[str, ...]]  # of one of its setups


MODES = {
    "classic": ModeWords(N_("Classic"), lambda run: (setting(run.difficulty), colors(run.colors))),
    "campaign": ModeWords(N_("Campaign"), _level_details),
    "endless": ModeWords(N_("Endless"), lambda run: (setting(run.difficulty),)),
    "puzzles": ModeWords(N_("Puzzles"), _puzzle_details),
    "expedition": ModeWords(N_("Expedition"), lambda run: (depth(run.depth),)),
    "versus": ModeWords(N_("Versus"), _line_up),
    "ladder": ModeWords(N_("Ladder"), _rung_details),
    "coop": ModeWords(N_("Co-op"), _coop_details),
    "coop-endless": ModeWords(
        N_("Co-op Endless"), lambda run: (setting(run.difficulty), players(run.players))
    ),
}


def details(setup: AnySetup) -> tuple[str, ...]:
    return MODES[setup.mode].details(setup)


def whole(setup: AnySetup) -> str:
    return joined(section(setup.key), *details(setup))


def brief(setup: AnySetup) -> str:
    """A lone player's level is known by its own words."""
    if setup.drawn and setup.most_players == 1:
        return joined(*details(setup))
    return joined(mode(setup.mode), *details(setup)[:2])


def section(key: str) -> str:
    """What a run or a record is filed under."""
    return _("My levels") if records.is_of_own_level(key) else mode(key.partition("/")[0])


def seed(setup: AnySetup) -> str:
    """A level's only fixes its deal, and cannot be typed anywhere."""
    return "" if setup.drawn else setup.seed


def record(key: str, saved_label: str) -> str:
    name = joined(*details(setup)) if (setup := records.setup_of(key)) else saved_label
    return joined(name, assisted(key.endswith(ASSISTED)))


def top_ten(key: str, saved_label: str) -> str:
    if key.count("/") == 1:  # of a whole mode
        return mode(key.partition("/")[0])
    return whole(setup) if (setup := records.setup_of(key)) else saved_label
