"""What has just happened on the player's field, in words."""

from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.ear import field_words
from bubble_pop.ear.landings import outcome_of
from bubble_pop.language.words import N_, _, joined, ngettext
from bubble_pop.rules import events
from bubble_pop.rules.field import CLEARED, LOST, Field
from bubble_pop.rules.match import Match
from bubble_pop.rules.specials import BOSS
from bubble_pop.view import names, shot_words

PLAIN: dict[type[events.Event], str] = {
    events.Undone: N_("Taken back"),
    events.Refilled: N_("A new field"),
    events.Solved: N_("Solved!"),
    events.StopWon: N_("Field cleared!"),
    events.Painted: N_("Bubbles have changed color"),
    events.Raised: N_("The ceiling goes up"),
    events.Passed: N_("Passed"),
    events.Caught: N_("A partner has passed you a bubble"),
    events.SetUp: N_("Set-up!"),
    events.TeamDropped: N_("Team drop!"),
}
ROUNDS = {CLEARED: N_("You win the round"), LOST: N_("You lose the round")}
EVERYONES = (events.Warned, events.Descended, events.RowEntered, events.Rang, events.TeamDropped)


def of_a_shot(happened: list[events.Event]) -> str:
    outcome = outcome_of(happened)
    if not any(isinstance(event, events.Landed | events.Popped) for event in happened):
        return joined(*field_words.charms(outcome))
    if any(isinstance(event, events.StopWon | events.Finished) for event in happened):
        outcome = outcome_of(event for event in happened if not isinstance(event, events.Fell))
    freed = ngettext("freed {count} firefly", "freed {count} fireflies", outcome.freed)
    return joined(
        _("Popped {count}", count=outcome.matched) if outcome.matched else _("No pop"),
        _("dropped {count}", count=outcome.dropped) if outcome.dropped else "",
        freed if outcome.freed else "",
        _("hurt the boss by {count}", count=outcome.damage) if outcome.damage else "",
        *field_words.charms(outcome),
    )


def of(event: events.Event, match: Match, field: Field) -> list[str]:
    match event:
        case events.Warned() if field.allowance:
            return [_("One more miss drops the ceiling")]
        case events.Warned():
            return [_("A row is coming")]
        case events.Descended():
            return [_("The ceiling has dropped"), field_words.room(field)]
        case events.RowEntered():
            return [joined(_("New row"), field_words.room(field))]
        case events.Lowered():
            return [ngettext("{count} new row on top", "{count} new rows on top", event.rows)]
        case events.Earned():
            return [_("You earn a special: {bubble}", bubble=bubble_name(event.special))]
        case events.Struck() if event.foiled:
            return [_("The boss's attack has failed")]
        case events.Struck() if BOSS in field.board.cells[list(event.cells)]:
            return [_("The boss has moved"), field_words.boss(field)]
        case events.Struck() if event.cells:
            return [
                _("The boss has struck {places}", places=field_words.places(field, event.cells))
            ]
        case events.Exposed():
            weak = field_words.several(len(event.cells), int(field.board.cells[event.cells[0]]))
            where = joined(weak, shot_words.place(field, event.cells[0]))
            return [_("A weak spot opens the way to the boss: {place}", place=where)]
        case events.Hurried() if left := field_words.shots_left(match, field):
            return [left]
        case events.Attacked() if event.sent:
            return [_("Sent {count}", count=event.sent)]
        case events.Arrived():
            attack = _("Hit by {count}", count=len(event.cells))
            return [joined(attack, field_words.room(field))]
        case events.Rang():
            return [_("{name} rang an anchor", name=names.player(match.setup, event.player))]
        case events.RoundOver() if event.outcome in ROUNDS:
            return [_(ROUNDS[event.outcome])]
    return [_(PLAIN.get(type(event), ""))]
