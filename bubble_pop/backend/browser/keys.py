"""A browser's names for keys, turned into SDL's, so that bindings mean the same everywhere."""

import string

# In the order of their USB usage codes, from 4.
CODES = (
    *(f"Key{letter}" for letter in string.ascii_uppercase),
    *(f"Digit{digit}" for digit in "1234567890"),
    *("Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft"),
    *("BracketRight", "Backslash", "IntlHash", "Semicolon", "Quote", "Backquote", "Comma"),
    *("Period", "Slash"),
)
PLACES = {code: place for place, code in enumerate(CODES, 4)} | {"IntlBackslash": 100}
NAMES = {
    **{f"Arrow{way}": way.lower() for way in ("Left", "Right", "Up", "Down")},
    **{f"Numpad{digit}": f"[{digit}]" for digit in string.digits},
    **{"Enter": "return", "NumpadEnter": "enter", "Space": "space", "CapsLock": "caps lock"},
    **{"PageUp": "page up", "PageDown": "page down"},
    **{
        f"{key}{side}": f"{side.lower()} {name}"
        for key, name in (("Shift", "shift"), ("Control", "ctrl"), ("Alt", "alt"), ("Meta", "meta"))
        for side in ("Left", "Right")
    },
}


def name(code: str, key: str) -> str:
    """`code` is the key's place, and `key` what it means in this layout."""
    if known := NAMES.get(code) or NAMES.get(key):
        return known
    return key.lower() if key.isascii() and key not in ("Dead", "Unidentified", "Process") else ""
