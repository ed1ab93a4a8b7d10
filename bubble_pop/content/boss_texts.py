"""What each boss says, and what is said of it."""

from typing import NamedTuple

from bubble_pop.language.words import N_


class BossWords(NamedTuple):
    threats: tuple[str, ...]  # in each phase, of its marked attack
    rages: tuple[str, ...]  # its own, as each later phase begins
    beaten: str  # a heading
    last: str  # its own, as it goes down


BOSSES = {
    "dawdle": BossWords(
        (N_("Dawdle will slime those spots!"), N_("Dawdle will leave a trail there!")),
        (N_("Now I am awake, and I am grumpy."),),
        N_("Dawdle dozes off!"),
        N_("Five more minutes…"),
    ),
    "skip": BossWords(
        (N_("Skip will hop over there!"), N_("Skip will splash those spots!")),
        (N_("No more hopping. Time to splash!"),),
        N_("Skip is out of hops!"),
        N_("Who put that ceiling there?"),
    ),
    "pinch": BossWords(
        (N_("Hit Pinch now, or the ceiling drops!"),) * 2,
        (N_("Enough games. Claws out!"),),
        N_("Pinch is pocketed!"),
        N_("I meant to do that."),
    ),
    "tuck": BossWords(
        (N_("Tuck will turn those to stone!"), N_("Hit Tuck now, or the ceiling drops!")),
        (N_("You cracked my shell! Mind the rocks."),),
        N_("Tuck is toppled!"),
        N_("Would somebody turn me over?"),
    ),
    "prickle": BossWords(
        (N_("Prickle will shoot quills there!"), N_("Prickle will swell up to there!")),
        (N_("That does it. I am puffing up!"),),
        N_("Prickle is deflated!"),
        N_("Has anyone got a pump?"),
    ),
    "inka": BossWords(
        (N_("Inka will muddle those colors!"), N_("Inka will reach down there!")),
        (N_("Lesson two: never trust a color."),),
        N_("Inka is outwitted!"),
        N_("I seem to have blotted my notes."),
    ),
    "gulp": BossWords(
        (
            N_("The king will eat those, and heal!"),
            N_("The king will sink his fangs there!"),
            N_("Hit the king now, or the ceiling drops!"),
        ),
        (N_("That was the starter. Now the feast!"), N_("Kneel, or I bring the sky down!")),
        N_("The king is dethroned!"),
        N_("My lights! My lovely… hic!"),
    ),
}
