from bot.play import cast, condition
from bot.play.history import count_faces
from bot.play.seats import Person, me
from bot.play.table import Table
from bot.rules import DamageType, Hit, roll_damage
from bot.store.characters import Character
from bot.store.log import DamageEntry, WoundChange


def deal(
    table: Table,
    source: Hit | int,
    armor: int,
    target: Character | None = None,
    *,
    label: str = "",
    by: Person | None = None,
    hide_source: bool = False,
) -> DamageEntry:
    by = by or me(table)
    entry = DamageEntry(
        **table.place,
        user_id=by.id,
        name=by.name,
        label=label,
        hide_source=hide_source,
        hide_armor=target is not None and cast.is_hidden(table, target),
        damage=roll_damage(source, armor, table.dice),
    )
    if target:
        entry.wound = condition.wound(table, target, entry.damage.taken)
    table.db.log.save(entry)
    count_faces(table, entry, () if hide_source else entry.damage.faces)
    count_faces(table, entry, () if entry.hide_armor else entry.damage.armor_faces)
    return entry


def hurt(
    table: Table, source: Hit | int, armor: int | None, name: str | None, kind: DamageType
) -> DamageEntry:
    """`armor` stands in for the target's own."""
    target = None if name is None else cast.find_tended(table, name)
    if armor is None:
        armor = armor_of(target, kind) if target else 0
    return deal(table, source, armor, target).public()


def heal(table: Table, name: str | None, amount: int) -> WoundChange:
    return condition.wound(table, cast.find_tended(table, name), -amount)


def armor_of(target: Character, kind: DamageType) -> int:
    return target.wounds.armor(target.sheet.armor.against(kind))
