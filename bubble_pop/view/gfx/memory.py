"""Handing the memory of freed pictures back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress


def give_back() -> None:
    """glibc keeps the holes that they leave, so without this each resize grows the process."""
    gc.collect()  # a match's screen and its parts hold each other
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
