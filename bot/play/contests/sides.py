"""Who can be named as a side in a test, and the test that an NPC then rolls."""

from dataclasses import dataclass, field, replace

from bot.play import lookup, permissions, remembered, who
from bot.play.remembered import MadeUpNpc
from bot.play.rolls.attempts import Roller, SheetTest, build_attempt, revised
from bot.play.transaction import Member, Transaction
from bot.play.who import Name, Who
from bot.rules import Applies, Refusal, Sheet, Side, Test
from bot.rules.abilities import abilities, ask_which_skill, find_ability, near_abilities
from bot.rules.attack import DEFENCES
from bot.rules.names import fold, matching, unnumbered
from bot.rules.refusal import Doubt, learned
from bot.rules.skills import DODGE, RANGED, plain_skill
from bot.store.characters import Character
from bot.store.log import Attempt

UNNAMED_NPC = "NPC"


@dataclass(frozen=True)
class Entrant:
    """One side as it was named: a member, or else an NPC."""

    wanted: Test | SheetTest
    member: Member | None = None
    name: str = ""
    character_id: int | None = None
    skill: str = ""
    """What a test from numbers is called."""
    defends: bool = False
    sheet: Sheet | None = field(default=None, compare=False)
    """The side's sheet, which tells its skills from the label."""
    typed: Who = field(default=(), compare=False)
    """How an option named it, if it is yet to be found."""


AS_ASKED = Entrant(SheetTest(""))
"""A plain press of Roll: the skill that was asked for, from the sheet."""


@dataclass(frozen=True)
class Versus:
    first: Entrant
    second: Entrant
    label: str = ""
    hidden: bool = False
    defender: Side | None = None
    nobody_defends: bool = False
    """With neither this nor a `defender`, the skills decide."""
    secret: bool = False


def skill_of(entrant: Entrant) -> str:
    """Give the skill that a side names, if any."""
    return entrant.wanted.skill if isinstance(entrant.wanted, SheetTest) else entrant.skill


def is_same_side(earlier: Attempt, user_id: int, entrant: Entrant) -> bool:
    """Say whether a correction names the one who rolled, or nobody."""
    if entrant.character_id:
        return entrant.character_id == earlier.character_id
    if entrant.member:
        return entrant.member.id == user_id and not earlier.npc
    return fold(entrant.name) in ("", fold(earlier.name))


def same_side_test(
    tx: Transaction, earlier: Attempt, entrant: Entrant
) -> Attempt | Test | SheetTest:
    """Give what a correction makes of a side's test. Remembered numbers are corrected with it."""
    is_made_up = earlier.npc and not earlier.character_id
    if not (is_made_up or (entrant.skill and isinstance(entrant.wanted, Test))):
        return entrant.wanted
    attempt = revised(tx, earlier, entrant.wanted)
    attempt.skill = skill_to_ask(tx, entrant.skill) or attempt.skill
    if is_made_up:
        _remember_corrected(tx, earlier, attempt)
    elif not earlier.npc:
        remembered.keep_numbers(tx, attempt.skill, attempt.parts.typed, earlier.user_id)
    return attempt


def _remember_corrected(tx: Transaction, old: Attempt, new: Attempt) -> None:
    """Correct what is remembered of a made-up NPC, unless it has been made up anew since."""
    was, now = old.parts.typed, new.parts.typed
    for known in remembered.npcs(tx, old.user_id).get(old.name, []):
        if (known.skill, known.level, known.attribute) == (old.skill, was.skill, was.attribute):
            remembered.forget_npc(tx, known, old.user_id)
            known.skill, known.level, known.attribute = new.skill, now.skill, now.attribute
            remembered.keep_npc(tx, known, old.user_id)


def answering_skill(skill: str) -> str:
    """Give what a side that names no skill rolls against one: the same, or Dodge if shot at."""
    return DODGE if plain_skill(skill) in RANGED else skill


