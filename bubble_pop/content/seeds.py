"""Random seeds that can be read aloud."""

import random

ADJECTIVES = (
    *("amber", "bouncy", "brave", "breezy", "calm", "cheeky", "cosmic", "cozy", "dizzy", "dreamy"),
    *(
        "fizzy",
        "fluffy",
        "frosty",
        "gentle",
        "giddy",
        "glossy",
        "golden",
        "happy",
        "jolly",
        "lucky",
    ),
    *("mellow", "merry", "minty", "misty", "nimble", "peppy", "rosy", "shiny", "sleepy", "sunny"),
)
NOUNS = (
    *("acorn", "badger", "berry", "cloud", "comet", "coral", "daisy", "dolphin", "gecko", "kite"),
    *("koala", "lagoon", "lemon", "llama", "mango", "maple", "marble", "meadow", "melon", "otter"),
    *("panda", "peach", "pebble", "puffin", "river", "robin", "tulip", "turtle", "waffle", "wave"),
)


def random_seed() -> str:
    return f"{random.choice(ADJECTIVES)}-{random.choice(NOUNS)}-{random.randint(10, 99)}"


def random_name() -> str:
    """For a player who has typed none."""
    return f"{random.choice(ADJECTIVES)} {random.choice(NOUNS)}".title()
