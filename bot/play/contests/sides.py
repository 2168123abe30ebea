"""Who can be named as a side in a test, and the test that an NPC then rolls."""

from dataclasses import dataclass, field, replace

from bot.play import lookup, permissions, remembered, who
from bot.play.remembered import MadeUpNpc
from bot.play.rolls.attempts import Roller, SheetTest, build_attempt, revised
from bot.play.transaction import Member, Transaction
from bot.play.who import Name, Who
from bot.rules import Applies, Refusal, Sheet, Side, Test
from bot.rules.abilities import abilities, ask_which_skill, find_ability, near_abilities
from bot.rules.names import fold, matching
from bot.rules.refusal import Doubt, learned
from bot.store.characters import Character
from bot.store.log import Attempt

UNNAMED_NPC = "NPC"
MOST_CHOICES = 25


@dataclass(frozen=True)
class Entrant:
    """One side as it was named: a member, or else an NPC."""

    wanted: Test | SheetTest
    member: Member | None = None
    name: str = ""
    character_id: int | None = None
    skill: str = ""
    """What a test from numbers is called."""
    sheet: Sheet | None = field(default=None, compare=False)
    """For telling its skills from the label."""
    typed: Who = field(default=(), compare=False)
    """How an option named it, if it is yet to be found."""


@dataclass(frozen=True)
class Versus:
    first: Entrant
    second: Entrant
    label: str = ""
    hidden: bool = False
    defender: Side | None = None


def skill_of(entrant: Entrant) -> str:
    return entrant.wanted.skill if isinstance(entrant.wanted, SheetTest) else entrant.skill


def is_same_side(made: Attempt, user_id: int, entrant: Entrant) -> bool:
    """Whether a correction names the one who rolled, or nobody."""
    if entrant.character_id:
        return entrant.character_id == made.character_id
    if entrant.member:
        return entrant.member.id == user_id and not made.npc
    return fold(entrant.name) in ("", fold(made.name))


def same_side_test(tx: Transaction, made: Attempt, entrant: Entrant) -> Attempt | Test | SheetTest:
    """A made-up NPC is remembered as it is corrected, unless it has been made up anew since."""
    if not made.npc or made.character_id:
        return entrant.wanted
    attempt, old = revised(tx, made, entrant.wanted), made.parts.typed
    attempt.skill, new = entrant.skill or attempt.skill, attempt.parts.typed
    known = remembered.npcs(tx, made.user_id).get(made.name)
    if known and (known.level, known.attribute) == (old.skill, old.attribute):
        known.skill, known.level, known.attribute = attempt.skill, new.skill, new.attribute
        remembered.keep_npc(tx, known, made.user_id)
    return attempt


def npc_attempt(
    tx: Transaction,
    npc: Entrant,
    *,
    others_skill: str,
    hidden: bool,
    shows_total: bool = True,
    use: Applies = Applies.ALL,
) -> Attempt:
    """A saved NPC that names no skill rolls the other side's."""
    wanted, character = npc.wanted, None
    skill = skill_to_ask(tx, npc.skill)
    if isinstance(wanted, SheetTest):
        character = saved_npc(tx, npc)
        if character:
            permissions.require_conscious(character)
            wanted = replace(wanted, skill=wanted.skill or _shared(tx, character, others_skill))
        else:
            known = _made_up(tx, npc.name)
            skill, hidden = skill_to_ask(tx, wanted.skill) or known.skill, hidden or known.hidden
            if known.skill and fold(skill) != fold(known.skill):
                choices = [f"same-numbers:{known.level} {known.attribute}"]
                doubt = Doubt("other-skill", known.name, choices, known=known.skill, skill=skill)
                doubt.settle(tx.decisions)
            npc = replace(npc, name=known.name)
            wanted = Test(known.level, known.attribute).adjusted(wanted.adjustments)
    if isinstance(wanted, Test) and npc.name:
        numbers = {"level": wanted.skill, "attribute": wanted.attribute}
        remembered.keep_npc(tx, MadeUpNpc(name=npc.name, skill=skill, hidden=hidden, **numbers))
    name = character.name if character else npc.name or UNNAMED_NPC
    roller = Roller(tx.member.id, name, character, npc=True)
    return build_attempt(
        tx, roller, wanted, use=use, secret=hidden, shows_total=shows_total, name=skill
    )


def saved_npc(tx: Transaction, npc: Entrant) -> Character | None:
    """The saved NPC that a side names. None if the name is that of one that was made up."""
    roster = who.Roster(tx.member, lookup.npcs(tx, npc.name))
    if npc.character_id and any(each.id == npc.character_id for each in roster.labels.values()):
        return tx.db.characters[npc.character_id]
    is_made_up = not roster.labels or matching(npc.name, remembered.npcs(tx), whole=True)
    if is_made_up and not roster.fitting(npc.name, whole=True):
        return None
    return who.one(tx, npc.typed or [Name.of(npc.name)], who.RUN_NPC)


def _made_up(tx: Transaction, name: str) -> MadeUpNpc:
    known = remembered.npcs(tx)
    if names := matching(name, known):
        return known[names[0]]
    raise Refusal("npc-needs-numbers")


def _shared(tx: Transaction, npc: Character, skill: str) -> str:
    """If the NPC lacks the other side's skill, its GM is asked which it rolls."""
    ability = find_ability(npc.present, skill, whole=True) if skill else None
    if ability and ability.level:
        return ability.name
    choices = [
        f"name:{each.name}" for each in abilities(npc.present) if each.level and not each.horror
    ]
    choices = choices[: MOST_CHOICES - 1] + ([f"unskilled:{ability.name}"] if ability else [])
    return Doubt("which-npc-skill", npc.name, choices).settle(tx.decisions)[1]


def askable_skills(tx: Transaction) -> list[str]:
    """Those of this channel's party and the member's own character, and the known skills."""
    characters = filter(None, [*lookup.party(tx), lookup.active(tx)])
    sheets = [each.sheet for each in characters]
    own = [
        *(s.name for each in sheets for s in each.skills),
        *(p.name for each in sheets for p in each.powers),
    ]
    return list(dict.fromkeys([*own, *(ability.name for ability in abilities(Sheet("")))]))


def skill_to_ask(tx: Transaction, typed: str) -> str:
    """The skill that a test asks for. It may be the table's own, unless it is near another."""
    if not typed:
        return ""
    bare, others = Sheet(""), tx.vocabulary.skills
    if ability := find_ability(bare, typed, whole=True):
        return ability.name
    askable = askable_skills(tx)
    if not matching(typed, askable, whole=True) and (
        ability := find_ability(bare, typed, others=others)
    ):
        return ability.name
    if len(names := matching(typed, askable)) == 1:
        return names[0]
    near = near_abilities(bare, typed, tx.vocabulary)
    if not (near or learned(typed) in remembered.words(tx)):
        return typed
    return ask_which_skill(bare, [typed], near, tx.decisions, own=typed)