def npc_attempt(
    tx: Transaction,
    npc: Entrant,
    *,
    others_skill: str,
    hidden: bool,
    shows_total: bool = True,
    use: Applies = Applies.ALL,
) -> Attempt:
    """Build an NPC's test. One that names no skill rolls what answers the other side's."""
    wanted, character = npc.wanted, None
    skill = skill_to_ask(tx, npc.skill)
    if isinstance(wanted, SheetTest):
        character = saved_npc(tx, npc)
        if character:
            permissions.require_conscious(character)
            skill = wanted.skill or _shared(tx, character, answering_skill(others_skill))
            wanted = replace(wanted, skill=skill)
        else:
            skill = skill_to_ask(tx, wanted.skill)
            known = _made_up(tx, npc.name, skill, others_skill)
            skill = skill or known.skill
            hidden = hidden or known.hidden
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
    """Find the NPC with a sheet that a side names. None if the name is of one that was made up."""
    roster = who.Roster(tx.member, lookup.npcs(tx, npc.name))
    if npc.character_id and any(each.id == npc.character_id for each in roster.labels.values()):
        return _fighting_copy(tx, tx.db.characters[npc.character_id])
    is_made_up = not roster.labels or matching(npc.name, remembered.npcs(tx), whole=True)
    if is_made_up and not roster.fitting(npc.name, whole=True):
        return None
    return _fighting_copy(tx, who.one(tx, npc.typed or [Name.of(npc.name)], who.RUN_NPC))


def _fighting_copy(tx: Transaction, npc: Character) -> Character:
    """Pick the first standing copy of a saved NPC in this fight, or else the NPC itself."""
    standing = (each for each in lookup.combatants(tx) if not each.wounds.fallen)
    copies = (each for each in standing if each.fight_id and unnumbered(each.name) == npc.name)
    own = (each for each in copies if permissions.may_see_sheet(tx, each))
    return npc if npc.fight_id else next(own, npc)


def is_known_npc(tx: Transaction, npc: Entrant) -> bool:
    """Say whether the member has numbers for an NPC: in the line, on a sheet, or from before."""
    if isinstance(npc.wanted, Test) or npc.character_id:
        return True
    roster = who.Roster(tx.member, lookup.npcs(tx, npc.name))
    return bool(roster.fitting(npc.name) or matching(npc.name, remembered.npcs(tx)))


def _made_up(tx: Transaction, name: str, skill: str, others_skill: str) -> MadeUpNpc:
    """Find an NPC's remembered numbers for a skill, or with none named for the other side's."""
    npcs = remembered.npcs(tx)
    if not (names := matching(name, npcs)):
        raise Refusal("npc-needs-numbers")
    known = {each.skill: each for each in npcs[names[0]]}
    fitting = [skill, ""] if skill else _likely_skills(list(known), others_skill)
    if found := next((known[each] for each in fitting if each in known), None):
        return found
    by_choice = {
        f"{each.skill} {each.level} {each.attribute}".strip(): each for each in known.values()
    }
    choices = [f"same-numbers:{each}" for each in by_choice]
    if skill:
        doubt = Doubt("other-skill", names[0], choices, known=", ".join(known), skill=skill)
    else:
        doubt = Doubt("which-npc-skill", names[0], choices)
    return by_choice[doubt.answer_in(tx.decisions)[1]]


def _likely_skills(known: list[str], others_skill: str) -> list[str]:
    """List the skills that an NPC could roll against another's, likeliest first."""
    answer = answering_skill(others_skill)
    others = [each for each in known if each != DODGE]
    if answer == others_skill == DODGE and others:
        return others if len(others) == 1 else []
    defences = DEFENCES.get(answer, ()) if answer else ()
    return [*filter(None, [answer]), *defences, *(known if len(known) == 1 else [""])]


def _shared(tx: Transaction, npc: Character, skill: str) -> str:
    """Have an NPC roll the other side's skill. If it lacks that, its GM is asked which it rolls."""
    ability = find_ability(npc.present, skill, whole=True) if skill else None
    if ability and ability.level:
        return ability.name
    choices = [
        f"name:{each.name}" for each in abilities(npc.present) if each.level and not each.horror
    ]
    if ability:
        choices.append(f"unskilled:{ability.name}")
    return Doubt("which-npc-skill", npc.name, choices).answer_in(tx.decisions)[1]


def askable_skills(tx: Transaction) -> list[str]:
    """List the skills of this party and of the member's own character, and the known ones."""
    characters = filter(None, [*lookup.party(tx), lookup.active(tx)])
    sheets = [each.sheet for each in characters]
    own = [
        *(s.name for each in sheets for s in each.skills),
        *(p.name for each in sheets for p in each.powers),
    ]
    return list(dict.fromkeys([*own, *(ability.name for ability in abilities(Sheet("")))]))


def skill_to_ask(tx: Transaction, typed: str) -> str:
    """Name the skill that a test asks for. It may be the table's own, unless it is near another."""
    if not typed:
        return ""
    bare = Sheet("")
    others = tx.vocabulary.skills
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
