"""What can be done in a fight."""

from collections.abc import Iterator

from ....core.messages import Text, msg
from ....core.offers import Offer, Unfilled
from ....core.sums import Change
from ..rules.arithmetic import CHANGE_COST, power
from ..rules.attacks import Attack, Cast, CorrectSummon, Dismiss, before_choosing, chosen_attack
from ..rules.enemies import CorrectEnemy, Leave, MakeException
from ..rules.forms import ChangeForm
from ..rules.pools import Despair
from ..rules.returning import Retry
from ..rules.sheet import Sheet
from ..rules.skills import Effect, Skill
from ..rules.things import Fight
from ..rules.wording import split_in_words
from .groups import Group


def attacks(sheet: Sheet, fight: Fight) -> Iterator[Offer[Sheet]]:
    chosen = chosen_attack(sheet)
    sheet = before_choosing(sheet)
    fight = sheet.fight or fight
    detail = msg("{damage} + spin, free", damage=power(sheet, fight, None).total)
    label, icon = (msg("Summon"), "crossed-swords") if fight.summon_hp else (msg("Weapon"), "broadsword")
    yield Offer(label, Attack(), Group.ATTACK, detail, icon=icon, key="W", marked=chosen == Attack())
    if fight.summon_hp:
        yield Offer(msg("Dismiss"), Dismiss(), Group.ATTACK, msg("free"), icon="exit-door", key="X")
    for spell in sheet.spells:
        if not (fight.summon_hp and spell.takes_round):
            yield casting(sheet, spell, Group.ATTACK, marked=chosen == Cast(spell=spell))
    for skill in sheet.skills_with(Effect.SHARE_LOSSES)[:1]:
        split = sheet.split
        form = Unfilled(Despair, suggested=(Despair.hp.of(split.hp), Despair.mp.of(split.mp)))
        detail = msg("{hp} HP, {mp} MP", hp=split.hp, mp=split.mp)
        yield Offer(skill.name, form, Group.ATTACK, detail, split_in_words(split), skill.icon, skill.key)
    if sheet.form == "human":
        yield changing_form(sheet, Group.ATTACK)


def casting(sheet: Sheet, spell: Skill, group: Group, marked: bool = False) -> Offer[Sheet]:
    detail = _spell_in_short(sheet, spell)
    return Offer(spell.name, Cast(spell=spell), group, detail, spell.text, spell.icon, spell.key, marked)


def _spell_in_short(sheet: Sheet, spell: Skill) -> Text:
    if spell.effect is Effect.GOLD:
        return msg("+{amount} GP, {cost}", amount=spell.amount, cost=spell.cost)
    if spell.effect is Effect.TRANSFORM:
        return msg("werewolf, {cost}", cost=spell.cost)
    if sheet.fight:
        return msg("{damage} + spin, {cost}", damage=power(sheet, sheet.fight, spell).total, cost=spell.cost)
    return spell.cost


def changing_form(sheet: Sheet, group: Group) -> Offer[Sheet]:
    hint = msg("Change form, when the story says so")
    if sheet.form == "wolf":
        return Offer(msg("Human"), ChangeForm(form="human"), group, msg("change form"), hint, "person", "V")
    detail = msg("if allowed, {cost} HP", cost=CHANGE_COST) if sheet.house.costly_change else msg("if the story allows")
    return Offer(msg("Werewolf"), ChangeForm(form="wolf"), group, detail, hint, "werewolf", "V")


def retrying(group: Group) -> Offer[Sheet]:
    hint = msg("Go back to the start of the fight. Your notes and map are kept.")
    return Offer(msg("Retry the fight"), Retry(), group, hint=hint, icon="crossed-swords")


def corrections(fight: Fight) -> Iterator[Offer[Sheet]]:
    enemy, exceptions = fight.enemy, fight.exceptions
    numbers = (
        CorrectEnemy.name.of(enemy.name),
        CorrectEnemy.hp.of(Change(fight.enemy_hp, relative=False)),
        CorrectEnemy.full_hp.of(Change(enemy.hp, relative=False)),
        CorrectEnemy.strength.of(Change(enemy.strength, relative=False)),
        CorrectEnemy.loot.of(Change(enemy.loot, relative=False)),
        CorrectEnemy.xp.of(Change(enemy.xp, relative=False)),
    )
    hint = msg("Change the enemy's numbers or name")
    yield Offer(msg("Edit"), Unfilled(CorrectEnemy, present=numbers), Group.ENEMY, hint=hint, icon="quill-ink")
    # The form clears the exceptions and sends all of its own, so that emptying a box removes one.
    in_force = (
        MakeException.strength_bonus.of(exceptions.strength_bonus or None),
        MakeException.defense_bonus.of(exceptions.defense_bonus or None),
        MakeException.spell_bonus.of(exceptions.spell_bonus or None),
        MakeException.no_weapon.of(exceptions.no_weapon or None),
        MakeException.no_magic.of(exceptions.no_magic or None),
        MakeException.no_gear.of(exceptions.no_gear or None),
        MakeException.strikes_first.of(exceptions.strikes_first or None),
    )
    form = Unfilled(MakeException, fixed=(MakeException.clear.of(True),), suggested=in_force)
    hint = msg("What the book changes for this fight")
    yield Offer(msg("Exceptions"), form, Group.ENEMY, hint=hint, icon="open-book")
    if fight.rounds:
        yield retrying(Group.ENEMY)
    yield Offer(msg("Leave"), Leave(), Group.ENEMY, hint=Leave.help, icon="exit-door")
    if fight.summon_hp:
        standing = CorrectSummon.change.of(Change(fight.summon_hp, relative=False))
        hint = msg("Correct its Hit Points")
        yield Offer(fight.summon_name, Unfilled(CorrectSummon, present=(standing,)), Group.SUMMON, hint=hint)
