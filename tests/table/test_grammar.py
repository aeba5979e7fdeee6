import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from loup_garou.table.completion import completions

from ..playing import LIBRARY, play, refusal, summary


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("hp +2", "  HP   +  2 "),
        ("hp +2", "hp+2"),
        ("hp -2", "hp −2"),
        ("gold -5", "gold - 5"),
        ("mp -1", "mp- 1"),
        ("hp -3", "hp – 3"),
        ("skill-points +1", "skill-points+1"),
        ("gold 1200", "GP = 1,200"),
        ("learn young-recruit", "Learn\tYOUNG   recruit"),
        ("learn shock", "learn Spell: Shock"),
        ("form wolf", "form Werewolf"),
        ("skill-points 3", "skill points 3"),
        ("squares 3 5 8", "squares 3,5, 8"),
        ("take Épée d'or slot=armor", 'take "E\u0301pe\u0301e d\'or" SLOT = Armour'),
        ("take Ring strength=-1", "take Ring strength= - 1"),
        ("fight Cave Bear hp=9 strength=2 no-magic", "fight Cave  Bear, HP=9, strength = 2, no magic"),
        ("fight Cave Bear hp=9 strength=2", "fight hp=9 strength=2 Cave Bear"),
    ],
)
def test_what_people_type_means_the_clean_form(table, clean, typed):
    play(table, clean)
    expected = table.state
    play(table, f"undo; {typed}")
    assert table.state == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hp", "amount must be given"),
        ("hp lots", 'whole number, not "lots"'),
        ("hp 1.5", "whole number"),
        ("hp 21", "between 0 and 20"),
        ("gold -21", "has 20"),
        ("fight Frog hp=9", "Strength must be given. Use: fight"),
        ("fight Frog strength=2 hp=", "Hit Points must be given"),
        ("fight Frog hp=10000 strength=2", "from 1 to 9,999"),
        ("fight Frog hp=9 hp=8 strength=2", "given twice"),
        ("fight Frog hp=9 strenght=2", "Did you mean strength?"),
        ("fight Frog hp=9 strength=2 loot 5", '"loot 5" is not understood'),
        ("fight Troll hp=1 200 strength=2", '"200" is not understood'),
        ("take Potion hp 4", "Did you mean hp=4?"),
        ("take Hat slot=head", "must be helm, amulet"),
        ("take " + "x" * 81, "80 characters"),
        ("note " + "x" * 1001, "1,000 characters"),
        ("note " + "x" * 1_000_000, "2,000 characters"),
        ("panel " + "9" * 1900, "whole number"),
        ("atack", "Did you mean attack?"),
        ("attack now", '"now" is not understood'),
        ("learn flying", 'no "flying"'),
        ("note \x1b[2J", "not text"),
        ("7", "Nothing is waiting"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_refused_with_its_cause(table, line, cause):
    assert cause in refusal(table, line)


def test_quotes_and_dashes_keep_text_whole(table):
    assert play(table, 'take "Ring of Strength 2"; note - buy rope') == "Took Ring of Strength 2.\nNoted: - buy rope"


def test_a_name_from_a_form_is_never_parsed(table):
    name = "Rod of hp=9 equipped'); DROP TABLE steps; {0} %s"
    assert table.do(table.verbs["take"](name=name)).ok
    assert (summary(table)["bag"], table.state.bag[0].hp) == ([name], 0)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("att", ["attack"]),
        ("learn ice", ["ice armor", "ice storm"]),
        ("learn ice a", ["ice armor"]),
        ("use ro", ["Rope"]),
        ("fight Frog hp=3 lo", ["loot="]),
        ("take Hat slot=h", ["helm"]),
    ],
)
def test_completion(table, typed, offered):
    play(table, "take Rope")
    assert [found.text for found in completions(table, typed)] == offered


@pytest.fixture(params=LIBRARY.games.listings)
def either(request, tmp_path):
    with LIBRARY.open(tmp_path / "game", request.param) as table:
        yield table


def test_help_explains_every_command(either):
    for name in either.verbs:
        assert name in play(either, "help")
        assert play(either, f"help {name}").startswith(name)


@settings(max_examples=600, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_line_crashes_and_a_refused_one_changes_nothing(either, tmp_path, monkeypatch, data):
    monkeypatch.chdir(tmp_path)  # some commands write a file
    verb = data.draw(st.sampled_from(list(either.verbs.values())))
    known = [word for field in verb.fields for word in (field.key, f"{field.key}=")]
    known += [choice.word for field in verb.fields for choice in field.value.choices[:4]]
    junk = st.text(st.characters(exclude_characters="/\\~", exclude_categories=()), max_size=6)
    piece = st.sampled_from([*known, *'=+-,;"#²٣ ', "  "]) | st.integers(-3, 12).map(str) | junk
    line = data.draw(st.just(verb.verb) | junk) + " " + " ".join(data.draw(st.lists(piece, max_size=6)))
    before = either.state
    completions(either, line)
    reply = either.run(line)
    assert reply.ok or (reply.say and either.state == before)
