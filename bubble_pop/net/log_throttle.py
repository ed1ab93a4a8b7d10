"""A bound on how fast a log grows, since strangers cause most of its lines."""

import logging
import time
from collections import Counter
from collections.abc import Callable

from bubble_pop.net.limits import LOG_LINES, Allowance


class Throttle(logging.Filter):
    """Each place that logs has its own allowance, so a flood of one kind hides no other."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._clock = clock
        self._allowances: dict[tuple[str, int], Allowance] = {}
        self._left_out: Counter[tuple[str, int]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        kind, now = (record.pathname, record.lineno), self._clock()
        allowance = self._allowances.setdefault(kind, Allowance(*LOG_LINES, now))
        if allowance.left(now) < 1:
            self._left_out[kind] += 1
            return False
        allowance.spend(now)
        if count := self._left_out.pop(kind, 0):
            record.msg = f"{record.msg} ({count} more like this were left out)"
        return True
