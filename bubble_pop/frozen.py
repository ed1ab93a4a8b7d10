"""A frozen dataclass that is quick to define.

`@dataclass(frozen=True)` compiles six methods for each class, which for those that a launch needs
would be a tenth of its time. These share one set. Each value takes longer to make, so a class whose
values are made by the thousand is better as a plain dataclass.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, dataclass_transform


def _default(each: Field[Any]) -> Any:
    if each.default is not MISSING:
        return each.default
    if each.default_factory is MISSING:
        raise TypeError(f"{each.name} is missing")
    return each.default_factory()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    __match_args__: ClassVar[tuple[str, ...]]  # the fields that may be given by position
    _fields: ClassVar[tuple[Field[Any], ...]]  # those, and then the others
    _values: ClassVar[Callable[[Any], object]]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__  # or one is worked out, slowly
        made: Any = dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(cls)
        cls._fields = tuple(sorted(fields(made), key=lambda each: each.kw_only is True))
        cls._values = attrgetter(*(each.name for each in cls._fields))

    def __init__(self, *values: Any, **named: Any) -> None:
        for each, value in zip(self._fields, values, strict=False):
            object.__setattr__(self, each.name, value)
        for each in self._fields[len(values) :]:
            value = named.pop(each.name) if each.name in named else _default(each)
            object.__setattr__(self, each.name, value)
        if named or len(values) > len(self.__match_args__):
            raise TypeError(f"{type(self).__name__} was given too much")

    def __eq__(self, other: object) -> bool:
        values = type(self)._values
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(type(self)._values(self))

    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in self._fields if each.repr)
        return f"{type(self).__name__}({', '.join(shown)})"

    def _refuse(self, name: str, value: object = None) -> NoReturn:
        raise FrozenInstanceError(f"cannot change {name!r}")

    __setattr__ = __delattr__ = _refuse
