"""A `Frozen` behaves as a frozen dataclass does."""

import copy
import dataclasses
import pickle

import pytest

from bubble_pop.frozen import Frozen


class Spot(Frozen):
    x: int
    y: int = 0


class Other(Spot):
    pass


class Marked(Spot):
    marks: list[str] = dataclasses.field(default_factory=list, repr=False)


def test_it_is_known_by_its_class_and_its_values():
    assert Spot(1) == Spot(1, 0) == Spot(y=0, x=1)
    assert Spot(1) not in (Spot(1, 2), Other(1), (1, 0))
    assert len({Spot(1), Spot(1, 0), Spot(2), Other(1)}) == 3
    assert repr(Marked(1, 2, ["a"])) == "Marked(x=1, y=2)"
    assert Marked(1).marks == [] and Marked(1).marks is not Marked(1).marks


def test_it_can_be_copied_and_taken_apart():
    spot = Marked(1, 2, ["a"])
    assert dataclasses.replace(spot, y=3) == Marked(1, 3, ["a"])
    assert copy.deepcopy(spot) == pickle.loads(pickle.dumps(spot)) == spot
    assert dataclasses.astuple(spot) == (1, 2, ["a"])
    assert Marked.__match_args__ == ("x", "y", "marks")


def test_a_field_that_is_only_named_takes_no_position():
    class Noted(Spot):
        note: str = dataclasses.field(default="", kw_only=True)
        z: int = 0

    assert Noted(1, 2, 3, note="a") == Noted(x=1, y=2, z=3, note="a")
    with pytest.raises(TypeError):
        Noted(1, 2, 3, "a")


def test_it_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Spot(1).x = 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        del Spot(1).x


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), ((1, 2, 3), {}), ((1,), {"z": 1}), ((1,), {"x": 1})]
)
def test_wrong_arguments_are_refused(values, named):
    with pytest.raises(TypeError):
        Spot(*values, **named)
