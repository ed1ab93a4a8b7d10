"""Handing the memory of freed pictures back to the system, which glibc is slow to do."""

import ctypes
import gc
import sys
from contextlib import suppress

from bubble_pop.backend.pygame import main_thread

MIB = 1 << 20
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)


def economise() -> None:
    """One heap for all threads, with large pictures kept out of it so that they leave no holes."""
    for setting in ((M_ARENA_MAX, 1), (M_MMAP_THRESHOLD, MIB // 8), (M_TRIM_THRESHOLD, 2 * MIB)):
        _ask_glibc("mallopt", *setting)


def collect() -> None:
    gc.collect()  # a match's screen and its parts hold each other
    main_thread.free_unused()


def give_back() -> None:
    """What has been collected. Without this each resize grows the process."""
    _ask_glibc("malloc_trim", 0)
