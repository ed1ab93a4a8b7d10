"""A credit's worth of screens, from its first game to its top ten."""

from collections.abc import Sequence
from functools import partial

from bubble_pop.content.seeds import random_seed
from bubble_pop.flow.cabinet.attract import Attract
from bubble_pop.flow.cabinet.game_choice import GameChoice, timed
from bubble_pop.flow.cabinet.settings_and_coins import Machine
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.mode import ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, TheEnd, afresh
from bubble_pop.language.words import N_, _
from bubble_pop.rules import start
from bubble_pop.rules.field import ENDED, LOST
from bubble_pop.rules.modes.versus.ladder import LadderSetup
from bubble_pop.rules.modes.versus.line_up import recast
from bubble_pop.rules.modes.versus.setup import DRAW, FRIEND, SURVIVAL, WON, VersusSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.cabinet.high_scores import HighScores
from bubble_pop.scenes.cabinet.initials import Initials
from bubble_pop.scenes.cabinet.questions import Continue, StillThere
from bubble_pop.scenes.countdown import Countdown
from bubble_pop.scenes.match.title_cards import TitleCard
from bubble_pop.storage import records
from bubble_pop.storage.cabinet import Score
from bubble_pop.storage.profile import Run
from bubble_pop.view.widgets.basic import LastingButton

# Seconds.
TO_ANSWER, FOR_INITIALS, FOR_THE_ENDING = 10, 30, 15


