"""Importing a name when it is first used, so that a launch loads only what it shows.

    with lazy.imports():
        from bubble_pop.scenes.menus.help import Help
        from bubble_pop.storage import expeditions

To mypy, the rules for imports and the builds, those are imports like any other. As the game runs,
each name is a stand-in, which can be called, asked for an attribute, given to `isinstance` or named
in an annotation. A constant is reached through its module. `tests/test_lazy.py` checks every use.
"""

import builtins
import sys
import threading
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, TypeVar

T = TypeVar("T")

_import = builtins.__import__
_one_block = threading.Lock()
_unwarmed: deque["StandIn"] = deque()


class StandIn:
    __slots__ = ("_found", "_module", "_name")

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name, self._found = module, name, None

    def _real(self) -> Any:
        if self._found is None:
            self._found = getattr(_import(self._module, fromlist=[self._name]), self._name)
        return self._found

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self._real()(*args, **keywords)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # `typing` looks for these in whatever an annotation names
            raise AttributeError(name)
        return getattr(self._real(), name)

    def __instancecheck__(self, value: object) -> bool:
        """Nothing is of a class that has yet to be made."""
        return self._module in sys.modules and isinstance(value, self._real())


@contextmanager
def imports(warmed: bool = True) -> Iterator[None]:
    """What few players use is not `warmed`, which would cost them all its memory."""
    thread = threading.get_ident()

    def put_off(
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if not (fromlist and name.startswith("bubble_pop") and threading.get_ident() == thread):
            return _import(name, globals, locals, fromlist, level)
        stand_ins = {each: StandIn(name, each) for each in fromlist}
        _unwarmed.extend(stand_ins.values() if warmed else ())
        return SimpleNamespace(**stand_ins)

    with _one_block:
        usual, builtins.__import__ = builtins.__import__, put_off
        try:
            yield
        finally:
            builtins.__import__ = usual


def warm_up() -> Iterator[None]:
    """Imports what has been put off, a name a step."""
    while _unwarmed:
        _unwarmed.popleft()._real()
        yield


class Table(Mapping[str, T]):
    """Of names that are put off. Looking one up gives the real thing."""

    def __init__(self, rows: dict[str, T]) -> None:
        self.rows = rows

    def __getitem__(self, key: str) -> T:
        row = self.rows[key]
        return row._real() if isinstance(row, StandIn) else row

    def __contains__(self, key: object) -> bool:
        return key in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)
