"""A new file needs only its types, as docs/developers/files.md says."""

import json
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import pytest

from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, Keyword, MayOmit, Verbatim
from bubble_pop.storage.json_reading import BadFile, dump, parse


class Bed(NamedTuple):
    label: str
    note: Verbatim


@dataclass(frozen=True)
class Garden:
    plants: Annotated[frozenset[Keyword], AtMost(2)] = frozenset()
    rows: MayOmit[Annotated[int, (1, 3, 5)]] = 3
    beds: dict[str, Bed] = field(default_factory=dict)


FILE = DataFile("garden.json", Garden)


def read(**keys):
    return FILE.from_document(parse(json.dumps({"format": 1} | keys)))


def test_each_field_is_read_by_its_type_and_written_in_its_order():
    garden = read(beds={"North": {"note": " A ", "label": " B "}}, rows="5", plants=[" Yew", "ASH"])
    assert garden == Garden(frozenset({"ash", "yew"}), 5, {"north": Bed("B", " A ")})
    assert dump(FILE.to_document(garden)) == (
        '{\n "format": 1,\n "plants": ["ash", "yew"],\n "rows": 5,\n'
        ' "beds": {"north": {"label": "B", "note": " A "}}\n}\n'
    )


def test_only_a_table_or_a_marked_field_may_be_left_out():
    assert read(plants=[]) == read(plants=[], rows=None, beds=None) == Garden()
    with pytest.raises(BadFile, match=r"^plants is missing$"):
        read()


def test_a_field_that_may_be_left_out_keeps_its_limit():
    with pytest.raises(BadFile, match=r"^rows must be one of 1, 3, 5, not 2$"):
        read(plants=[], rows=2)
