"""An attempt at a Daily as text for a chat. It tells nothing of colours or aims."""

from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.field import CLEARED
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.dailies import DROP, MISS, POP, Attempt, Day
from bubble_pop.storage.profile import Profile
from bubble_pop.view import names
from bubble_pop.view.results import medal_pictures

SQUARES = {MISS: "⬜", POP: "🟩", DROP: "🟨"}


def can_share(profile: Profile, date: str) -> bool:
    day = profile.dailies.value.get(date, Day())
    return day.best.finished or date in profile.records.value.daily


def text(profile: Profile, date: str, attempt: Attempt) -> str:
    kept, day = profile.records.value, profile.dailies.value.get(date, Day())
    title = _("Bubble Pop Daily {date}", date=date)  # as it is, since it is also the seed
    streak = names.streak(kept.streak(date)) if date in kept.daily else ""
    if not attempt.finished:  # of an earlier release, which kept only the score
        best = kept.daily[date]
        points = ngettext("{count} point", "{count} points", best.score)
        return joined(title, points, names.assisted(best.assisted), streak)
    medal = attempt.medal(day.par)
    result = joined(
        f"{medal.emoji} {_(medal.name)}" if medal else "",
        _("Not cleared") * (attempt.outcome != CLEARED),
        medal_pictures.against_par(attempt.shots, day.par),
        _("First attempt") if attempt == day.first else _("Repeat attempt"),
        names.assisted(attempt.assisted),
        _("Played later") if attempt.late else streak,
    )
    return "\n".join((title, result, "".join(SQUARES.get(shot, "") for shot in attempt.row)))


def share(stage: Stage, date: str, attempt: Attempt) -> None:
    copied = stage.backend.system.copy(text(stage.profile, date, attempt))
    stage.tell(_("Your result is on the clipboard.") if copied else _("There is no clipboard."))
