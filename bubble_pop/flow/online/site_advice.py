"""What a room with no site says, to whoever could give it one."""

from bubble_pop.content import assets
from bubble_pop.language.words import _

BUILD = "python3 start.py web"


# Each command begins a line, so that it is never broken across two.
def for_a_server() -> str:
    return _("For phones to join, start the server with: {option}", option="\n--site build/web")


def for_a_hosted_game(is_cabinet: bool) -> str:
    if assets.is_checkout() or is_cabinet:
        command = BUILD if assets.is_checkout() else "sudo cabinet/setup --site"
        return _("For phones to join, run this and host again: {command}", command="\n" + command)
    return _(
        "For phones to join, play from the game's source, after: {command}", command="\n" + BUILD
    )
