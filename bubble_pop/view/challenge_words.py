"""What a challenge asks for, and how it was decided."""

from bubble_pop.language.words import N_, _, joined, ngettext, number
from bubble_pop.rules.challenge import CLEAR, SHOTS, verdict
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.match import Match
from bubble_pop.view import names

ENDINGS = {CLEARED: N_("Cleared"), LOST: N_("Lost")}


def title(match: Match) -> str:
    return names.brief(match.setup)


def shots(count: int) -> str:
    return ngettext("{count} shot", "{count} shots", count)


def ending(match: Match) -> str:
    return _(ENDINGS.get(match.outcome, N_("Ended")))


def help_had(match: Match) -> str:
    """It is shown, but decides nothing."""
    return joined(names.assisted(match.assisted), "" if match.ranked else _("hinted"))


def target(theirs: Match) -> str:
    if theirs.outcome == CLEARED:
        return ngettext("To beat: {count} shot", "To beat: {count} shots", theirs.shots)
    return _("To beat: {score}", score=number(theirs.field.score))


def how_to_win(theirs: Match) -> str:
    if theirs.outcome == CLEARED:
        return _("To win, clear it in fewer shots, or in as many with a higher score.")
    if theirs.clearable:
        return _("To win, clear it. If you cannot, the higher score wins.")
    return _("The higher score wins.")


def headline(mine: Match, theirs: Match) -> str:
    lead = verdict(mine, theirs).lead
    return _("You win!") if lead > 0 else _("Your friend wins") if lead else _("A draw")


def reason(mine: Match, theirs: Match) -> str:
    lead, by = verdict(mine, theirs)
    if not lead:
        return _("There is nothing between you.")
    if by == CLEAR:
        return _("Only you cleared it.") if lead > 0 else _("Only your friend cleared it.")
    if by == SHOTS:
        return _("You both cleared it, so fewer shots win.")
    if mine.outcome == CLEARED:
        return _("You both cleared it in as many shots, so the higher score wins.")
    if mine.clearable:
        return _("Neither of you cleared it, so the higher score wins.")
    return _("The higher score wins.")
