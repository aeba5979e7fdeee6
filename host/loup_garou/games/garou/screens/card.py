"""The plate beside the Disc: the challenge that waits, the throw just made, or else the time."""

from ...rules.garou import challenges, spirits, throws
from ...rules.garou.reminders import lasting, reminders
from ...rules.garou.sheet import Challenge, Sheet, Spirit, Throw
from ...rules.garou.terms import Sign
from ...rules.words import counted
from ..kit.box import Box
from ..kit.look import BODY, BOLD, CAPS, ITALIC, SMALL
from ..kit.ui import Ui
from .column import Game
from .look import ICONS

_NEWS = BODY.at(16)
_LEAST_PORTRAIT = 110


def draw(play: Game, ui: Ui, box: Box, foe: Spirit | None) -> None:
    sheet = play.table.state
    ui.plate(box, ui.palette.card, ui.palette.accent if sheet.awaiting else None, 12)
    inner = box.inset(16, 12)
    if sheet.awaiting:
        _waiting(ui, inner, sheet, sheet.awaiting)
    elif sheet.last_throw:
        _thrown(play, ui, inner, sheet.last_throw)
    else:
        _between(ui, inner, sheet, foe)


def _roomy(box: Box) -> bool:
    return box.h > 240


def _title(ui: Ui, box: Box, challenge: Challenge) -> Box:
    most = 2 if _roomy(box) else 1
    style = BOLD.at(19)
    head, rest = box.cut_top(most * style.leading, 2)
    lines = min(most, len(ui.wrap(challenge.title, box.w, style)))
    ui.paragraph(challenge.title, head.middle(head.w, lines * style.leading), style, None, "center", most)
    return rest


def _hands(
    ui: Ui, box: Box, signs: tuple[Sign | None, Sign | None], labels: tuple[str, str], lit: tuple[bool, bool]
) -> None:
    ui.text("against", box.cut_bottom(20)[1], ITALIC.at(15), ui.palette.soft, "center")
    for cell, sign, label, bright in zip(box.columns(2, 48), signs, labels, lit, strict=True):
        under, cell = cell.cut_bottom(20, 3)
        disc, color = cell.middle(min(cell.w, cell.h)), ui.palette.accent if bright else ui.palette.soft
        ui.plate(disc, ui.palette.well, color if bright else ui.palette.line, disc.w, 2 if bright else 1)
        if sign:
            ui.icon(ICONS[sign], disc.inset(disc.w * 0.19), color)
        else:
            ui.text("?", disc, BOLD.at(disc.w * 0.45), color, "center")
        ui.text(label, under.inset(-14, 0), SMALL, ui.palette.soft, "center")


def _waiting(ui: Ui, box: Box, sheet: Sheet, challenge: Challenge) -> None:
    roomy, first = _roomy(box), challenge.first_sign
    hands, rest = _title(ui, box, challenge).cut_top(box.h * 0.36, 4)
    counts = challenges.tie_count(sheet, challenge).total, challenges.their_count(challenge).total
    labels = (f"You: {counts[0]}", f"{'Difficulty' if challenge.static else 'Them'}: {counts[1]}")
    _hands(
        ui,
        hands,
        (first, None),
        ("You", "Them") if challenges.is_simple(challenge) else labels,
        (not first, bool(first)),
    )
    chance, rest = rest.cut_top(40 if roomy else 30)
    ui.text(
        f"{challenges.chance(sheet, challenge):.0%} to win",
        chance,
        BOLD.at(30 if roomy else 24),
        ui.palette.accent,
        "center",
    )
    risk = f" You risk {challenge.stake}." if challenge.stake else ""
    _small_print(ui, rest, challenges.forecast(sheet, challenge) + risk)


