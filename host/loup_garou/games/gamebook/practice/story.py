"""The Bell of Owl Wood. Its panel numbers start above 15, where those of the first practice story ended."""

from typing import NamedTuple

from ....core.commands import Action
from ....core.messages import Text, msg
from ....core.sums import Change
from ..rules.corrections import CorrectHp
from ..rules.enemies import StartFight
from ..rules.forms import ChangeForm
from ..rules.growth import Quest, Riddle
from ..rules.items import Buy, Take
from ..rules.runs import Win
from ..rules.sheet import Sheet

EDITION = 2
FIRST_PANEL = 20
SQUARES = (3, 5, 8, 10, 12, 14, 16, 18, 20, 22)  # made up


class Prop(NamedTuple):
    """Something in a panel's picture. Its middle and its size are shares of the picture's width and height."""

    icon: str
    x: float
    y: float
    size: float  # of the height
    exit: int | None = None  # the panel number that is written on it
    hidden: bool = False  # written small and faint, to be looked for


class Page(NamedTuple):
    title: Text
    text: Text
    tip: Text = ""
    picture: tuple[Prop, ...] = ()
    to_enter: tuple[Action[Sheet], ...] = ()  # what a careful player enters here
    also_typed: tuple[str, ...] = ()  # for the terminal: other commands that the tip speaks of
    secret: int | None = None  # an exit that is written nowhere, and must be worked out

    @property
    def exits(self) -> list[int]:
        """Those in plain sight."""
        return [prop.exit for prop in self.picture if prop.exit and not prop.hidden]


def _troll() -> StartFight:
    return StartFight(name=str(msg("Bell Troll")), hp=54, strength=10, loot=20, xp=6)


