"""The character sheet. Whatever is written on it can be pressed."""

from ...rules.gamebook.forms import WARNING
from ...rules.gamebook.items import effects
from ...rules.gamebook.sheet import SLOTS, TRACK, Item, Sheet, Slot
from ...rules.gamebook.skills import Effect
from ...rules.sums import signed
from ...table.games.gamebook import reading
from ...table.grammar import command
from ..kit.box import Box
from ..kit.look import BODY, BOLD, CAPS, ITALIC, SMALL, TITLE, mix
from ..kit.scroll import Scroll
from ..kit.ui import Action, Ui
from ..kit.widgets import area, heading, link, pips, stepper
from ..play import Play
from . import items, numbers, story
from .looks import SLOT_ICONS, creature_icon

_GOLD = "#a87b1f"
_BAG_ROW = 27
_NATURAL_HEIGHT = 640  # with ten places in the bag, and nothing between the parts


class SheetPage:
    def __init__(self, play: Play[Sheet]) -> None:
        self.play = play
        self._scroll = Scroll()

    def draw(self, ui: Ui, box: Box) -> None:
        inner = ui.paper(box)
        self._scroll.draw(ui, inner, lambda room: self._contents(ui, room), "Scroll the sheet")

    def _contents(self, ui: Ui, box: Box) -> float:
        sheet = self.play.table.state
        parts = (
            self._head,
            self._hp,
            self._mp,
            self._xp,
            self._attributes,
            self._equipment,
            self._bag,
            self._companion,
        )
        spare = box.h - _NATURAL_HEIGHT - (20 if sheet.form == "wolf" else 0)
        gap, down = min(22, max(1, spare / (len(parts) - 1))), 0.0
        for part in parts:
            down += part(ui, box.row(down, 0), sheet) + gap
        return down - gap

    def _head(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        gold = f"{sheet.gold:,}"
        purse, words = box.row(0, 66).cut_right(max(96, ui.width(gold, BOLD.at(26)) + 52), 12)
        link(ui, words.row(2, 36), story.retitle(self.play), TITLE, text=sheet.name)
        ui.text(reading.standing(sheet), words.row(40, 24), ITALIC.at(17), ui.palette.soft)
        area(ui, purse, numbers.change(self.play, "gold"))
        coins, amount = purse.row(4, 36).middle(ui.width(gold, BOLD.at(26)) + 38, 36).cut_left(30, 7)
        ui.icon("two-coins", coins.moved(0, self._hop("gold")), _GOLD)
        ui.text(gold, amount, BOLD.at(26))
        ui.text("Gold Pieces", purse.row(40, 24), SMALL.at(16), ui.palette.soft, "center")
        if sheet.form == "wolf":
            ui.text(WARNING, box.row(64, 20), ITALIC, ui.palette.accent)
        return 90 if sheet.form == "wolf" else 70

    def _hop(self, *moments: str) -> float:
        share = next((share for moment in moments if (share := self.play.moments.progress(moment, 0.45))), 0)
        return -28 * share * (1 - share)

    # Tracks

    def _track(self, ui: Ui, box: Box, verb: str, value: int, color: str, hop: float = 0) -> tuple[Box, Box]:
        """The icon, number and name of a track. Returns the room beside the name, and the room for its pips."""
        action = numbers.change(self.play, verb)
        number, rest = box.row(0, 48).cut_left(82, 6)
        area(ui, number.inset(-4, 0), action)
        ui.icon(action.icon, number.cut_left(30)[0].moved(0, hop), color)
        ui.text(str(value), number.cut_left(36)[1], BOLD.at(28), color, "center")
        label, track = rest.cut_top(22, 3)
        return label.cut_left(ui.text(action.label, label, CAPS, ui.palette.soft), 12)[1], track.row(0, 20)

    def _pool(self, ui: Ui, box: Box, verb: str, color: str, hop: float) -> float:
        play, sheet, unit = self.play, self.play.table.state, verb.upper()
        value = getattr(sheet, verb)
        beside, track = self._track(ui, box, verb, value, color, hop)
        less, more = (play.move(f"{signed(step)} {unit}", command(verb, change=f"{step:+}")) for step in (-1, 1))
        stepper(ui, beside.cut_right(60)[0].inset(0, 1), less, more)

        def settings() -> list[Action]:
            counts = range(1, sheet.maximum + 1)
            return [play.move(f"Set {unit} to {n}", command(verb, change=n), hint=f"Set to {n}") for n in counts]

        set_to = play.cached(("pips", verb), settings)
        pips(ui, track, value, sheet.maximum, color, step=track.w / TRACK, choose=lambda count: set_to[count - 1])
        return 52

    def _hp(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        if (share := self.play.moments.progress("hurt")) is not None:
            ui.plate(box.row(0, 50).inset(-4, 0), None, mix(ui.palette.bad, ui.palette.ground, round(share, 1)), 8, 3)
        return self._pool(ui, box, "hp", ui.palette.bad, self._hop("hurt", "heal"))

    def _mp(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        return self._pool(ui, box, "mp", ui.palette.magic, self._hop("spell"))

    def _xp(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        xp, squares = sheet.progress
        beside, track = self._track(ui, box, "xp", sheet.xp, ui.palette.soft, self._hop("level"))
        count = numbers.squares(self.play)
        if squares:
            link(ui, beside, count, ITALIC, ui.palette.soft, "right", text=reading.next_level(sheet))
            pips(ui, track, xp, squares, ui.palette.ink, square=True, step=20)
        else:
            words = reading.next_level(sheet).capitalize() + "."
            link(ui, track, count, ITALIC, ui.palette.accent if sheet.squares_needed else ui.palette.soft, text=words)
        return 52

    def _attributes(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        for cell, verb in zip(box.row(0, 62).columns(2, 16), ("strength", "defense"), strict=True):
            parts, action = getattr(sheet, verb), numbers.change(self.play, verb)
            area(ui, cell.inset(-4, 0), action._replace(hint=f"{parts} = {parts.total}"))
            ui.icon(action.icon, cell.cut_left(32)[0])
            ui.text(str(parts.total), Box(cell.x + 36, cell.y, 46, cell.h), BOLD.at(30), None, "center")
            words = cell.cut_left(88)[1]
            style = ITALIC.at(15) if ui.width(str(parts), ITALIC.at(15)) <= words.w else ITALIC.at(14)
            words = words.middle(words.w, 20 + style.leading * min(2, len(ui.wrap(str(parts), words.w, style))))
            ui.text(verb.capitalize(), words.row(0, 20), CAPS, ui.palette.soft)
            ui.paragraph(str(parts), words.row(20, 0), style, ui.palette.soft, most=2)
        return 62

    # Belongings

    def _equipment(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        heading(ui, box.row(0, 26), "Equipment")
        for cell, slot in zip(box.row(30, 0).grid(len(SLOTS), 4, 54, 8), SLOTS, strict=True):
            self._slot(ui, cell, slot, sheet.worn(slot))
        return 150

    def _slot(self, ui: Ui, box: Box, slot: Slot, item: Item | None) -> None:
        colors = ui.palette
        action = items.item_menu(self.play, item) if item else items.fill_slot(self.play, slot)
        hot = ui.control(box, action, id=f"{slot.capitalize()} slot", radius=6).hot
        ui.plate(box, colors.card if item or hot else None, colors.soft if item or hot else colors.line, 6, 1 + hot)
        words = box.inset(8, 6)
        if box.w > 120 or not item:
            mark, words = words.cut_left(24 if box.w > 120 else 18, 7)
            ui.icon(SLOT_ICONS[slot], mark, colors.ink if item else colors.line)
        if not item:
            ui.text(slot.capitalize(), words, CAPS.at(12), colors.soft)
            return
        label, name = words.cut_top(19)
        bonus = "/".join(signed(amount) for amount in (item.strength, item.defense) if amount)
        width = ui.text(bonus, label.cut_right(label.w * 0.45)[0], BOLD.at(14), colors.accent, "right")
        ui.text(slot.capitalize(), label.cut_right(width, 2)[1], CAPS.at(12), colors.soft)
        ui.text(item.name, name, BOLD.at(16))

    def _bag(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        head, colors = box.row(0, 26), ui.palette
        size = numbers.change(self.play, "bag-size")
        width = link(ui, head, size, ITALIC, colors.soft, "right", text=f"{len(sheet.bag)} of {sheet.bag_size}")
        chests = "Street Thief: locked chests open  · " if sheet.has(Effect.OPEN_CHESTS) else ""
        heading(ui, head, "Bag", chests, reserve=width + 4)
        rows = (max(1, min(sheet.bag_size, max(10, len(sheet.bag) + 1))) + 1) // 2
        columns, take = box.columns(2, 18), items.take(self.play)
        ui.shortcut(take)
        for index in range(rows * 2):
            row = columns[index // rows].row(28 + index % rows * _BAG_ROW, _BAG_ROW - 1)
            if index < len(sheet.bag):
                self._item(ui, row, sheet.bag[index])
            elif index == len(sheet.bag) and index < sheet.bag_size:
                link(ui, row.inset(3, 0), take, ITALIC, colors.soft, text="+ Take an item")
            if index < sheet.bag_size:
                ui.fill(row.row(row.h, 1), colors.line)
        return 28 + rows * _BAG_ROW

    def _item(self, ui: Ui, box: Box, item: Item) -> None:
        quick = items.quickest(self.play, item)
        words = "" if not quick else "Equip" if not (item.hp or item.mp) else f"Use: {effects(item)}"
        if ui.width(words, ITALIC) > max(box.w * 0.36, box.w - ui.width(item.name) - 20):
            words = "Use"
        offer, name = box.cut_right(ui.width(words, ITALIC) + 1, 8)
        area(ui, name, items.item_menu(self.play, item))
        ui.text(item.name, name.inset(3, 0), BODY)
        if quick:
            link(ui, offer, quick, ITALIC, ui.palette.accent, text=words)

    def _companion(self, ui: Ui, box: Box, sheet: Sheet) -> float:
        row, friend, colors = box.row(5, 34), sheet.companion, ui.palette
        area(ui, row.inset(-4, 0), items.companion(self.play))
        mark, row = row.cut_left(28, 10)
        ui.icon(creature_icon(friend.name if friend else "", "paw-print"), mark, colors.ink if friend else colors.line)
        row = row.cut_left(ui.text("Companion", row, CAPS, colors.soft), 14)[1]
        about = ", ".join(filter(None, [friend.bonus, effects(friend)])) if friend else "none yet"
        if friend:
            room = max(row.w / 2, row.w - ui.width(about, ITALIC) - 12)
            row = row.cut_left(ui.text(friend.name, row.cut_left(room)[0], BOLD), 12)[1]
        ui.text(about, row, ITALIC, colors.soft)
        return 39
