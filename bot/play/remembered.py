"""What a member has typed before, so that they need not type it again."""

from collections.abc import Iterable

from bot.play.transaction import Member, Transaction
from bot.rules import Test
from bot.rules.names import fold
from bot.rules.refusal import LEARNED, learned
from bot.store.log import LearnedWord
from bot.store.records import Model

LINES, NUMBERS, NPCS, WORDS, MEMBERS, DECLINED = 5, 50, 150, 200, 50, 200
ROLL, VERSUS, ENCOUNTER = "line", "vs", "encounter"
"""These are the kinds of line that are remembered."""


class MadeUpNpc(Model):
    """The numbers that an NPC with no sheet has for one skill, or for one that was not named."""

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


def numbers_for(tx: Transaction, skill: str) -> Test | None:
    """Give the skill level and attribute that the member last gave for a skill."""
    kept = tx.db.remembered.all(tx.server_id, tx.member.id, "answer").get(fold(skill))
    if kept is None:
        return None
    level, attribute = kept.split()
    return Test(int(level), int(attribute))


def keep_numbers(tx: Transaction, skill: str, test: Test, user_id: int = 0) -> None:
    whose = (tx.server_id, user_id or tx.member.id)
    numbers = f"{test.skill} {test.attribute}"
    tx.db.remembered.add(*whose, "answer", fold(skill), numbers, NUMBERS)


def npcs(tx: Transaction, user_id: int = 0) -> dict[str, list[MadeUpNpc]]:
    """Give the NPCs that a member, or else this one, has made up in this channel, by name."""
    kept = tx.db.remembered.all(tx.server_id, user_id or tx.member.id, f"npc:{tx.channel_id}")
    by_name: dict[str, dict[str, MadeUpNpc]] = {}
    for npc in map(MadeUpNpc.model_validate_json, kept.values()):
        by_name.setdefault(fold(npc.name), {}).setdefault(npc.skill, npc)
    lists = (list(by_skill.values()) for by_skill in by_name.values())
    return {each[0].name: each for each in lists}


def keep_npc(tx: Transaction, npc: MadeUpNpc, user_id: int = 0) -> None:
    whose = tx.server_id, user_id or tx.member.id, f"npc:{tx.channel_id}"
    tx.db.remembered.add(*whose, _key_of(npc), npc.model_dump_json(), NPCS)


def forget_npc(tx: Transaction, npc: MadeUpNpc, user_id: int) -> None:
    tx.db.remembered.delete(tx.server_id, user_id, f"npc:{tx.channel_id}", _key_of(npc))


def _key_of(npc: MadeUpNpc) -> str:
    return f"{fold(npc.name)}|{npc.skill}"


def declined(tx: Transaction) -> set[int]:
    """Give the ids of the tests that the member has kept a typed roll out of."""
    return set(map(int, tx.db.remembered.all(tx.server_id, tx.member.id, "declined")))


def decline(tx: Transaction, contest_id: int) -> None:
    tx.db.remembered.add(tx.server_id, tx.member.id, "declined", str(contest_id), "", DECLINED)


def active(tx: Transaction, user_id: int) -> int:
    """Give the id of the character that a member chose in this campaign, or 0."""
    return int(tx.db.remembered.all(tx.server_id, user_id, f"active:{tx.campaign.id}").get("", 0))


def keep_active(tx: Transaction, user_id: int, character_id: int) -> None:
    kind = f"active:{tx.campaign.id}"
    tx.db.remembered.add(tx.server_id, user_id, kind, "", str(character_id), 1)


def members(tx: Transaction) -> list[Member]:
    """List the members whom this one has picked in lines, by the names that the lines show."""
    kept = tx.db.remembered.all(tx.server_id, tx.member.id, "member")
    return [Member(int(user_id), name) for name, user_id in kept.items()]


def keep_members(tx: Transaction, picked: Iterable[Member]) -> None:
    for each in picked:
        tx.db.remembered.add(tx.server_id, tx.member.id, "member", each.name, str(each.id), MEMBERS)


def words(tx: Transaction) -> dict[str, str]:
    """Give the skill that each word means which the member has explained, as decisions."""
    return tx.db.remembered.all(tx.server_id, tx.member.id, "word")


def learn(tx: Transaction, word: str, choice: str) -> None:
    tx.db.remembered.add(tx.server_id, tx.member.id, "word", learned(word), choice, WORDS)


def words_used_for(tx: Transaction, skill: str) -> tuple[LearnedWord, ...]:
    """List the words that have just been taken to mean a skill, by a new answer or an old one."""
    meanings = (f"skill:{skill}", f"own-skill:{skill}")
    used = (word for word, choice in tx.decisions.items() if choice in meanings)
    keys = {each if each.startswith(LEARNED) else learned(each) for each in used}
    return tuple(LearnedWord(user_id=tx.member.id, word=each) for each in keys)


def unlearn(tx: Transaction, mistaken: Iterable[LearnedWord]) -> None:
    for each in mistaken:
        tx.db.remembered.delete(tx.server_id, each.user_id, "word", each.word)
