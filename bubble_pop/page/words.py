"""What the page says where Python cannot. The site's build puts them in it, in every language."""

from bubble_pop.language.words import N_

WORDS = {
    "loading": N_("Loading…"),
    "old": N_("This browser is too old for Bubble Pop. Update it, or try another."),
    "download": N_("Part of the game could not be downloaded. Check your connection."),
    "crash": N_("The game has crashed. Your run was saved up to its last shot."),
    "by ear": N_("Play by ear (F8)"),
    "again": N_("Try again"),
}
