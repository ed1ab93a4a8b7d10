"""The story: a few pictures before each chapter, and after the last."""

from typing import NamedTuple

from bubble_pop.language.words import N_

WIDTH, HEIGHT = 9, 6  # of a picture


class Actor(NamedTuple):
    sprite: str
    x: float
    y: float
    size: float
    flies: bool = False


class Page(NamedTuple):
    scenery: int
    words: str
    actors: tuple[Actor, ...]


def _on_land(scenery: int, pose: str, x: float, size: float = 1.3) -> tuple[Actor, ...]:
    return Actor(f"map{scenery}/island", x, 4.4, size * 1.05), Actor(pose, x, 4.5, size)


def _swarm(sprite: str, x: float, y: float, count: int = 5) -> tuple[Actor, ...]:
    spots = ((0, 0), (1.1, -0.7), (-1.0, -0.5), (0.5, 0.9), (-0.6, 0.8), (2, 0.3), (-1.9, 0.4))
    return tuple(Actor(sprite, x + dx, y + dy, 0.85, True) for dx, dy in spots[:count])


def _farewell(scenery: int, rival: str, words: str) -> Page:
    pair = _on_land(scenery, "mascot/cheer0", 1.9) + _on_land(scenery, f"{rival}/slump", 7.1)
    return Page(scenery, words, pair + _swarm("goal/firefly0", 4.5, 1.7))


def _arrival(scenery: int, rival: str, words: str) -> Page:
    far = Actor(f"map{scenery}/sight0", 4.6, 2, 1), *_swarm("special/creature", 5.2, 4.9, 2)
    pair = _on_land(scenery, "mascot/look6", 1.7) + _on_land(scenery, f"{rival}/cheer0", 7.5, 1.15)
    return Page(scenery, words, far + pair)


ACTS = (
    (
        Page(
            6,
            N_("Every night, the fireflies lit the islands, and Lottie danced with them."),
            _on_land(6, "mascot/cheer0", 4.5)
            + _swarm("goal/firefly0", 1.7, 2)
            + _swarm("goal/firefly0", 7.3, 2.4),
        ),
        Page(
            5,
            N_("Then King Gulp wanted all that light for his lure. He shut them up in bubbles."),
            (Actor("gulp/cheer0", 6.2, 5.5, 2.2, True), *_swarm("special/creature", 2.2, 2.8, 7)),
        ),
        _arrival(1, "dawdle", N_("At first light, Lottie set out to pop every last one.")),
    ),
    (
        _farewell(1, "dawdle", N_("“I only said yes so that he would let me sleep,” said Dawdle.")),
        _arrival(2, "skip", N_("The trail led up to the gardens, where something kept hopping.")),
    ),
    (
        _farewell(2, "skip", N_("Skip sat still for once, and pointed to the setting sun.")),
        _arrival(3, "pinch", N_("There Pinch was knocking fireflies into pockets, one by one.")),
    ),
    (
        _farewell(3, "pinch", N_("Pinch tipped his hat. “Good game. Go north, and wrap up warm.”")),
        _arrival(4, "tuck", N_("In the snow, old Tuck had walled the fireflies in with stones.")),
    ),
    (
        _farewell(
            4, "tuck", N_("“He said they were cold,” Tuck sighed. “I should have asked them.”")
        ),
        _arrival(5, "prickle", N_("The last gate was a volcano, with a very prickly guard.")),
    ),
    (
        _farewell(5, "prickle", N_("Prickle let out a long breath, and it blew the smoke away.")),
        _arrival(6, "gulp", N_("And there, above the clouds, the king sat in his stolen glow.")),
    ),
    (
        _farewell(6, "gulp", N_("“Don't go,” whispered the king. “I am afraid of the dark.”")),
        Page(
            6,
            N_("So the fireflies take turns to sit with him. He only had to ask."),
            _on_land(6, "mascot/cheer1", 2.6)
            + _on_land(6, "gulp/cheer1", 6.4)
            + _swarm("goal/firefly0", 4.5, 1.1, 7),
        ),
    ),
)
