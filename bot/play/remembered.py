"""What a member has typed before, so that they need not type it again."""

from bot.play.transaction import Transaction
from bot.rules.names import fold
from bot.store.records import Model

LINES, NUMBERS, NPCS = 5, 50, 50
ROLL, VERSUS, ENCOUNTER = "line", "vs", "encounter"
"""The kinds of line."""


class MadeUpNpc(Model):
    name: str
    skill: str
    level: int
    attribute: int
    hidden: bool
    """Once its numbers have been hidden, naming it again does not give them away."""


def lines(tx: Transaction, kind: str) -> list[str]:
    return list(tx.db.remembered.all(tx.server_id, tx.member.id, kind).values())


def keep_line(tx: Transaction, line: str, kind: str = ROLL) -> None:
    tx.db.remembered.add(tx.server_id, tx.member.id, kind, line.casefold(), line, LINES)


def numbers_for(tx: Transaction, skill: str) -> str:
    return tx.db.remembered.all(tx.server_id, tx.member.id, "answer").get(fold(skill), "")


def keep_numbers(tx: Transaction, skill: str, numbers: str) -> None:
    tx.db.remembered.add(tx.server_id, tx.member.id, "answer", fold(skill), numbers, NUMBERS)


def npcs(tx: Transaction, user_id: int = 0) -> dict[str, MadeUpNpc]:
    """Those that a member, or else this one, has made up in this channel, by name."""
    kept = tx.db.remembered.all(tx.server_id, user_id or tx.member.id, f"npc:{tx.channel_id}")
    return {npc.name: npc for npc in map(MadeUpNpc.model_validate_json, kept.values())}


def keep_npc(tx: Transaction, npc: MadeUpNpc, user_id: int = 0) -> None:
    whose = tx.server_id, user_id or tx.member.id, f"npc:{tx.channel_id}"
    tx.db.remembered.add(*whose, fold(npc.name), npc.model_dump_json(), NPCS)


def active(tx: Transaction, user_id: int) -> int:
    """The id of the character that a member chose in this campaign, or 0."""
    return int(tx.db.remembered.all(tx.server_id, user_id, f"active:{tx.campaign.id}").get("", 0))


def keep_active(tx: Transaction, user_id: int, character_id: int) -> None:
    kind = f"active:{tx.campaign.id}"
    tx.db.remembered.add(tx.server_id, user_id, kind, "", str(character_id), 1)
