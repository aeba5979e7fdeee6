"""The catalogues, and French in the terminal and on paper."""

import os
import re
import select
import subprocess
import sys
from string import Formatter

import pytest
from pypdf import PdfReader

from host import catalogues
from loup_garou import languages
from loup_garou.games.gamebook.rules.skills import SKILLS

from .playing import PROGRAM, play, replies, run

TRANSLATIONS = sorted(catalogues.FOLDER.glob("*.po"))
each_translation = pytest.mark.parametrize("path", TRANSLATIONS, ids=lambda path: path.stem)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def named_values(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name}


def sentences(catalog):
    return {(message.context, *forms(message.id)) for message in catalog if message.id}


@each_translation
def test_no_translation_is_missing_or_stale(path):
    """`python host/catalogues.py` brings a catalogue up to date."""
    catalog = catalogues.read(path)
    assert sentences(catalog) == sentences(catalogues.extracted())
    assert [message.id for message in catalog if message.id and (message.fuzzy or not all(forms(message.string)))] == []
    assert path.with_suffix(".mo").read_bytes() == catalogues.compiled(path)


@each_translation
def test_a_translation_has_the_named_values_and_commands_of_its_original(path):
    for message in filter(lambda message: message.id, catalogues.read(path)):
        original = forms(message.id)[-1]
        for translated in forms(message.string):
            assert named_values(translated) == named_values(original), message.id
            assert re.findall("`.*?`", translated) == re.findall("`.*?`", original)


def test_french_keeps_its_marks_on_the_line_of_their_word():
    catalog = catalogues.read(catalogues.FOLDER / "fr.po")
    texts = [text for message in catalog if message.id for text in forms(message.string)]
    assert [text for text in texts if re.search(r" [:;?!»]|« |[^\W\d][;?!]( |$)", text)] == []


def test_french_has_its_own_numbers_and_plurals(table):
    languages.use("fr")
    assert "entre 0 et 999\u202f999" in table.run("gold +999999").say[0]
    assert "0 case vue. 0 chemin à explorer." in play(table, "roads")
    assert "2 cases vues." in play(table, "panel 1; panel 2; roads")
    assert re.search(r"100\s% de victoire, avec environ 10,0 PV", play(table, "fight hp=1 strength=1; odds"))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_skills_slots_and_forms_answer_to_both_their_names(table, language):
    languages.use("fr")
    names = [str(skill.name) for skill in SKILLS.values()]
    languages.use(language)
    play(table, "; ".join(["skill-points 30", *(f"learn {name}" for name in names)]))
    assert table.state.skills == tuple(SKILLS)
    play(table, "forget GUERRIER  FURIEUX; learn fury warrior; form loup garou; form humain; form werewolf")
    play(table, "take Heaume slot=casque equipped; take Vieilles bottes equipped; take Fiole hp=lancer")
    assert (table.state.form, [item.slot for item in table.state.equipment]) == ("wolf", ["helm", "boots"])


SCRIPT = "learn jeune recrue\nfight Ogre hp=9 strength=2\nattack\n3\nodds\nskills\n"


def without_words(reply):
    return {key: value for key, value in reply.items() if key != "say"}


@pytest.mark.system
def test_a_pipe_stays_english_unless_asked_and_json_keeps_its_ids(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    english = replies("--disc", "manual", "--new", script=SCRIPT)
    french = replies("--disc", "manual", "--new", "--language", "FR", script=SCRIPT)
    assert english[0]["say"][0].startswith("Learned Young Recruit.")
    assert french[0]["say"][0].startswith("Eoras apprend Jeune recrue.")
    assert list(map(without_words, french)) == list(map(without_words, english))
    assert "Niveau" not in run("games").stdout.decode()
    assert "Soldat de niveau 1" in run("--language", "fr", "games").stdout.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
@pytest.mark.parametrize(
    ("system", "arguments", "said"),
    [
        ({"LANG": "fr_CA.UTF-8"}, [], "Pas encore de parties."),
        ({"LANGUAGE": "br:fr:en", "LANG": "en_GB.UTF-8"}, [], "Pas encore de parties."),
        ({"LC_ALL": "de_DE.UTF-8", "LANG": "fr_FR.UTF-8"}, [], "No games yet."),
        ({"LANG": "fr_FR.UTF-8"}, ["--language", "en"], "No games yet."),
        ({}, [], "No games yet."),
    ],
)
def test_a_terminal_follows_the_system(system, arguments, said):
    ours, theirs = os.openpty()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("LANG", "LC_"))}
    subprocess.run([PROGRAM, "games", *arguments], stdin=theirs, stdout=theirs, env=environment | system, check=True)
    assert select.select([ours], [], [], 30)[0]
    assert os.read(ours, 999).decode().strip() == said
    os.close(ours)
    os.close(theirs)


def test_the_printed_sheet_is_in_french(tmp_path):
    replies("--disc", "manual", script="panel 1\nroad 7\n" + SCRIPT)
    assert run("export", "--language", "fr", tmp_path / "fiche.pdf").returncode == 0
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "fiche.pdf").pages)
    assert all(words in text for words in ("Points de vie", "Jeune recrue", "Chemins à explorer"))
    assert not re.search(r"(?i)\b(the|of|and|hit|level|skill|bag)\b", text)
