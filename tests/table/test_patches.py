from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from loup_garou.table.patches import edited, edits_between

LEAVES = st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from(["", "{", "é"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("ab0"), inner), max_leaves=8
)


@given(st.lists(VALUES, min_size=2, max_size=4))
def test_a_chain_of_edits_leads_to_the_last_value(values):
    texts = [json.encode(value) for value in values]
    edits = [edit for old, new in pairwise(texts) for edit in edits_between(old, new)]
    assert json.encode(json.decode(edited(texts[0], edits)), order="sorted") == json.encode(values[-1], order="sorted")


def test_only_what_changed_is_kept():
    edits = edits_between(b'{"a":[1,{"b":2}],"c":3}', b'{"a":[1,{"b":5},6],"c":3}')
    assert json.encode(edits) == b'[[["a",1,"b"],5],[["a",2],6]]'
