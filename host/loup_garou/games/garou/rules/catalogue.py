"""The chapter's 15 fetishes and 4 talens, as rows. The wording is our own."""

from typing import NamedTuple

from ..words import fold


class Kind(NamedTuple):
    name: str
    level: int | None  # a talen has none
    gnosis: int
    text: str
    call: str = ""  # what the Storyteller decides once it is activated
    charges: int = 0  # when new
    capacity: int = 0  # of Traits that can be put in
    scenes: int = 0  # that its power lasts
    all_night: bool = False
    recharge_hours: int = 0
    once_a_scene: bool = False
    harder_each_use: int = 0
    untested: bool = False  # activated with no challenge

    @property
    def id(self) -> str:
        return fold(self.name)

    @property
    def the(self) -> str:
        """Its name inside a sentence."""
        return self.name if self.name.startswith("Gaia's") else f"the {self.name}"

    @property
    def is_talen(self) -> bool:
        return self.level is None

    @property
    def rating(self) -> str:
        return f"{'Talen' if self.is_talen else f'Level {self.level} fetish'}, Gnosis {self.gnosis}"


_KINDS = (
    Kind(
        "Baneskin",
        3,
        7,
        "Evil spirits take the wearer for one of their own, until a suspicious one wins a Gnosis test.",
        call="It is always at work. The Storyteller decides when a spirit grows suspicious.",
        untested=True,
    ),
    Kind(
        "Basket of Bones",
        None,
        8,
        "Burns one thing of the Wyrm that fits inside. Three uses.",
        call="The Storyteller decides whether the thing is of the Wyrm and fits wholly inside. If so, it is powder.",
        charges=3,
    ),
    Kind(
        "Blanket of Peaceful Dreams",
        2,
        7,
        "Keeps nightmares off. A dream intruder who fails a Willpower test is shut out for the night.",
        all_night=True,
    ),
    Kind(
        "Clear Water",
        None,
        4,
        "Poured out, it rids water of Wyrm-taint, up to a river or lake. Drunk, it works as Resist Toxin.",
        call="The Storyteller decides what water is cleansed or, if it is drunk, what Resist Toxin does.",
        charges=1,
    ),
    Kind("Elk Tooth Necklace", 2, 5, "Doubles running and jumping. In combat it does not add to Gifts.", scenes=1),
    Kind(
        "Gaia's Poultice",
        2,
        8,
        "Heals one level of any damage, yours or another's, then needs an hour.",
        recharge_hours=1,
    ),
    Kind(
        "Gnostic Bag",
        4,
        9,
        "Holds nine Gnosis. Taking one out or putting one in is an action.",
        charges=9,
        capacity=9,
        untested=True,
    ),
    Kind(
        "Heart of the Spirit",
        5,
        10,
        "Holds ten Traits of one pool. Once activated, it takes them in, or gives one a turn, for the scene.",
        capacity=10,
        scenes=1,
    ),
    Kind("Key to the Umbra", 2, 8, "The Gauntlet is 2 lower. For 3 Gnosis, one willing passenger comes too.", scenes=1),
    Kind(
        "Kinship Doll",
        2,
        8,
        "Tells where one named Kinfolk is, and how they fare.",
        call="Name one Kinfolk. The Storyteller says where they are and in what state.",
    ),
    Kind(
        "Loon's Refund",
        3,
        8,
        "Draws up to $500 from a cash machine. Each further use in a session risks its destruction.",
        call="Up to $500, or as much in local money, comes out. Take the receipt.",
    ),
    Kind(
        "Moon Watch",
        1,
        4,
        "Always shows the time and the moon's phase. Activated, it shows a nearby Garou's auspice.",
        call="Choose one Garou nearby. The Storyteller gives their auspice.",
    ),
    Kind(
        "Nightshade",
        None,
        5,
        "The drinker is a shadow for two scenes: a Basic concealment that only heightened senses can pierce.",
        call="The Storyteller decides where it is dark enough to vanish. Any gap is wide enough to pass.",
        charges=1,
        scenes=2,
    ),
    Kind(
        "Pine Dagger",
        None,
        6,
        "A Materialized spirit that it strikes is banished, unless it wins a Willpower test against 6.",
        call="It is ready for one strike in this scene. The Storyteller decides whether it touches the spirit.",
        charges=1,
        scenes=1,
    ),
    Kind(
        "Rat's Tooth Necklace",
        1,
        4,
        "Lends Nimble and Cunning, and the Negative Trait Impatient. Bone Gnawers admire and covet it.",
        scenes=1,
    ),
    Kind(
        "Sands of Sleep",
        1,
        3,
        "Those nearby sleep, or spend a Willpower and are Lethargic. Once a scene.",
        call="The Storyteller decides who is in the area. Each sleeps, or pays a Willpower and is Lethargic for the "
        "scene. The frenzied who pay are calmed instead.",
        once_a_scene=True,
    ),
    Kind(
        "Stone of Wealth",
        3,
        8,
        "Brings what a task needs. Each use makes the session's next test 2 harder.",
        call="The Storyteller decides what funds or goods turn up, and when.",
        harder_each_use=2,
    ),
    Kind("Tear of Renewal", 3, 6, "Gives 3 Gnosis, up to the maximum. Its spirit dies after seven uses.", charges=7),
    Kind(
        "Wise Bag",
        3,
        4,
        "Gives a small fact about someone near, or a Negative Trait for a Mental win. Dies if a piece is lost a day.",
        call="The Storyteller gives one small fact about someone near, but never whether they are of the Wyrm.",
        scenes=1,
    ),
)
KINDS = {kind.id: kind for kind in _KINDS}
