"""SHA-256, from Python's own module if it has one, as `random` takes its hash.

`hashlib` would load OpenSSL, which costs a launch 4 ms and 4 MiB.
"""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Any


def _lean_module() -> Any:
    with suppress(ImportError):
        return import_module("_sha2" if sys.version_info >= (3, 12) else "_sha256")
    import hashlib

    return hashlib


_sha256 = _lean_module().sha256


def digest(text: str) -> bytes:
    found: bytes = _sha256(text.encode()).digest()
    return found
