"""The moves that the book asks for between fights, and what is chosen for a whole game."""

from functools import partial

from ...rules.gamebook.runs import HOUSE_RULES
from ...rules.gamebook.sheet import HERO, Sheet
from ...table.games.gamebook import reading
from ...table.grammar import command
from ..kit.box import Box
from ..kit.dialogs import Dialog, Menu, Message
from ..kit.ui import Action, Ui
from ..kit.widgets import switch
from ..play import Play

EXCEPTION_LABELS = {
    "strength_bonus": "Your Strength + / −",
    "defense_bonus": "Your Defense + / −",
    "spell_bonus": "Spell damage + / −",
    "strikes_first": "Enemy strikes first",
}


def go_to(play: Play[Sheet]) -> Action:
    return play.form("Go to panel", "panel", button="Go", key="G", hint="Turn to another panel")


def bookmark(play: Play[Sheet], panel: int | None, marked: bool, key: str = "") -> Action:
    label = "Take out the bookmark" if marked else "Bookmark"
    return play.move(label, command("bookmark", panel=panel), key=key, hint=label, icon="ribbon")


def fight(play: Play[Sheet]) -> Action:
    exceptions = ("strength_bonus", "defense_bonus", "spell_bonus", "no_weapon", "no_magic", "strikes_first")
    return play.form(
        "Fight",
        "fight",
        title="An enemy",
        only=["hp", "strength", "loot", "xp", "name", *exceptions],
        labels={**EXCEPTION_LABELS, "name": "Name, if you like"},
        button="Start the fight",
        note="Type its four numbers, with a space between, then press Enter.",
        why_not=play.why_not(command("fight", hp=1, strength=0)),
        key="E",
        icon="crossed-swords",
    )


def change_form(play: Play[Sheet]) -> Action:
    wolf = play.table.state.form == "wolf"
    label, form, icon = ("Human", "human", "person") if wolf else ("Werewolf", "wolf", "werewolf")
    hint = "Change form at no cost, when the story says so"
    return play.move(label, command("form", form=form), key="V", icon=icon, hint=hint)


def moves(play: Play[Sheet]) -> list[tuple[Action, str]]:
    """Each with a few words about it."""
    earned = {"xp": "XP earned"}
    return [
        (fight(play), "meet an enemy"),
        (
            play.form("Riddle", "riddle", title="Riddle solved", labels=earned, key="R", icon="jigsaw-piece"),
            "solved, for XP",
        ),
        (play.form("Quest", "quest", title="Quest done", labels=earned, key="Q", icon="flying-flag"), "done, for XP"),
        (play.move("Spin", command("spin"), key="D", icon="disc"), "for the story"),
        (change_form(play), "change form"),
    ]


def retitle(play: Play[Sheet]) -> Action:
    note = f"A title or nickname, as in “{HERO}, Darkstalker”."
    values = {"title": play.table.state.title}
    return play.form("Title", "title", values=values, note=note, button="Save", hint=f"Give {HERO} a title")


def new_run(play: Play[Sheet]) -> Action:
    sheet = play.table.state
    return play.form(
        "New run",
        "practice" if sheet.practice else "new",
        values={"title": sheet.title},
        button="Set out",
        note="Start again from the first values. The map, the notes and this run's last sheet are kept.",
        icon="wolf-howl",
    )


def runs(play: Play[Sheet]) -> Action:
    def read(number: int, sheet: Sheet) -> None:
        play.ui.open(Message(f"Run {number}", "\n".join(reading.describe(sheet)), width=760))

    def actions() -> list[Action | None]:
        past = list(enumerate(play.cached("runs", play.table.past_runs), 1))
        listed = [
            Action(f"Run {number}: {sheet.name}", partial(read, number, sheet), hint=reading.headline(sheet))
            for number, sheet in reversed(past)
        ]
        return [new_run(play), *([None] if past else []), *listed]

    return Action("Runs", lambda: play.ui.open(Menu("Runs", actions)), icon="tombstone")


def house_rules(play: Play[Sheet]) -> Action:
    def body(ui: Ui, box: Box) -> float:
        for index, (rule, words) in enumerate(HOUSE_RULES.items()):
            on = getattr(play.table.state.house, rule)
            flip = play.move(words, command("house", rule=rule, on="off" if on else "on"))
            switch(ui, box.row(index * 36, 34), flip, on)
        return len(HOUSE_RULES) * 36

    return Action("House rules", lambda: play.ui.open(Dialog("House rules", body, 600)), icon="open-book")
