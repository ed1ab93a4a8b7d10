"""Which sound each event makes, when, and from where."""

from collections import defaultdict
from collections.abc import Sequence

from bubble_pop.audio.speaker import Speaker
from bubble_pop.content import animation_timing
from bubble_pop.rules import events
from bubble_pop.rules.field import CLEARED, LOST, Field
from bubble_pop.rules.modes.versus.chains import LINK_TICKS
from bubble_pop.rules.setup import AnySetup
from bubble_pop.rules.specials import SPECIALS

SPREAD = 0.6  # how far to the side a wall sounds
# SDL adds sounds and clips the sum, so two fields, or a special with its pops, are turned down.
CROWDED = 0.65
PLAIN = {events.Fired: "shoot", events.Warned: "warning", events.Descended: "descent"}
PLAIN |= {events.Swapped: "swap", events.Earned: "earn", events.Knocked: "stone"}
PLAIN |= {events.RowEntered: "row", events.Refilled: "win", events.Hurried: "tick"}
PLAIN |= {events.Attacked: "attack", events.Arrived: "arrive", events.Targeted: "target"}
PLAIN |= {events.Undone: "swap", events.Lowered: "row", events.Fell: "drop", events.Freed: "free"}
PLAIN |= {events.Hurt: "hit", events.Threatened: "warning", events.Stuck: "warning"}
PLAIN |= {events.Solved: "earn", events.PuzzleBegan: "row"}
# In a fight: the winning tune is for a round, and other fields' rows and swaps would be a din.
IN_A_FIGHT = PLAIN | {events.Refilled: "earn", events.Relieved: "earn", events.Pressed: "card"}
ONLY_OWN = (events.Swapped, events.Targeted, events.RowEntered, events.Warned, events.Pressed)
AT_A_LAUNCHER = {events.Fired: "shoot", events.Swapped: "swap"}
AT_A_LAUNCHER |= {events.Passed: "attack", events.Caught: "target"}
RUNNING_OUT = (15, 30, 45)  # ticks after an anchor is rung
ENDINGS = {CLEARED: "win", LOST: "lose"}
BEFORE_ENDING = 24  # ticks at least, so that the last pops are heard
BOUNCE_GAP, BEFORE_A_CALL = 3, 12
WORTH_A_CALL = 4  # bubbles


def _call(event: events.Event) -> str:
    """What the player's character cries out."""
    match event:
        case events.Attacked() if event.sent >= WORTH_A_CALL:
            return "attack"
        case events.Arrived() if len(event.cells) >= WORTH_A_CALL:
            return "hurt"
        case events.Stopped() if event.outcome == LOST:
            return "lose"
        case events.RoundOver() if event.outcome == CLEARED:
            return "win"
    return ""


def _boss_call(event: events.Event) -> str:
    match event:
        case events.Struck() if not event.foiled:
            return "attack"
        case events.Hurt() if event.damage > 1:
            return "hurt"
        case events.Finished() if event.outcome == LOST:
            return "win"
    return ""