def _thrown(play: Game, ui: Ui, box: Box, throw: Throw) -> None:
    result, colors = throw.result, ui.palette
    hands, rest = _title(ui, box, throw.challenge).cut_top(box.h * 0.4, 4)
    share = play.moments.progress("success" if result == "win" else "failure", 0.3)
    apart = 0 if share is None else (1 - share) ** 2 * 12
    labels = f"You: {throw.signs[0]}", f"Them: {throw.signs[1]}"
    _hands(ui, hands.inset(-apart, 0), throw.signs, labels, (result == "win", result == "lose"))
    color = {"win": colors.good, "lose": colors.bad, "draw": colors.ink}[result]
    verdict, rest = rest.cut_top(48 if _roomy(box) else 32)
    ui.text(throws.VERDICTS[result], verdict, CAPS.at(verdict.h * 0.72), color, "center")
    _small_print(ui, rest, f"{throw.why[0].upper()}{throw.why[1:]}.")


def _small_print(ui: Ui, box: Box, words: str) -> None:
    ui.paragraph(words, box, SMALL, ui.palette.soft, "center", max(1, int(box.h / SMALL.leading)))


def _between(ui: Ui, box: Box, sheet: Sheet, foe: Spirit | None) -> None:
    clock, colors = sheet.clock, ui.palette
    ui.text(f"Session {clock.session} · Scene {clock.scene}", box.row(0, 20), CAPS, colors.soft)
    date, line = clock.today, box.row(20, 36)
    used = ui.text(f"Turn {clock.turn}", line.cut_left(line.w / 2)[0], BOLD.at(26))
    ui.text(date[0].upper() + date[1:], line.moved(0, 2).cut_left(used, 8)[1], ITALIC, colors.soft, "right")
    ui.fill(box.row(60, 1), colors.line)
    rest = box.cut_top(68)[1]
    news = [
        *((reminder.text, colors.accent) for reminder in reminders(sheet)),
        *([(f"{counted(sheet.extra_actions, 'extra action')} this turn.", colors.ink)] if sheet.extra_actions else []),
        *((f"{lasting(effect)}.", colors.magic) for effect in sheet.effects),
    ]
    height = sum(len(ui.wrap(text, rest.w, _NEWS)) for text, _ in news) * _NEWS.leading
    if not news or rest.h - height >= _LEAST_PORTRAIT:
        _news(ui, rest, news)
        _portrait(ui, rest.cut_top(height)[1], sheet, foe)
        return
    if foe:
        last, rest = rest.cut_bottom(22, 4)
        mark, last = last.cut_left(22, 8)
        ui.icon("spectre", mark, colors.magic)
        ui.text(" · ".join(filter(None, [foe.name, spirits.status(foe)])), last, BOLD.at(16))
    _news(ui, rest, news)


def _portrait(ui: Ui, box: Box, sheet: Sheet, foe: Spirit | None) -> None:
    """The spirit that Attack and Defend mean or, with none, the present form."""
    words, picture = box.cut_bottom(46, 4)
    ui.icon(
        "spectre" if foe else ICONS[sheet.form],
        picture.inset(0, picture.h * 0.06),
        ui.palette.magic if foe else ui.palette.line,
    )
    detail = "No spirit is about."
    if foe:
        its = spirits.figures(foe)
        detail = spirits.status(foe) or f"Attacks with {its.physical}, defends with {its.defense}"
    ui.text(foe.name if foe else f"{sheet.form.title()} form", words.row(0, 26), BOLD.at(21), None, "center")
    ui.text(detail, words.row(26, 20), SMALL, ui.palette.soft, "center")


def _news(ui: Ui, box: Box, news: list[tuple[str, str]]) -> None:
    """Each gets a line at least. What is cut short is whole in a tip."""
    room = max(1, int(box.h / _NEWS.leading))
    if len(news) > room:
        news = [*news[: room - 1], (" ".join(text for text, _ in news[room - 1 :]), ui.palette.ink)]
    for index, (text, color) in enumerate(news):
        used = ui.paragraph(text, box, _NEWS, color, most=room - (len(news) - index - 1))
        box, room = box.cut_top(used)[1], room - round(used / _NEWS.leading)
