"""A sheet that was filled in on joining a fight gets its other skills as they are rolled."""

from dataclasses import replace

from bot.play import lookup
from bot.play.transaction import Transaction
from bot.rules import Skill, Test, ability_named
from bot.rules.refusal import Doubt
from bot.rules.skills import HIGHEST_LEVEL, KNOWN_SKILLS
from bot.store.characters import Character

MOST_SKILLS = 25
"""A sheet with this many is taken to be whole."""


def ask_for_missing_skill(tx: Transaction, character: Character, name: str) -> None:
    """Have the owner of a partial sheet give the level of a skill that it lacks, and add it."""
    if not character.is_partial:
        return
    skill = ability_named(character.sheet, name).skill
    if _may_add(tx, character, skill):
        choices = [*(f"level:{n}" for n in range(1, HIGHEST_LEVEL + 1)), f"unskilled:{skill}"]
        doubt = Doubt("which-level", skill, choices, name=character.name)
        kind, value = doubt.answer_in(tx.decisions)
        _add(tx, character, skill, int(value) if kind == "level" else 0)


def take_numbers(tx: Transaction, skill: str, typed: Test) -> bool:
    """Offer to add a skill to the member's partial sheet, from numbers that have its attribute.

    Returns whether it was added, so that the sheet can roll it.
    """
    character = lookup.active(tx)
    if not (character and _may_add(tx, character, skill)):
        return False
    if typed.attribute != character.present.attributes[KNOWN_SKILLS[skill]]:
        return False
    choices = [f"add-skill:{skill} {typed.skill}", "numbers-alone:"]
    doubt = Doubt("add-skill", skill, choices, name=character.name)
    is_wanted = doubt.answer_in(tx.decisions)[0] == "add-skill"
    if is_wanted:
        _add(tx, character, skill, typed.skill)
    return is_wanted


def _may_add(tx: Transaction, character: Character, skill: str) -> bool:
    own = [each.name for each in character.sheet.skills]
    is_missing = skill in KNOWN_SKILLS and skill not in own and len(own) < MOST_SKILLS
    return character.is_partial and character.user_id == tx.member.id and is_missing


def _add(tx: Transaction, character: Character, skill: str, level: int) -> None:
    skills = (*character.sheet.skills, Skill(skill, level, KNOWN_SKILLS[skill]))
    character.sheet, character.version = replace(character.sheet, skills=skills), tx.revision
    tx.save(character)
