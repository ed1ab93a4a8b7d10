"""Only the loop's thread may free a texture or a controller, but Python collects on any thread.

So each is held here too, where no collection can take it, until nothing else refers to it.
"""

import sys
from typing import TypeVar

T = TypeVar("T")
SWEEP_EVERY = 100  # things kept
_ONLY_HERE = max(map(sys.getrefcount, [object()]))  # what counting itself adds differs by Python

_kept: list[object] = []
_in_use = 0  # at the last sweep


def keep(thing: T) -> T:
    if len(_kept) >= _in_use + SWEEP_EVERY:
        free_unused()
    _kept.append(thing)
    return thing


def free_unused() -> None:
    global _in_use
    counts = [*map(sys.getrefcount, _kept)]
    _kept[:] = [thing for thing, count in zip(_kept, counts, strict=True) if count > _ONLY_HERE]
    _in_use = len(_kept)
