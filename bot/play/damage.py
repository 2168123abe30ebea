from bot.play.table import Table
from bot.rules import Hit, roll_damage
from bot.store.log import DamageEntry


def deal(table: Table, source: Hit | int, armor: int, label: str = "") -> DamageEntry:
    entry = DamageEntry(
        **table.place,
        user_id=table.member.id,
        name=table.member.name,
        label=label,
        damage=roll_damage(source, armor, table.dice),
    )
    table.db.log.save(entry)
    return entry
