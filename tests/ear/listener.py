"""A player who has only the keys and the transcript. It never looks inside the game."""

import re

from bubble_pop.app import TICK, App
from bubble_pop.backend.input_events import KeyEvent
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.storage.profile import Profile
from tests.backend.recording import Recorder


class Voice:
    lost = speaking = closed = False

    def __init__(self):
        self.said = []  # the text, its language, and whether it cut in

    def say(self, *saying):
        self.said.append(saying)

    def close(self):
        self.closed = True


class Sitting:
    """The real loop with no pixels, on a made-up clock."""

    def __init__(self, data, kind=Laptop, size=(640, 480), **options):
        self.lines, self.voice, self.recorder = [], Voice(), Recorder()
        backend = self.recorder.backend()
        self.system, self.system.voice = backend.system, lambda: self.voice
        launch = Launch(size, {"by_ear": "on"} | options, transcribe=self.lines.append)
        self.flow = kind(backend, Profile(backend.disk, data), launch)
        self.stage, self._app, self._read = self.flow.stage, App(self.flow), 0
        self.flow.begin()

    def listen(self, ticks=2):
        """All that has been said since the last time."""
        for _ in range(ticks):
            self._app.update(TICK)
        said, self._read = self.lines[self._read :], len(self.lines)
        return " ".join(said)

    def until(self, pattern, said="", most=1500):
        for _ in range(most // 5):
            if re.search(pattern, said):
                return said
            said = f"{said} {self.listen(5)}".strip()
        raise AssertionError(f"{pattern!r} was not said, only {said!r}")

    def press(self, key):
        self.recorder.waiting += [KeyEvent(key, 0, down, frozenset()) for down in (True, False)]
        return self.listen()

    def play(self, setup):
        self.flow.play(setup, cards=[])
        return self.until("You hold")


def figure(pattern, said):
    return int(found[1]) if (found := re.search(pattern, said)) else 0


def where(said):
    return tuple(map(int, re.search(r"row (\d+), column (\d+)", said).groups()))


class Listener:
    TURN = r"You hold|No more shots|, \d+ of \d+\."  # its turn, a dead end, or a menu's control

    def __init__(self, sitting):
        self.press, self._until, self._listen = sitting.press, sitting.until, sitting.listen

    def pick(self, name, said):
        self._listen(70)  # as anyone does, who hears a screen out
        for _ in range(60):
            if re.search(rf"(^|[.!?…”] ){name}[:,][^.]*?\d+ of \d+\.", said):
                return self.press("return")
            said = self.press("down")
        raise AssertionError(f"no {name} was found")

    def landings(self):
        """From the left, where it leaves the aim."""
        while not (said := self.press("right")).startswith("Furthest"):
            pass
        found = [said]
        while not (said := self.press("left")).startswith("Furthest"):
            found.insert(0, said)
        return found

    def fire_at(self, steps):
        for _ in range(steps):
            self.press("right")
        return self._until(self.TURN, self.press("space"))

    @staticmethod
    def worth(landing, target):
        row, column = where(landing)
        pops, drops = figure(r"pops (\d+)", landing), figure(r"drops (\d+)", landing)
        aims = figure(r"frees (\d+)", landing) + figure(r"boss by (\d+)", landing)
        apart = abs(column - target[1]) if target else 0
        return (
            1000 * ((", wins" in landing) - ("crosses the line" in landing))
            + 20 * (aims + bool(pops))
            + pops
            + 2 * drops
            + 5 * figure(r"joins (\d+)", landing) * (not pops)
            - row
            - apart * (1 if pops else -0.2)
        )

    def play(self, said):
        """From a briefing until a menu, whose words it gives."""
        if "just this hand" in said:
            return self._solve()
        while "You hold" in said:
            if "swap for one" in said:
                self._until("You hold", self.press("down"))
            goal = re.search(r"(?:sits around|Fireflies:) (row \d+, column \d+)", self.press("g"))
            worth = [self.worth(one, goal and where(goal[1])) for one in self.landings()]
            said = self.fire_at(worth.index(max(worth)))
        return said

    def _solve(self):
        """It tries each pop, and takes back what leads nowhere. Failing that, it asks for hints."""
        if said := self._try_pops():
            return said
        said = "You hold"
        while "You hold" in said:
            if "Press again" in (said := self.press("h")):
                said = self.press("h")
            self._until(r"Hint\. ", said)
            said = self.fire_at(0)
        return said

    def _try_pops(self):
        for at, one in sorted(enumerate(self.landings()), key=lambda one: ", wins" not in one[1]):
            if "pops" in one:
                self.landings()
                said = self.fire_at(at)
                if (
                    said := self._try_pops()
                    if "You hold" in said
                    else said * ("No more" not in said)
                ):
                    return said
                self._until("You hold", self.press("down"))
        return ""

    def turn(self, said):
        """Through any story, to the first briefing."""
        while "You hold" not in (said := self._until(r"You hold|Story\..* of ", said)):
            said = self.pick("Next", said)
        return said