class Cues:
    def __init__(
        self,
        speaker: Speaker,
        setup: AnySetup,
        here: Sequence[int] = (),
        boss: str = "",
        field: Field | None = None,
    ) -> None:
        """`here` are the seats of the people at this screen, if not all of them are.

        `field` is the first, which matters if the players share it.
        """
        self._speaker, self._people = speaker, here or range(setup.people)
        self._cast, self._boss = setup.cast, boss or setup.boss_fought
        if self._boss:
            speaker.set_boss(self._boss)
        else:
            speaker.set_cast(self._cast)
        seats, self._width = range(len(self._cast) or 1), setup.width
        self._xs = [one.x for one in field.launchers] if field else []
        self._shared = len(self._xs) > 1
        self._fields = 1 if self._shared else len(seats)
        order = sorted(seats, key=lambda seat: seat not in self._people)  # as shown
        self._columns = [0 if self._shared else order.index(seat) for seat in seats]
        # Of several computers, each is half as loud as a person.
        shares = [1 if len(seats) > 2 and seat not in self._people else 2 for seat in seats]
        self._gains = [min(1, 2 * CROWDED * share / sum(shares)) for share in shares]
        self._round: list[events.RoundOver] = []
        self._now = self._shown_by = 0
        self._charms = 0  # that have acted in this tick
        self._due: dict[int, list[tuple[str, float, float]]] = defaultdict(list)

    def _play(
        self, name: str, player: int, x: float | None = None, after: int = 0, gain: float = 1
    ) -> None:
        across = (self._columns[player] + (0.5 if x is None else x / self._width)) / self._fields
        spread = SPREAD if self._fields == 1 else 1
        cue = name, (2 * across - 1) * spread, gain * self._gains[player]
        if after:
            self._due[self._now + after].append(cue)
        else:
            self._speaker.play(*cue)

    def hear(self, event: events.Event) -> None:
        player = event.player
        if call := _call(event):
            self._play(f"{self._cast[player]}-{call}", player, after=BEFORE_A_CALL, gain=CROWDED)
        if self._boss and (call := _boss_call(event)):
            self._play(f"{self._boss}-{call}", player, after=BEFORE_A_CALL, gain=CROWDED)
        match event:
            case _ if self._shared and self._hear_the_team(event):
                pass
            case events.Stopped(outcome=outcome) if outcome == LOST:
                self._play("knockout", player)
            case events.Rebounded():
                self._play("rebound", player, event.x)
            case events.Landed():
                self._play("land", player, event.bubble.x)
            case events.Popped():
                self._pops(event)
            case events.RoundOver() if player in self._people:
                self._end_round(event)
            case events.Enraged():
                self._play(f"{self._boss}-roar", player, after=animation_timing.ROAR_AFTER)
                self._play("arrive", player, after=animation_timing.RAGE_AFTER)
                self._play("row", player, after=animation_timing.RAGE_AFTER + BEFORE_A_CALL)
            case events.Regrew() | events.Exposed():
                sound = "arrive" if isinstance(event, events.Regrew) else "target"
                self._play(sound, player, after=animation_timing.GROWTH_AFTER)
            case events.Charmed():  # each a note higher
                note = min(self._charms, len(animation_timing.CHARM_STEPS) - 1)
                after, self._charms = self._charms * animation_timing.CHARM_GAP, self._charms + 1
                self._play(f"expedition/charm{note}", player, after=after, gain=CROWDED)
            case events.Painted():
                self._play("expedition/paint", player, after=animation_timing.PAINT_AFTER)
            case events.Raised():
                self._play("expedition/lift", player, after=animation_timing.LIFT_AFTER)
            case events.StopWon() if not self._boss:
                self._end(CLEARED, player)
            case events.Finished() if self._boss and event.outcome == CLEARED:
                pass  # its defeat has sounds of its own
            case events.Finished() if event.outcome in ENDINGS and self._fields == 1:
                self._end(event.outcome, player)
            case _ if isinstance(event, ONLY_OWN) and player not in self._people:
                pass
            case _ if name := (IN_A_FIGHT if self._fields > 1 else PLAIN).get(type(event)):
                self._play(name, player)

    def _hear_the_team(self, event: events.Event) -> bool:
        """On a shared field. True if that is all there is to hear of it."""
        player, own = event.player, next(iter(self._people))
        match event:
            case events.Rang():
                self._play("coin", own, event.anchor.x)
                for after in RUNNING_OUT:
                    self._play("tick", own, event.anchor.x, after, CROWDED)
            case events.SetUp():
                self._play("earn", own, self._xs[event.partner], BEFORE_A_CALL, CROWDED)
            case events.TeamDropped():
                for cues in self._due.values():  # the anchor has been answered
                    cues[:] = [cue for cue in cues if cue[0] != "tick"]
                self._play("bomb", own, gain=CROWDED)
                self._play("record", own, after=BEFORE_A_CALL, gain=CROWDED)
                if not self._boss:  # whose voice is loaded in place of theirs
                    cheer = f"{self._cast[player]}-win"
                    self._play(cheer, own, self._xs[player], BEFORE_ENDING, CROWDED)
            case events.Raised():
                self._play("row", own, after=animation_timing.LIFT_AFTER)
            case events.Swapped() if player not in self._people:
                pass
            case _ if name := AT_A_LAUNCHER.get(type(event)):
                self._play(name, player, self._xs[player])
            case events.Warned() | events.RowEntered() | events.Descended():  # everyone's
                self._play(PLAIN[type(event)], own)
            case _:
                return False
        return True

    def _end(self, outcome: str, player: int) -> None:
        self._play(ENDINGS[outcome], player, after=max(BEFORE_ENDING, self._shown_by - self._now))

    def _end_round(self, event: events.RoundOver) -> None:
        """One tune for the room: the winning one, if any person has won."""
        self._round.append(event)
        if len(self._round) == len(self._people):
            best = next((end for end in self._round if end.outcome == CLEARED), self._round[0])
            self._end(best.outcome, best.player)
            self._round.clear()

    def _pops(self, event: events.Popped) -> None:
        count, gain = len(event.matched), CROWDED if event.set_off else 1
        for step, bubble in dict(
            zip(animation_timing.ripple(count, event.combo), event.matched, strict=True)
        ).items():
            note = animation_timing.first_note(event.combo) + step
            self._play(f"pop{note}", event.player, bubble.x, step * animation_timing.POP_GAP, gain)
        for special in {bubble.color: bubble for bubble in event.set_off}.values():
            self._play(SPECIALS[special.color].name, event.player, special.x, gain=gain)
        if event.dropped:
            x = sum(bubble.x for bubble in event.dropped) / len(event.dropped)
            self._play("drop", event.player, x, animation_timing.drop_delay(count, event.combo))
        for rise in event.rising:
            note = min(animation_timing.TOP_NOTE, event.link + rise.ticks // LINK_TICKS - 1)
            self._play(
                f"rise{note}", event.player, rise.to[0], rise.ticks - animation_timing.RISE_TICKS
            )
        bursts = zip(animation_timing.burst_ticks(event), event.falling, strict=True)
        for slot, bubble in {tick // BOUNCE_GAP: bubble for tick, bubble in bursts}.items():
            self._play("bounce", event.player, bubble.x, slot * BOUNCE_GAP, CROWDED)
        self._shown_by = self._now + animation_timing.show_ticks(event)

    def tick(self) -> None:
        self._now, self._charms = self._now + 1, 0
        for cue in self._due.pop(self._now, ()):
            self._speaker.play(*cue)