def pages() -> dict[int, Page]:
    """Made when asked for, so that the names to be entered are in the language of the moment."""
    return {
        20: Page(
            msg("The silent village"),
            msg(
                "A troll has stolen the dawn bell, and until it rings the sun will not rise. "
                "His tracks lead into Owl Wood. To follow them, turn to 34."
            ),
            msg("This comic stands in for the book. Each time you turn to a panel, enter its number. Enter 34 now."),
            (Prop("moon", 0.15, 0.25, 0.35), Prop("person", 0.4, 0.68, 0.5), Prop("paw-print", 0.75, 0.65, 0.4, 34)),
        ),
        34: Page(
            msg("The fork"),
            msg("The path splits. A lantern burns in a hut at 27. Something is croaking under the bridge at 51."),
            msg("You can only go one way. Note the other as a road, and the map will show that it is still to try."),
            (
                Prop("old-lantern", 0.2, 0.5, 0.5, 27),
                Prop("person", 0.5, 0.7, 0.45),
                Prop("water-drop", 0.8, 0.5, 0.5, 51),
            ),
            also_typed=("road 51", "road 27"),
        ),
        27: Page(
            msg("The woodcutter's hut"),
            msg(
                "Nobody is home. A flask says “Drink me when it hurts”. Someone has scratched seventy-two on the "
                "lid of a basket. The back door leads to 63, and the front door back to 34."
            ),
            msg("Enter the potion as an item. Then look closely: in the book, some numbers are hidden."),
            (
                Prop("exit-door", 0.12, 0.45, 0.5, 34),
                Prop("water-flask", 0.38, 0.4, 0.35),
                Prop("basket", 0.6, 0.72, 0.4, 72, hidden=True),
                Prop("exit-door", 0.87, 0.45, 0.5, 63),
            ),
            (Take(name=str(msg("Potion")), hp=6),),
        ),
        72: Page(
            msg("Under the basket"),
            msg("Well spotted! A hatch hides the woodcutter's old sword. Climb back up to 27."),
            msg("Take the sword and equip it. A bonus only counts while its item is equipped."),
            (Prop("broadsword", 0.4, 0.5, 0.7), Prop("exit-door", 0.8, 0.45, 0.45, 27)),
            (Take(name=str(msg("Sword")), slot="weapon", strength=2, equipped=True),),
        ),
        51: Page(
            msg("The bridge"),
            msg("A toad as wide as a cartwheel takes you for a fly. If you win, cross to 63 or go back to 34."),
            msg("Enter the enemy's numbers to start the fight. Then attack and spin, until one of you falls."),
            (
                Prop("paw-print", 0.12, 0.65, 0.3, 34),
                Prop("frog", 0.5, 0.5, 0.8),
                Prop("menhir", 0.87, 0.5, 0.45, 63),
            ),
            (StartFight(name=str(msg("Toad")), hp=14, strength=2, loot=6, xp=3),),
            also_typed=("attack",),
        ),
        63: Page(
            msg("The owl's riddle"),
            msg(
                "“Five spiders went to buy boots,” says the owl. “How many boots did they need? Turn to that "
                "panel.” If you cannot tell, push through the thorns to 88."
            ),
            msg("Have you spent your Skill Point? Spells and armor help in the fights to come."),
            (
                Prop("raven", 0.2, 0.4, 0.6),
                Prop("spider-alt", 0.5, 0.6, 0.35),
                Prop("triple-claws", 0.82, 0.55, 0.5, 88),
            ),
            also_typed=("skills", "learn young recruit"),
            secret=40,
        ),
        40: Page(
            msg("Forty boots"),
            msg(
                "“Right!” hoots the owl. “So here is some advice. No human can beat the troll, and only the "
                "drowned know another way in.” The path goes on to 45."
            ),
            msg("Enter the riddle's XP. Each full row of XP squares is a new level."),
            (Prop("raven", 0.25, 0.4, 0.6), Prop("boots", 0.52, 0.68, 0.35), Prop("paw-print", 0.82, 0.6, 0.35, 45)),
            (Riddle(xp=3),),
        ),
        88: Page(
            msg("The thorns"),
            msg("The thorns take their toll. You crawl out on the far side, at 45."),
            msg("When the story hurts you, change your Hit Points yourself."),
            (Prop("triple-claws", 0.3, 0.5, 0.7), Prop("paw-print", 0.78, 0.6, 0.35, 45)),
            (CorrectHp(change=Change(-3, relative=True)),),
        ),
        45: Page(
            msg("The pedlar"),
            msg("A sleepy pedlar has one coat left. Behind him are an old well, at 96, and the troll's tower, at 58."),
            msg("To buy something, enter it as an item with a price."),
            (
                Prop("water-drop", 0.12, 0.6, 0.4, 96),
                Prop("hooded-figure", 0.4, 0.5, 0.65),
                Prop("breastplate", 0.6, 0.62, 0.35),
                Prop("menhir", 0.86, 0.42, 0.65, 58),
            ),
            (Buy(name=str(msg("Coat")), slot="armor", defense=1, price=12, equipped=True),),
        ),
        96: Page(
            msg("The well"),
            msg(
                "Far below, somebody is whispering a secret. The rope looks rotten. Climb down to 81, or return to 45."
            ),
            msg("Dying ends the run, but not the game: your map and your notes are kept."),
            (Prop("hooded-figure", 0.18, 0.5, 0.4, 45), Prop("magic-portal", 0.62, 0.52, 0.75, 81)),
        ),
        81: Page(
            msg("The bell-ringer's ghost"),
            msg(
                "The rope snaps. “I fell too,” sighs a ghost. “Listen. At the tower gate, add 11 to the panel's "
                "number, and you will find my stair.” Then the cold water closes over you."
            ),
            msg("Write the secret in a note. Then set your Hit Points to 0, and start a new run."),
            (Prop("ghost", 0.38, 0.45, 0.7), Prop("death-skull", 0.72, 0.7, 0.35)),
            (CorrectHp(change=Change(0, relative=False)),),
            also_typed=("note 58 + 11", "new"),
        ),
        58: Page(
            msg("The tower gate"),
            msg("Snores shake the ivy on the walls. Go in by the gate at 77, or back to the pedlar at 45."),
            msg("Is there no other way in? Read your notes, and look on the map for roads that you have not taken."),
            (
                Prop("hooded-figure", 0.14, 0.62, 0.35, 45),
                Prop("menhir", 0.5, 0.48, 0.85),
                Prop("exit-door", 0.8, 0.62, 0.45, 77),
            ),
            also_typed=("notes", "roads left"),
            secret=69,
        ),
        77: Page(
            msg("The dark hall"),
            msg("The gate slams. No moonlight reaches here, so you must fight as a human. If you win, turn to 100."),
            msg("Enter the troll, and look at your chance. If you die, you can retry, rewind, or start a new run."),
            (Prop("bear-head", 0.42, 0.5, 0.85), Prop("laurels", 0.85, 0.5, 0.35, 100)),
            (_troll(),),
            also_typed=("odds",),
        ),
        69: Page(
            msg("The secret stair"),
            msg("Steps behind the ivy lead to the roof, and the full moon finds you. Leap through the skylight to 93."),
            msg("Change to werewolf form: it gives +5 Strength and +5 Defense."),
            (Prop("moon", 0.18, 0.28, 0.45), Prop("wolf-howl", 0.48, 0.58, 0.7), Prop("expand", 0.82, 0.68, 0.3, 93)),
            (ChangeForm(form="wolf"),),
        ),
        93: Page(
            msg("Fur and fang"),
            msg("The troll drops the bell and picks up a tree. If you win, turn to 100."),
            msg("Even a werewolf can lose this. A potion takes no round, so drink it when you need it."),
            (
                Prop("werewolf", 0.2, 0.55, 0.6),
                Prop("bear-head", 0.56, 0.5, 0.85),
                Prop("laurels", 0.88, 0.5, 0.3, 100),
            ),
            (_troll(),),
        ),
        100: Page(
            msg("Dawn"),
            msg("You ring the bell, and the sun comes up over Owl Wood. The end."),
            msg("Enter the quest's XP, and mark the run as won. You are ready for the book: give it a new game."),
            (Prop("flame", 0.25, 0.45, 0.55), Prop("laurels", 0.62, 0.5, 0.75)),
            (Quest(xp=2), Win()),
        ),
    }


NO_SUCH_PANEL = Page(
    msg("Lost in the fog"),
    msg("This story has no such panel."),
    msg("A wrong number does no harm. Undo it at once, and it leaves no mark on the map."),
    (Prop("magnifying-glass", 0.5, 0.5, 0.6),),
)
RETIRED = Page(
    msg("A new practice story"),
    msg("The story that you were playing has made way for a new one, The Bell of Owl Wood."),
    msg("Starting it begins a new run. This sheet and its log are kept."),
    (Prop("open-book", 0.5, 0.5, 0.7),),
)
