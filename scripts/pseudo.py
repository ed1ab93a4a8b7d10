"""A made-up language: every marked message, a third longer and without a Latin letter."""

import gettext
import re
import string

from babel.messages.extract import extract_from_dir

from bubble_pop import words
from bubble_pop.storage import campaign, route

MARKS = {"_": None, "N_": None, "ngettext": (1, 2), "fail": None}
CYRILLIC = "авсдефгнижклмпорзяьтцвшхуэ"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())


def messages() -> set[str]:
    """What a translator would be given."""
    found = {campaign.level(number).name for number in route.NUMBERS}
    for _, _, message, _, _ in extract_from_dir(
        words.__file__.removesuffix("words.py"), keywords=MARKS
    ):
        found |= {message} if isinstance(message, str) else set(filter(None, message))
    return found


class Pseudo(gettext.NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self._known = messages()

    def gettext(self, message: str) -> str:
        if message not in self._known:
            return message
        parts = re.split(r"(\{\w+\})", message)
        parts[::2] = [part.translate(LETTERS) for part in parts[::2]]
        return "".join(parts) + "ю" * (len("".join(parts[::2])) // 3)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)
