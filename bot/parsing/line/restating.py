"""A line that says what the sheet says already, as `Agility 8 + Stealth 3` does."""

from collections.abc import Sequence

from bot.parsing.line.grammar import ANYWHERE, Part
from bot.parsing.line.tokens import Token
from bot.parsing.words import NO_SHEET
from bot.rules import Attribute, Sheet
from bot.rules.abilities import find_ability


def restated(
    tokens: Sequence[Token], name: Sequence[Token], skill: str, sheet: Sheet
) -> Part | None:
    """Make one part of a skill's `name` and the sheet's own figures around it, which add nothing.

    None if it has no such figures beside it.
    """
    ability = find_ability(sheet, skill, whole=True)
    if ability is None or ability.power or sheet is NO_SHEET:
        return None
    start = tokens.index(name[0])
    end = tokens.index(name[-1]) + 1
    before, attribute = _attribute_before(tokens[:start], sheet)
    levels = {str(ability.level), str(ability.level + ability.extra_dice)}
    after = 0
    if tokens[end:] and tokens[end].is_a("number", "pool") and tokens[end].value in levels:
        usual = attribute or ability.attribute
        count, named = _attribute_after(tokens[end + 1 :], sheet, usual)
        following = tokens[end + 1 :][:1]
        if count or not any(_could_go_with_level(each) for each in following):
            after = 1 + count
            attribute = named or attribute
    if not (before or after):
        return None
    meaning = [("skill", skill), *([("attr", attribute.value)] if attribute else [])]
    return Part(tokens[start - before : end + after], tuple(meaning), ANYWHERE)


def _could_go_with_level(token: Token) -> bool:
    """Say whether the number before a token could start a pool or a count: `3 7`, `3 guards`."""
    return token.is_a("rating", "added") or (
        token.is_a("word") and not token.is_a("degree", "versus")
    )


def _attribute_before(tokens: Sequence[Token], sheet: Sheet) -> tuple[int, Attribute | None]:
    """Count the last tokens that are as in `Agility 8 +`, and give that attribute."""
    rest = list(tokens)
    if rest and rest[-1].is_a("+"):
        rest.pop()
    value = rest.pop().value if rest and rest[-1].is_a("number") else None
    if not (rest and rest[-1].is_a("attribute")):
        return 0, None
    attribute = Attribute(rest.pop().value)
    is_right = value in (None, str(sheet.attributes[attribute]))
    return (len(tokens) - len(rest), attribute) if is_right else (0, None)


def _attribute_after(
    tokens: Sequence[Token], sheet: Sheet, usual: Attribute
) -> tuple[int, Attribute | None]:
    """Count the first tokens that are as in `+8` or `+ Agility 8`, and give any attribute named."""
    rest = list(tokens)
    if rest and rest[0].is_a("+", ","):
        rest.pop(0)
    named = Attribute(rest.pop(0).value) if rest and rest[0].is_a("attribute") else None
    value = str(sheet.attributes[named or usual])
    if rest and rest[0].is_a("number", "added") and rest[0].value.lstrip("+") == value:
        return len(tokens) - len(rest) + 1, named
    return 0, None
