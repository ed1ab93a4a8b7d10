"""Messages that are well formed but senseless, and ones that are neither."""

import json

import msgspec
from hypothesis import strategies as st
from msgspec import inspect

from bubble_pop.net import messages
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.versus.setup import FRIEND, VersusSetup
from bubble_pop.storage import coop_levels

SETUPS = [
    VersusSetup("a", FRIEND),
    VersusSetup("a", players=4, chains=True),
    VersusSetup("a", rules=1),
    coop_levels.level(10),
    CoopEndlessSetup("a", players=4, friends=1),
]


def values(kind):
    match kind:
        case inspect.UnionType():
            return st.one_of([values(one) for one in kind.types])
        case inspect.StructType():
            tag = {"type": st.just(kind.tag)} if kind.tag else {}
            return st.fixed_dictionaries(tag | {one.name: values(one.type) for one in kind.fields})
        case inspect.DataclassType():
            fitting = [setup for setup in SETUPS if isinstance(setup, kind.cls)]
            return st.sampled_from([msgspec.to_builtins(setup) for setup in fitting])
        case inspect.IntType() | inspect.FloatType():
            low, high = int(kind.ge or 0), int(kind.le or (kind.lt or 10**20) - 1)
            return st.integers(low, min(high, 4)) | st.integers(low, high)
        case inspect.StrType() if "|" in (kind.pattern or ""):
            return st.sampled_from(kind.pattern[3:-3].split("|"))
        case inspect.StrType():
            return st.just("0" * 32) if kind.pattern else st.text(min_size=1, max_size=8)
        case inspect.TupleType():
            return st.tuples(*map(values, kind.item_types))
        case inspect.VarTupleType():
            return st.lists(values(kind.item_type), max_size=4)
        case inspect.DictType():
            return st.dictionaries(values(kind.key_type), values(kind.value_type), max_size=3)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
    return st.none() if isinstance(kind, inspect.NoneType) else st.booleans()


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@st.composite
def spoiled(draw, whole):
    message = draw(whole)
    return json.dumps(message | {draw(st.sampled_from([*message])): draw(junk)})


def texts(union):
    whole = values(inspect.type_info(union))
    return st.one_of(*[whole.map(json.dumps)] * 4, spoiled(whole))


from_client, from_server = texts(messages.FromClient), texts(messages.FromServer)
anything = junk.map(json.dumps) | st.binary(max_size=20) | st.text(max_size=20)
