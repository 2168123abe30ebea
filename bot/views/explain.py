"""A roll in plain words. Discord's embeds and the terminal both show these lines."""

from collections import Counter

from bot.locales import Words
from bot.rules import Combination, Kind, Roll, degree_of
from bot.views.text import dotted, escape, number, signed, spaced, term


def verdict(words: Words, roll: Roll) -> str:
    if roll.outcome is None or roll.degree is None:
        return words("total", total=number(roll.total))
    return f"{words(f'outcome.{roll.outcome}')} {signed(roll.degree)}"


def dice(roll: Roll) -> tuple[str, str]:
    """The dice that counted, set apart in brackets, and the others."""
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
    for each in roll.test.all_modifiers:
        name = escape(each.note) or words(f"term.{each.kind}", actions=roll.test.actions)
        terms.append(f"{term(each.value)} {name}")
    total = f"{roll.score} {' '.join(terms)} = {number(roll.total)}"
    if roll.difficulty is None:
        return total
    return words("against", total=total, difficulty=difficulty(words, roll.difficulty))


def difficulty(words: Words, value: int) -> str:
    degree = degree_of(value)
    return f"{value:d} ({words.degree(degree)})" if degree else str(value)


def choice(words: Words, offered: str) -> str:
    """One of a question's choices, such as `diff:22`."""
    kind, _, value = offered.partition(":")
    return words(f"answer.{kind}", value=difficulty(words, int(value)) if kind == "diff" else value)


def consequences(words: Words, roll: Roll, drama_is_given: bool = False) -> list[str]:
    botch = words("botched", ones=roll.faces.count(1), pool=len(roll.faces)) if roll.botched else ""
    return [botch, *costs(words, roll, drama_is_given)]


def costs(words: Words, roll: Roll, drama_is_given: bool = False) -> list[str]:
    found = []
    if roll.drama_dice:
        faces = spaced(roll.faces[roll.test.pool :])
        key = "drama-given" if drama_is_given else "drama-spent"
        found.append(words(key, count=roll.drama_dice, faces=faces))
    if roll.push_faces:
        found.append(words("pushed", damage=roll.push_damage, faces=spaced(roll.push_faces)))
    return found


def notes(words: Words, roll: Roll) -> str:
    test = roll.test
    return dotted(
        words("entered") if roll.entered else "",
        words("complementary") if test.complementary else "",
        words("extra-dice", dice=signed(test.extra_dice), count=abs(test.extra_dice))
        if test.extra_dice
        else "",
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
