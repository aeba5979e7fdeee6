"""The commands for spirits, items and the Storyteller's table."""

from .....rules.garou import frenzy, items, spirits, terms, trials
from .... import values
from ....grammar import Verb, flag, option, word
from ....values import choice, number
from .. import base_table, reading
from . import params as p
from .params import move_verb

_ROW = word("name", base_table.ROW, label="The row")

SPIRITS = [
    move_verb(
        "spirit",
        "Put a spirit on the roster, or correct one.",
        spirits.enter,
        p.NAME,
        *p.POOL_RATINGS,
        option("kind", choice(terms.SPIRIT_KINDS, "KIND")),
        option("wounds", number(0, spirits.MOST_WOUNDS)),
        option("banished", values.SWITCH),
    ),
    Verb("spirits", "List the roster.", reading.show_spirits, reads=True),
    move_verb(
        "attack",
        "Attack a spirit, which defends or counterattacks. The damage is remembered.",
        spirits.attack,
        p.SPIRIT,
        option("damage", p.RATING),
        flag("weapon"),
        flag("counter"),
        p.WILLING,
    ),
    move_verb("defend", "Be attacked by a spirit.", spirits.defend, p.SPIRIT, option("kind", p.DAMAGE), p.WILLING),
    move_verb("blast", "Face a spirit's Blast.", spirits.blast, p.SPIRIT, p.WILLING),
    move_verb(
        "freeze",
        "Face a spirit's Freeze. Its damage is remembered.",
        spirits.freeze,
        p.SPIRIT,
        option("damage", p.RATING),
        option("kind", p.DAMAGE),
        p.WILLING,
    ),
    move_verb("armor", "A spirit uses Armor.", spirits.armor, p.SPIRIT),
    move_verb(
        "unopposed",
        "Throw for a spirit's unopposed action. The difficulty is remembered.",
        spirits.act,
        p.SPIRIT,
        option("action", values.name("ACTION"), required=True),
        p.DIFFICULTY,
    ),
    move_verb("dismiss", "Take a spirit off the roster.", spirits.dismiss, p.SPIRIT),
    move_verb(
        "sidestep",
        "Cross the Gauntlet. The place's rating is remembered.",
        trials.sidestep,
        word("place", values.name("PLACE")),
        p.DIFFICULTY,
        flag("passenger"),
    ),
    Verb(
        "caern",
        "Say what approval a caern needs. The count includes it.",
        spirits.caern,
        option("rank", number(1, 5), required=True),
        option("count", number(1, 999), required=True),
        reads=True,
    ),
]

ITEMS = [
    Verb("catalogue", "List the fetishes and talens.", reading.show_catalogue, reads=True, aliases=("catalog",)),
    move_verb("gain", "Gain a fetish or talen.", items.gain, p.ITEM),
    move_verb("attune", "Attune a fetish.", items.attune, p.ITEM, p.ID),
    move_verb(
        "activate",
        "Activate an item by a test, or spend Gnosis to skip it.",
        items.activate,
        p.ITEM,
        flag("spend"),
        option("wound", p.DAMAGE),
        flag("another"),
        p.ID,
    ),
    move_verb(
        "test",
        "Run the test that a working item brings, against a spirit or so many Traits.",
        trials.begin,
        p.ITEM,
        option("who", values.name()),
        p.VS,
        p.WILLING,
    ),
    move_verb(
        "store",
        "Put Traits in the Bag or the Heart.",
        items.store,
        p.ITEM,
        option("count", p.COUNT),
        option("pool", p.POOL),
        p.ID,
    ),
    move_verb("draw", "Draw this turn's Trait from the Heart of the Spirit.", items.draw, p.ID),
    move_verb(
        "sands",
        "Be caught in the Sands of Sleep.",
        frenzy.meet_sands,
        word("resist", choice({"resist": True, "sleep": False}), label="The choice"),
    ),
    move_verb("wake", "Wake from the Sands of Sleep.", frenzy.wake),
    move_verb(
        "piece",
        "Lose or find a piece of the Wise Bag.",
        items.mislay_piece,
        word("lost", choice({"lost": True, "found": False}), label="The piece"),
        p.ID,
    ),
    move_verb("drop", "Give an item up.", items.drop, p.ITEM, p.ID),
]

TABLE = [
    Verb("table", "Show the base values, and where each comes from.", base_table.show, reads=True),
    move_verb(
        "table-set",
        "Set a row.",
        base_table.set_row,
        _ROW,
        option("value", p.WORDS._replace(hint="VALUE"), required=True),
    ),
    move_verb("table-reset", "Put a row back as it came.", base_table.set_row, _ROW),
    Verb("table-export", "Write the table to a CSV file.", base_table.write_file, p.FILE, flag("replace"), reads=True),
    move_verb("table-import", "Read the table from a CSV file.", base_table.read_file, p.FILE),
]
