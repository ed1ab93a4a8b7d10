"""A made-up language: every marked message, a third longer and without a Latin letter."""

import gettext
import re
import string

from translations import template

CYRILLIC = "авсдефгнижклмпорзяьтцвшхуэ"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())


def messages() -> set[str]:
    ids = (message.id for message in template() if message.id)
    return {text for key in ids for text in ([key] if isinstance(key, str) else key)}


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
