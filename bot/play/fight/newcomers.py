"""What the bot knows of a member who has played from paper, and now needs a sheet for a fight."""

from dataclasses import dataclass, replace

from bot.play import remembered, verdicts
from bot.play.transaction import Transaction
from bot.rules import Attributes, Sheet, Skill
from bot.rules.abilities import abilities
from bot.rules.sheet import DRAMA_POINTS
from bot.rules.skills import DODGE, FIGHTING, KNOWN_SKILLS, MARKSMAN
from bot.store.contests import Opposed
from bot.store.log import AnyEntry, DamageEntry, RollEntry

EVENING_SECONDS, MOST_ENTRIES = 12 * 60 * 60, 200


@dataclass(frozen=True)
class Newcomer:
    """The start of a member's first sheet, for them to correct and fill in."""

    sheet: Sheet
    damage: int
    drama: int


def newcomer(tx: Transaction) -> Newcomer:
    """Start a sheet from the numbers that the member has rolled, and what this evening cost."""
    newest = tx.db.log.newest_in([tx.channel_id], tx.db.log.position_now(), MOST_ENTRIES)
    evening = [each for each in newest if tx.now - each.at < EVENING_SECONDS and not each.undone]
    spent = sum(_drama_spent(tx, each) for each in evening if isinstance(each, RollEntry))
    damage = sum(_damage_taken(tx, each) for each in evening)
    return Newcomer(_sheet(tx), damage, max(0, DRAMA_POINTS - spent))


def _sheet(tx: Transaction) -> Sheet:
    attributes = Attributes()
    levels = dict.fromkeys([DODGE, FIGHTING, MARKSMAN], 0)
    for ability in abilities(Sheet("")):
        if numbers := remembered.numbers_for(tx, ability.name):
            attributes = replace(attributes, **{ability.attribute.value: numbers.attribute})
            levels[ability.name] = numbers.skill
    skills = (
        Skill(name, n, KNOWN_SKILLS[name]) for name, n in levels.items() if name in KNOWN_SKILLS
    )
    return Sheet(tx.member.name, attributes, tuple(skills))


def _is_own(tx: Transaction, entry: RollEntry) -> bool:
    return entry.user_id == tx.member.id and not (entry.npc or entry.character_id)


def _drama_spent(tx: Transaction, entry: RollEntry) -> int:
    """Count the member's points in a roll. Its `drama_by` names all but the roller's own dice."""
    added_by_others = len(entry.drama_by) - len(entry.roll.lost)
    own = entry.roll.drama_dice - added_by_others if _is_own(tx, entry) else 0
    return own + entry.drama_by.count(tx.member.name)


def _damage_taken(tx: Transaction, entry: AnyEntry) -> int:
    """Give what the member's push cost, or what a hit on them in an opposed test dealt."""
    if isinstance(entry, RollEntry):
        return entry.roll.push_damage if _is_own(tx, entry) and not entry.refunded else 0
    test = tx.parent_of(entry)
    if not (isinstance(entry, DamageEntry) and isinstance(test, Opposed)):
        return 0
    defence = verdicts.counted_roll(tx, verdicts.attacker_and_defender(test)[1])
    return entry.damage.taken if defence and _is_own(tx, defence) else 0
