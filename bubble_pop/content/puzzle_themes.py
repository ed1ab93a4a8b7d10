"""What each theme of the puzzle bank is called. `bot/puzzle_ideas.py` says what each one means."""

from bubble_pop.language.words import N_

THEMES = {
    "bank": N_("Bank shot"),
    "anchor": N_("Cut the anchor"),
    "gap": N_("Through the gap"),
    "bridge": N_("Bridge"),
    "dig": N_("Dig it out"),
    "setup": N_("Set-up shot"),
    "bomb": N_("Bomb"),
    "lightning": N_("Lightning"),
    "star": N_("Star"),
    "rainbow": N_("Rainbow"),
}
