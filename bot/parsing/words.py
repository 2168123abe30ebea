"""The catalogues' names for the game's things, in both languages at once."""

from functools import cache

from bot.locales import typed_words
from bot.rules import Ability, Attribute, Sheet
from bot.rules.abilities import Horror, find_ability
from bot.rules.names import plain, plain_words
from bot.rules.skills import KNOWN_SKILLS, MELEE, RANGED
from bot.rules.vocabulary import OtherNames, Vocabulary

SKILLS = (*KNOWN_SKILLS, *map(str, Horror))
TERMS = (
    "own-form",
    "ammunition",
    "drama",
    "insanity",
    "orgone",
    "shared",
    "experience",
    "total-experience",
)
SHORT_WORD = 3
"""A word this short is part of too many others, so it must end a word of the name."""
THROWING = ("throw", "heitto")
WEAPON_KINDS = ("handgun", "rifle", "shotgun", "knife", "sword")
NO_SHEET = Sheet("")


def small_words(kind: str) -> tuple[str, ...]:
    return typed_words(f"names-small.{kind}")


def skill_names(skill: str, table: str = "names") -> tuple[str, ...]:
    return typed_words(f"{table}-skill.{skill.lower().replace(' ', '-')}")


@cache
def attributes() -> OtherNames:
    return OtherNames({each: typed_words(f"names-attribute.{each}") for each in Attribute})


@cache
def vocabulary() -> Vocabulary:
    """Gather the other names of the game's things.

    A skill or an attribute also goes by its name with a word for a test: `pelkotesti`.
    """
    names = {each: (each, *skill_names(each)) for each in SKILLS}
    names |= {f"{each.title()} Feat": typed_words(f"names-attribute.{each}") for each in Attribute}
    return Vocabulary(
        skills=OtherNames(names, endings=small_words("test")),
        hints=OtherNames({each: skill_names(each, "hints") for each in SKILLS}),
        terms=OtherNames({each: typed_words(f"names-term.{each}") for each in TERMS}),
    )


def skill_named(sheet: Sheet | None, text: str, *, whole: bool = False) -> Ability | None:
    """Find what a name in either language rolls from a sheet, or with none as a known skill."""
    return find_ability(sheet or NO_SHEET, text, whole=whole, others=vocabulary().skills)


def weapon_skill(name: str) -> str | None:
    """Give the skill that a weapon's name tells of.

    Of several words, the last and longest counts.
    """
    spelling = "".join(f" {each.removesuffix('s')} " for each in plain_words(name))
    joined = plain(name)
    fits = []
    for skill, word in _weapon_words():
        is_in_name = word in joined if len(word) > SHORT_WORD else f"{word} " in spelling
        if is_in_name:
            is_thrown = word.startswith(THROWING) and joined.startswith(word)
            fits.append((is_thrown, joined.rfind(word) + len(word), len(word), skill))
    return max(fits)[-1] if fits else None


def weapon_kind(name: str) -> str | None:
    """Give the kind of weapon that a name tells of, such as a handgun. The last word counts."""
    joined = plain(name)
    fits = (
        (joined.rfind(plain(word)), kind)
        for kind in WEAPON_KINDS
        for word in typed_words(f"names-weapon-kind.{kind}")
        if plain(word) in joined
    )
    return max(fits, default=(0, None))[1]


@cache
def _weapon_words() -> list[tuple[str, str]]:
    keys = {each: f"names-weapon.{each.lower().replace(' ', '-')}" for each in (*RANGED, *MELEE)}
    return [(skill, plain(word)) for skill, key in keys.items() for word in typed_words(key)]
