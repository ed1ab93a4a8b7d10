"""Why a visit to a room has ended. The keys go on the wire, and never change."""

from bubble_pop.language.words import N_, _

REASONS = {
    # The server's.
    "version": N_("The server has another version of the game."),
    "update": N_("That room needs a newer version of the game."),
    "malformed": N_("The server could not understand this game."),
    "too fast": N_("This game sent the server too much, too fast."),
    "silent": N_("The server heard nothing from this game for too long."),
    "busy": N_("The server is full. Try again later."),
    "crowd": N_("Too many games are connected from your address."),
    "no room": N_("There is no such room on that server."),
    "guessing": N_("Too many unknown rooms were tried. Wait a minute."),
    "full": N_("That room is full."),
    "removed": N_("The host has removed you from the room."),
    "replaced": N_("Your seat was taken back from another window."),
    "idle": N_("The room has closed, because nobody was playing."),
    "closing": N_("The server has closed."),
    "host left": N_("The host has left."),
    "fault": N_("The server had a fault, and has closed the room."),
    # The game's own.
    "unreachable": N_("Nobody answers at that address."),
    "unknown host": N_("That server's name cannot be found."),
    "certificate": N_("That server's certificate cannot be trusted."),
    "insecure": N_("This page is secure, so it can only reach a server that begins with wss://."),
    "stranger": N_("That address is not a Bubble Pop server."),
    "no co-op": N_("That server is too old for co-op."),
    "gone": N_("The server has gone."),
    "closed": N_("The room closed while you were away."),
    "nonsense": N_("The server sent something that makes no sense."),
}


class Parting(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail  # the detail is English, and for logs

    def __str__(self) -> str:
        if self.reason in REASONS:
            return _(REASONS[self.reason])
        return _("The server says: {words}", words=self.detail or self.reason)
