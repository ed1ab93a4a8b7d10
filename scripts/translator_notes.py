"""What a translator cannot tell from a message alone. `translations.py` puts it beside each."""

FILES = {
    "rules/awards.py": "An award's name, which may be freely reinvented, or how it is earned.",
    "net/messages.py": "A set phrase that one player says to the others.",
    "content/campaign_route.py": "The name of a chapter of the campaign.",
    "storage/json_reading.py": "Part of an error about a file. "
    "{place} is a key in it, or “the file”.",
    "storage/level_file.py": "Part of an error about a level file, whose keywords stay English.",
    "view/characters.py": "A character's name, its way of playing, or a line that it says. "
    "Lottie is an "
    "axolotl (she), Dawdle a snail, Skip a frog, Pinch a crab, Prickle a pufferfish, Tuck an old "
    "turtle, Inka an octopus (she), and King Gulp an anglerfish, the villain. The rest are he.",
    "view/campaign/story.py": "A page of the story, as in a picture book.",
    "view/hud/star_meter.py": "What earns a level's stars, and the shots fired or left. Short. "
    "“within {count} shots” follows a picture of the stars.",
    "scenes/prompts.py": "One short line of help. A gap is the name of a key.",
    "view/field/sprites.py": "Flashes over the field.",
}

_MESSAGES = {
    "The name of a key.": ("Left", "Right", "Up", "Down", "Space", "Return", "Enter"),
    "A direction of the stick, or a cabinet's button. Very short.": (
        *("left", "right", "up", "down", "fire", "start", "coin"),
    ),
    "A verb, on a button.": (
        *("Host", "Join", "Watch", "Share", "Play", "Edit", "Duplicate", "Test", "Mirror"),
        *("Remap", "Stop", "Aim", "Step", "Leave", "Swap"),
    ),
    "A tiny label beside the launcher: about 5 letters.": ("NEXT", "UNDO", "Auto", "Target"),
    "A tiny label under a count beside the launcher.": ("shots left", "Next row"),
    "The label of a count on a small plaque: about 9 letters.": (
        *("To clear", "To free", "In hand", "Rows", "Stage", "Health", "Score", "Total"),
    ),
    "How a run ended.": ("Unfinished", "Cleared", "Lost", "Ended", "Won", "Draw"),
    "Of bubbles: popped by matching colours, or cut loose so that they fell.": (
        *("Matched", "Dropped", "Matched {count}", "Dropped {count}"),
    ),
    "A seed is the text from which a field is generated.": (
        *("Seed: {seed}", "Same seed", "Copy seed", "Run seed", "Random seed"),
    ),
    "As in golf: the number of shots for three stars.": ("Par {par}", "par {par}"),
    "Something for Lottie to wear.": ("Bow", "Straw hat", "Pirate hat", "Wizard hat", "Crown"),
    "A style of launcher.": ("Coral", "Rocket", "Royal"),
    "The name of a theme.": ("Aero", "Candy"),
    "Chain reactions, in which dropped bubbles rise again.": ("Chains", "Chain"),
    "An arcade dial that is turned to aim.": ("Spinner speed", "Reverse spinner"),
    "The challenge of the day, which is the same for everyone.": ("Daily", "Daily {date}"),
    "How much of the aiming line is shown.": ("Guide", "Full", "One rebound"),
    "How the arrow keys aim.": ("By mode", "3° steps", "Sweep"),
    "How fast menus move on, with one switch.": ("Slow", "Medium", "Fast"),
    "The mode in which seven rivals are faced in turn.": ("Ladder",),
    "The button that goes to the title screen.": ("Home",),
    "The owner of an arcade machine, and their menu.": ("Operator",),
    "Whether the machine makes sound while it waits for a player.": ("Attract sound",),
    "Whether the keys that quit the game work.": ("Quit keys",),
    "Cabinets playing each other across a network.": ("Linked play",),
    "A button that puts a saved special bubble into the launcher.": ("Load",),
    "The language that the computer is set to.": ("System",),
    "Accessibility options.": ("Assists",),
    "Playing with a single button, for players who can press only one.": ("One switch",),
    "Marks a run that was slowed or relaxed.": ("Assisted",),
    "Marks the player who runs the room.": ("Hosting",),
    "Marks a player whose connection is down.": ("Away",),
    "Marks a spectator.": ("Watching",),
    "A button: play against this rival.": ("Face {name}",),
    "A button: have the computer check that the level can be won.": ("Prove it",),
    "Who has a seat in Versus: a human, or no one.": ("Person", "Nobody"),
    "How strong the computer players are.": ("Skill",),
    "This player has lost the round.": ("Out!",),
    "The boss's attack has been prevented.": ("Foiled!",),
    "The goal of emptying the field.": ("Clear",),
    "The controller's vibration.": ("Rumble",),
    "No teams, no handicap, or no computers.": ("None",),
    "The order in which a level gives its bubbles.": ("the deal",),
    "Seconds that are left to choose.": ("Time {seconds}",),
    "How many runs were won.": ("Clears",),
    "Said by a screen reader: what is in a cell, or in the launcher.": (
        *("Empty", "Stone", "Bomb", "Star", "Lightning", "Rainbow", "Firefly", "Color {number}"),
    ),
    "Said by a screen reader, of a bubble that hangs from nothing.": ("Floating",),
    "Said by a screen reader: one of a player's three initials.": ("Letter {number}",),
    "Said by a screen reader: how many shots in a row have popped.": ("Combo ×{count}",),
    "A place in the top ten.": ("No. {place}",),
}
MESSAGES = {message: note for note, messages in _MESSAGES.items() for message in messages}