class Credit:
    def __init__(self, flow: Flow, machine: Machine, attract: Attract) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self._machine, self._credits, self._attract = machine, machine.credits, attract
        self.choice = GameChoice(flow, machine)
        self.learned: set[str] = set()  # lessons; each credit may be a new player's

    def choose_mode(self) -> None:
        self.choice.mode(self.start)

    def start(self, setup: AnySetup, carried: int = 0) -> None:
        self._credits.count_play(setup.mode)
        self._play(setup, carried, setup.table[0])

    def choose_for_two(self, *before_versus: TitleCard) -> None:
        self.choice.for_two(self.start, partial(self.start_versus, *before_versus))

    def start_versus(self, *first: TitleCard) -> None:
        def go(setup: AnySetup) -> None:
            books = self._credits.books
            self._credits.count_play(setup.mode)
            stake = (books.carried, books.table) if books.challenged else (0, setup.table[0])
            self._play(setup, *stake, [*first, *MODES[setup.mode].opening(setup, "")])

        self.choice.cast(recast(VersusSetup(random_seed(), FRIEND, rule=SURVIVAL), {}), go)

    def challenge(self, game: ShownRun) -> None:
        """On the ladder it is Versus, and whoever wins goes on. Elsewhere the two may team up."""
        card = TitleCard(_("A challenger!"), ticks=70, needs_players=False)
        if MODES[game.run.match.setup.mode].winner_goes_on:
            self._credits.set(challenged=game.run.name, holder=self._stage.seats.lone_side or 0)
            game.scene.runner.end()
            begin = self.start_versus
        else:
            self.cut_short(game, "P1")
            begin = self.choose_for_two
        self._credits.set(run="")
        begin(card)

    def _climb_on(self, game: ShownRun) -> None:
        """After a challenge. A winning challenger takes over the rung, but not the score."""
        books, match = self._credits.books, game.run.match
        saved = self._stage.profile.saves.peek(books.challenged)
        if not (saved and MODES[saved.replay.setup.mode].winner_goes_on and match.setup.cast):
            self._finish(game, books.carried)
            return
        side = books.holder if match.outcome == DRAW else int(match.outcome != WON)
        if side != books.holder:
            self._enter(match.setup, Score(f"P{books.holder + 1}", books.carried, books.challenged))
        setup = afresh(recast(saved.replay.setup, {0: match.setup.cast[side]}))
        self._stage.seats.lone_side = side
        self._play(setup, books.carried if side == books.holder else 0, books.table)

    def _play(
        self, setup: AnySetup, carried: int, table: str, cards: Sequence[TitleCard] | None = None
    ) -> None:
        run = self._stage.profile.begin(start(setup))
        run.pin()
        challenged = self._credits.books.challenged if setup.people > 1 else ""
        # At once, for a power cut.
        self._credits.set(run=run.name, carried=carried, table=table, challenged=challenged)
        self._flow.show_run(run, MODES[setup.mode].opening(setup, "") if cards is None else cards)

    def table(self, setup: AnySetup) -> tuple[str, str]:
        """The key and the label of the top ten that this credit plays for."""
        if self._credits.books.challenged:
            return self._credits.books.table, LadderSetup.mode.title()
        first = records.setup_of(self._credits.books.table)
        return (first if first and first.mode == setup.mode else setup).table

    def score(self, game: ShownRun) -> int:
        """With the levels before it. An unranked game, such as a hinted one, adds nothing."""
        match = game.run.match
        return self._credits.books.carried + (match.field.score if match.ranked else 0)

    def cut_short(self, game: ShownRun, initials: str) -> None:
        """End a game whose player cannot enter initials. It keeps its place in the top ten."""
        game.scene.runner.end()
        self._enter(game.run.match.setup, Score(initials, self.score(game), game.run.name))

    def _enter(self, setup: AnySetup, entry: Score) -> None:
        table = self.table(setup)
        if self._credits.books.place(table[0], entry.score) is not None:
            self._credits.enter(*table, entry)

    def ask_if_still_there(self, game: ShownRun) -> None:
        def give_up() -> None:
            self.cut_short(game, "---")
            self._flow.go_home()

        question = timed(StillThere(self._stage), TO_ANSWER, give_up)
        question.on_back = self._stack.pop
        self._stack.scene.interrupt()
        self._stack.show(game.scene, question)

    def show_results(self, game: ShownRun) -> None:
        """After a win, the credit plays on: to the next level, or to a harder field."""
        match, setup, score = game.run.match, game.run.match.setup, self.score(game)
        by_hand, mode = self._stack.scene is not game.scene, MODES[setup.mode]
        sequel, label = mode.sequel(self._stage, setup, match.outcome), N_("OK")
        if isinstance(sequel, NextRun):
            label = sequel.label
            action = partial(self._play, sequel.setup, score, self.table(setup)[0], sequel.cards)
        elif self._credits.books.challenged and match.outcome != ENDED:
            label, action = N_("Back to the ladder"), partial(self._climb_on, game)
        elif isinstance(sequel, TheEnd):
            action = partial(self._finish, game, score, sequel)
        elif sequel.for_a_coin and match.outcome in (LOST, DRAW):
            action = partial(self._offer_to_continue, game, score, sequel)
        else:
            action = partial(self._finish, game, score)
        results = mode.results(self._stage, game.run, game.stakes, LastingButton(label, action), [])
        self._stack.show(game.scene, timed(results, TO_ANSWER))
        self._stack.guard(until_hands_off=not by_hand)

    def _offer_to_continue(self, game: ShownRun, score: int, again: AnotherTry) -> None:
        def pay() -> None:
            if self._machine.pay():
                self.start(again.make_setup(), score)
            else:
                self._stage.tell(_("Insert coin"))

        stop = partial(self._finish, game, score)
        self._stack.replace(timed(Continue(self._stage, pay, stop), TO_ANSWER, stop))
        self._stack.guard()

    def _finish(self, game: ShownRun, score: int, end: TheEnd | None = None) -> None:
        stack, match = self._stack, game.run.match
        place = self._credits.books.place(self.table(match.setup)[0], score, game.run.name)
        last = [] if place is None else [self._initials(game.run, score, place)]
        if end:
            ending = end.make_screen(score)
            ending.countdown = Countdown(FOR_THE_ENDING, ending.back)
            stack.show(*last, ending)
        elif last:
            stack.replace(*last)
        else:
            self._flow.go_home()
        stack.guard()

    def _initials(self, run: Run, score: int, place: int) -> Initials:
        key, label = self.table(run.match.setup)

        def enter() -> None:
            self._credits.enter(key, label, Score(initials.text, score, run.name))

        def done() -> None:
            enter()
            self.close()
            self._attract.show(HighScores(self._stage, key, self._credits.books.tables[key], place))
            self._stack.guard()

        initials = Initials(self._stage, score, place, on_done=done)
        enter()  # now, so that a power cut loses only the letters
        return timed(initials, FOR_INITIALS, done)

    def close(self) -> None:
        self._credits.set(in_play=False, run="", carried=0, table="", challenged="")
        self.learned.clear()
        self._stage.seats.lone_side = None
        self._attract.rewind()
