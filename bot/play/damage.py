from bot.play import lookup, permissions, state
from bot.play.news import news
from bot.play.rolls import count_faces
from bot.play.transaction import Transaction
from bot.rules import Damage, DamageType, Hit, roll_damage
from bot.rules.dice import resized
from bot.rules.wounds import WoundChange
from bot.store.characters import Character
from bot.store.log import DamageEntry, RollEntry


def deal(
    tx: Transaction,
    source: Hit | int,
    armor: int,
    target: Character | None = None,
    *,
    attack: RollEntry | None = None,
    defence: RollEntry | None = None,
) -> DamageEntry:
    """Damage is as secret as the `attack` that dealt it, and armor as its wearer."""
    hidden_target = target is not None and permissions.is_hidden(tx, target)
    entry = DamageEntry(
        **tx.place,
        user_id=attack.user_id if attack else tx.member.id,
        name=attack.name if attack else tx.member.name,
        label=attack.label if attack else "",
        contest_id=attack.contest_id if attack else None,
        hide_source=bool(attack and attack.secret),
        hide_armor=hidden_target or bool(defence and defence.secret),
        damage=roll_damage(source, armor, tx.dice),
    )
    if target:
        entry.wound = state.wound(tx, entry, target, entry.damage.taken)
    tx.save(entry)
    count_faces(tx, entry, () if entry.hide_source else entry.damage.faces)
    count_faces(tx, entry, () if entry.hide_armor else entry.damage.armor_faces)
    return entry


def deal_again(
    tx: Transaction, entry: DamageEntry, hit: Hit, armor: int, target: Character
) -> None:
    """For a corrected attack. Its dice stand, and the wounds change by the difference."""
    old, was_on = entry.damage, {each.character_id for each in entry.effects}
    faces, entry.dropped = resized(old.faces + entry.dropped, hit.dice, tx.dice)
    armor_faces, entry.dropped_armor = resized(
        old.armor_faces + entry.dropped_armor, armor, tx.dice
    )
    entry.damage, entry.undone, entry.voided_by = Damage(hit, faces, armor_faces), False, ""
    if entry.damage != old or was_on != {target.id}:
        before = target.wounds
        if was_on != {target.id}:
            state.reverse(tx, entry)
        state.wound(tx, entry, target, entry.damage.taken - state.so_far(entry, target, ":"))
        entry.wound = WoundChange(target.name, before, target.wounds)
        entry.hide_armor = permissions.is_hidden(tx, target)
        tx.save(entry)


def hurt(
    tx: Transaction, source: Hit | int, armor: int | None, name: str | None, kind: DamageType
) -> bool:
    """`armor` stands in for the target's own. Returns whether the armor is a secret."""
    target = None if name is None else lookup.find_changeable(tx, name)
    if armor is None:
        armor = target.armor.against(kind) if target else 0
    entry = deal(tx, source, armor, target)
    tx.post(entry)
    return entry.hide_armor


def heal(tx: Transaction, name: str | None, amount: int) -> None:
    """It names the amount that was given: what was needed would tell an NPC's damage."""
    characters = lookup.one_or_party(tx, name)
    entry = news(tx, "healed", ", ".join(each.name for each in characters), amount)
    tx.name_step("wounds", entry.subject)
    entry.wounds = [state.wound(tx, entry, each, -amount) for each in characters]
    tx.post(entry)
