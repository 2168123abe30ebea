"""A roll in plain words. Discord's embeds and the terminal both show these lines."""

import re
from collections import Counter

from bot.locales import Words
from bot.rules import Combination, Kind, Modifier, Roll, Specialization, Test, degree_of
from bot.rules.abilities import UNSKILLED
from bot.rules.attack import KNOWN_CONDITIONS
from bot.views.text import dotted, escape, number, signed, spaced, term


def verdict(words: Words, roll: Roll) -> str:
    if roll.outcome is None or roll.degree is None:
        return words("total", total=number(roll.total))
    return f"{words(f'outcome.{roll.outcome}')} {signed(roll.degree)}"


def dice(roll: Roll) -> tuple[str, str]:
    """Write the dice that counted, set apart in brackets, and the others."""
    others = Counter(roll.faces) - Counter(roll.counted.faces)
    return f"[ {spaced(roll.counted.faces)} ]", spaced(sorted(others.elements(), reverse=True))


def reading(words: Words, roll: Roll) -> str:
    counted, *others = roll.combinations
    text = _combination(words, counted)
    also = [_combination(words, other) for other in others if other.kind is not Kind.HIGHEST]
    return dotted(
        text[0].upper() + text[1:],
        words("halved", score=str(roll.score)) if roll.test.unskilled else "",
        words("also", others=", ".join(also)) if also else "",
    )


def arithmetic(words: Words, roll: Roll) -> str:
    terms = [f"{term(roll.test.attribute)} {words('term.attribute')}"]
    terms += [modifier(words, roll.test, each) for each in roll.test.all_modifiers if each.value]
    named = [condition_name(words, each.note) for each in roll.test.all_modifiers if not each.value]
    total = f"{roll.score} {' '.join(terms)} = {number(roll.total)}"
    if roll.difficulty is not None:
        total = words("against", total=total, difficulty=difficulty(words, roll.difficulty))
    return " · ".join([total, *named])


def modifier(words: Words, test: Test, applied: Modifier) -> str:
    name = condition_name(words, applied.note) or words(
        f"term.{applied.kind}", actions=test.actions
    )
    return f"{term(applied.value)} {name}"


def condition_name(words: Words, note: str) -> str:
    return words(note) if note in KNOWN_CONDITIONS else escape(note)


def difficulty(words: Words, value: int) -> str:
    degree = degree_of(value)
    return f"{value:d} ({words.degree(degree)})" if degree else str(value)


def choice(words: Words, offered: str) -> str:
    """Word one of a question's choices, such as `diff:22`."""
    kind, _, value = re.sub(r"#\d+$", "", offered).partition(":")  # that id is not for reading
    if kind == "diff":
        value = difficulty(words, int(value))
    return words(f"decision.{kind}", value=skill_name(words, value) if kind == "skill" else value)


def skill_name(words: Words, skill: str) -> str:
    """Word a skill. It keeps its English name, but having none is said in the reader's language."""
    kind, colon, attribute = skill.partition(":")
    return words("unskilled") + colon + attribute if kind == UNSKILLED else skill


def consequences(words: Words, roll: Roll, drama_is_given: bool = False) -> list[str]:
    botch = words("botched", ones=roll.faces.count(1), pool=len(roll.faces)) if roll.botched else ""
    return [botch, *costs(words, roll, drama_is_given)]


def costs(words: Words, roll: Roll, drama_is_given: bool = False) -> list[str]:
    found = []
    if roll.drama_dice:
        spent = words("drama-given" if drama_is_given else "drama-spent", count=roll.drama_dice)
        rolled = words("drama-rolled", faces=spaced(roll.drama_faces)) if roll.drama_faces else ""
        found.append(f"{spent} {rolled}".strip())
    if roll.lost:
        found.append(words("dice-lost", faces=spaced(roll.lost)))
    if roll.push_faces:
        found.append(words("pushed", damage=roll.push_damage, faces=spaced(roll.push_faces)))
    return found


def notes(words: Words, roll: Roll, special: Specialization | None = None) -> str:
    def extra(count: int) -> str:
        return words("extra-dice", dice=signed(count), count=abs(count)) if count else ""

    return dotted(
        words("entered") if roll.entered else "",
        words("complementary") if roll.test.complementary else "",
        f"{special.name}: {extra(special.dice)}" if special else "",
        extra(roll.test.extra_dice - (special.dice if special else 0)),
        words("waivable") if roll.waivable else "",
    )


def _combination(words: Words, combination: Combination) -> str:
    faces = combination.faces
    return words(
        f"combination.{combination.kind}",
        count=len(faces),
        face=str(faces[0]),
        faces="+".join(map(str, faces)),
        score=str(combination.score),
    )
