"""Whatever a character can roll by name: a skill, a specialization, a Feat or a power."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from bot.rules.names import fold, is_typo, matching, near, typos_of
from bot.rules.refusal import Decisions, Refusal, WhichSkill
from bot.rules.roll import Test
from bot.rules.sheet import Power, Sheet
from bot.rules.skills import KNOWN_SKILLS, WITH_SUBJECT, Attribute
from bot.rules.vocabulary import NO_NAMES, OtherNames, Vocabulary

UNSKILLED = "Unskilled"
SHORTEST = 3
"""This many letters are the fewest that can stand for a skill."""


class Horror(StrEnum):
    """A Tenacity Feat with no second chance. An Insanity test takes no Drama dice either."""

    FEAR = "Fear"
    INSANITY = "Insanity"


@dataclass(frozen=True)
class Ability:
    """Something that a character can roll, with the level and attribute that it rolls with."""

    skill: str
    level: int
    attribute: Attribute
    specialization: str = ""
    extra_dice: int = 0
    horror: Horror | None = None
    power: Power | None = None

    @property
    def name(self) -> str:
        if self.power:
            return self.power.name
        return f"{self.skill} ({self.specialization})" if self.specialization else self.skill

    @property
    def kind(self) -> str:
        """Give the skill without its subject, such as `Language` for `Language: Finnish`."""
        return self.skill.partition(":")[0]

    def test(self, sheet: Sheet, adjustments: Test) -> Test:
        """Make the test of this ability from a sheet, with what was typed on top."""
        return replace(
            adjustments,
            skill=self.level,
            attribute=sheet.attributes[self.attribute],
            extra_dice=adjustments.extra_dice + self.extra_dice,
        )


def feat_dice(attribute: int) -> int:
    return attribute // 2


def abilities(sheet: Sheet) -> Iterator[Ability]:
    """List all that a sheet can roll.

    Its own skills come first, then the Feats, the horror tests, the skills that it lacks and its
    powers.
    """
    for skill in sheet.skills:
        plain = Ability(skill.name, skill.level, skill.attribute)
        yield plain
        if special := skill.specialization:
            yield replace(plain, specialization=special.name, extra_dice=special.dice)
    for attribute in Attribute:
        yield Ability(
            f"{attribute.title()} Feat", feat_dice(sheet.attributes[attribute]), attribute
        )
    own = {skill.name.partition(":")[0] for skill in sheet.skills}
    for horror in (each for each in Horror if fold(each) not in map(fold, own)):
        level = feat_dice(sheet.attributes.tenacity)
        yield Ability(horror.value, level, Attribute.TENACITY, horror=horror)
    yield from (Ability(name, 0, usual) for name, usual in KNOWN_SKILLS.items() if name not in own)
    bare = Sheet("", sheet.attributes, sheet.skills)
    for power in sheet.powers:
        if rolled := find_ability(bare, power.skill):
            yield replace(rolled, specialization="", power=power)


@lru_cache(maxsize=256)  # one attack looks up several names on the same two sheets
def abilities_by_name(sheet: Sheet) -> Mapping[str, Ability]:
    """Index a sheet's abilities by `ability_key`.

    A part of a name also names it, unless it is part of several.
    """
    found = list(abilities(sheet))[::-1]  # of two with one name, the earlier wins
    parts = [(ability_key(part), ability) for ability in found for part in _parts(ability)]
    uses = Counter(key for key, _ in parts)
    short = {key: ability for key, ability in parts if uses[key] == 1}
    return short | {ability_key(ability.name): ability for ability in found}


def _parts(ability: Ability) -> list[str]:
    """Give the shorter names that an ability can be called by."""
    if ability.power:
        return [ability.name]
    if ability.specialization:
        return [ability.specialization]
    return ability.skill.removesuffix(" Feat").split(": ")


def ability_key(name: str) -> str:
    """Give the form in which names of abilities are compared."""
    return fold(name).translate(str.maketrans("", "", "():"))


def find_ability(
    sheet: Sheet, name: str, *, whole: bool = False, others: OtherNames = NO_NAMES
) -> Ability | None:
    """Find what a name rolls. The sheet's own names come before the `others`.

    Unless the name must be `whole`, a part or another form of it will do where only one fits.
    """
    known = abilities_by_name(sheet)
    if ability := known.get(ability_key(name)):
        return ability
    for attribute in Attribute:
        if ability_key(name) == ability_key(UNSKILLED + attribute):
            return Ability(f"{UNSKILLED}: {attribute.title()}", 0, attribute)
    skill, *subject = re.split(r"(?=[:(])", name, maxsplit=1)
    if english := others.meaning(skill):
        return find_ability(sheet, "".join([english, *subject]), whole=True)
    by_name = {each.name: each for each in known.values()}
    found = {by_name[each] for each in matching(name, by_name, whole=whole or len(name) < SHORTEST)}
    if len(found) > 1:  # a skill's start is also that of its specialization
        found = {each for each in found if not each.specialization}
    if len(found) == 1:
        return found.pop()
    if not whole and len(meant := others.meanings(name)) == 1:
        return find_ability(sheet, meant[0], whole=True)
    return _unlearned_subject(sheet, name)


def _unlearned_subject(sheet: Sheet, name: str) -> Ability | None:
    """Find an unskilled test of a subject, such as a language that the sheet lacks."""
    for skill in WITH_SUBJECT:
        subject = re.fullmatch(rf"(?i){skill} ?[:(] ?(\w[^:()]*)\)?", name)
        if subject and not any(is_typo(name, each.name) for each in sheet.skills):
            return Ability(f"{skill}: {subject[1]}", 0, KNOWN_SKILLS[skill])
    return None


def near_abilities(sheet: Sheet, name: str, vocabulary: Vocabulary | None = None) -> list[str]:
    """List the abilities that a name is a part, a near miss or a hint of, likeliest first."""
    vocabulary = vocabulary or Vocabulary()
    names = [ability.name for ability in abilities(sheet)]
    spelled = {part: each.name for each in abilities(sheet) for part in (*_parts(each), each.name)}
    spelled = vocabulary.skills.words | spelled
    parts = matching(name, names) if len(name) >= SHORTEST else []
    slips = [spelled[each] for each in typos_of(name, spelled)]
    closest = [spelled[each] for each in near(name, spelled, likeness=0.8, most=1)]
    found = dict.fromkeys([*parts, *slips, *vocabulary.hints.meanings(name), *closest])
    return [each for each in found if each in names]


def ask_which_skill(
    sheet: Sheet, words: Sequence[str], likely: Iterable[str], decisions: Decisions, own: str = ""
) -> str:
    """Have the member say which skill some words mean. `own` offers them as the table's own skill.

    The first of the `words` is asked about. The others are shorter ways to have learned it.
    """
    choices = [f"skill:{each}" for each in likely] + ([f"own-skill:{own}"] if own else [])
    unskilled = (f"{UNSKILLED}: {each.title()}" for each in Attribute)
    skills = [*(each.name for each in abilities(sheet)), *unskilled]
    return WhichSkill("which-skill", words, choices, skills).answer_in(decisions)[1]


def ability_named(sheet: Sheet, name: str) -> Ability:
    """Find what a name rolls, or refuse with the nearest names."""
    if ability := find_ability(sheet, name):
        return ability
    meant = near_abilities(sheet, name)
    raise Refusal("unknown-skill", word=name, nearest=" / ".join(meant[:3]) or 0)
