"""Finding the skill that a line names."""

from collections.abc import Collection, Sequence
from itertools import product, takewhile

from bot.parsing.line.grammar import ANYWHERE, Part, group
from bot.parsing.line.tokens import Token
from bot.rules import Attribute, Sheet
from bot.rules.abilities import (
    UNSKILLED,
    abilities,
    abilities_by_name,
    find_ability,
    near_abilities,
)
from bot.rules.names import fold, is_typo, near, plain
from bot.rules.refusal import Decisions, Doubt

MOST_TOKENS = 8
Run = tuple[Sequence[Token], str]


def parts_of(
    line: str,
    tokens: Sequence[Token],
    takes: Collection[str],
    sheet: Sheet | None,
    decisions: Decisions,
    *,
    any_name: bool = False,
) -> list[Part]:
    """With a skill from the sheet, unless there are numbers. `any_name` allows a new skill."""
    if sheet and (power := _power_at_start(line, tokens, sheet)):
        return group(tokens, takes, power)
    parts = group(tokens, takes)
    pool = next((each for each in parts if "skill" in each.options), None)
    is_sum = not pool and parts and parts[0].is_a("roll-of-dice") and "sum" in takes
    runs = _first_words(line, tokens, parts, sheet) if sheet and not is_sum else []
    if not (sheet and runs) or (pool and not _means_sheet(pool, runs, tokens, sheet, decisions)):
        return parts
    plain_runs = [each for each in runs if not any(token.is_a("listed") for token in each[0][1:])]
    named = _named(runs, sheet, tokens, decisions)
    named = named or _asked(plain_runs, sheet, tokens, decisions, any_name)
    if named is None:
        return parts
    taken, name = named
    if not taken:  # the words say what is tried, and stay as the label
        last = plain_runs[0][0][-1]
        taken, place = [Token("", last.end, frozenset())], tokens.index(last) + 1
        tokens = [*tokens[:place], *taken, *tokens[place:]]
    return group(tokens, takes, Part(taken, (("skill", name),), ANYWHERE))


def _power_at_start(line: str, tokens: Sequence[Token], sheet: Sheet) -> Part | None:
    """Its whole name may hold numbers and words of the game, as `Hidden blade 2` does."""
    names = {fold(each.name): each.name for each in sheet.powers}
    for count in range(min(len(tokens), MOST_TOKENS) if names else 0, 0, -1):
        if name := names.get(fold(line[: tokens[count - 1].end])):
            return Part(tokens[:count], (("skill", name),), ANYWHERE)
    return None


def _first_words(line: str, tokens: Sequence[Token], parts: list[Part], sheet: Sheet) -> list[Run]:
    """Ever shorter runs from the first word that is no instruction."""
    for part in parts:
        first = part.tokens[0]
        is_skill = first.is_a("word") and find_ability(sheet, first.text, whole=True)
        if part.is_word or is_skill or first.is_a("attribute"):
            following = tokens[tokens.index(first) :][:MOST_TOKENS]
            skills = (find_ability(sheet, each.text, whole=True) for each in following[1:3])
            if first.is_a("attribute") and any(skills):
                continue  # `agility + stealth` is no Feat
            run = list(takewhile(lambda each: each.is_a("word", "(", ")", ":"), following))
            ends = [n for n, each in enumerate(run, 1) if not each.is_a("(", ":", "-")]
            return [(run[:n], line[first.start : run[n - 1].end]) for n in reversed(ends)]
    return []


def _means_sheet(
    pool: Part, runs: list[Run], tokens: Sequence[Token], sheet: Sheet, decisions: Decisions
) -> bool:
    """`stealth 3 8` is a pool with a label, but `stealth 3 18` and `stealth 3 +2` are not."""
    first, last = pool.tokens[0], pool.tokens[-1]
    if first.start <= runs[0][0][0].start or not first.is_a("number"):
        return False
    if not last.is_a("rating"):
        return any(find_ability(sheet, text) for _, text in runs)
    for run, text in runs:
        if ability := find_ability(sheet, text, whole=True):
            between = tokens[tokens.index(run[-1]) + 1 : tokens.index(first)]
            if not any(each.is_a("word") for each in between):
                return False
            numbers = f"{first.text} {last.text}"
            choices = [f"from-sheet:{ability.name}", f"from-numbers:{numbers}"]
            return Doubt("which-meaning", numbers, choices).settle(decisions)[0] == "from-sheet"
    return False


def _named(
    runs: list[Run], sheet: Sheet, tokens: Sequence[Token], decisions: Decisions
) -> Run | None:
    """The longest run that names one. A later word may be its specialization, or a near miss."""
    found = ((run, find_ability(sheet, text, whole=w)) for w in (True, False) for run, text in runs)
    run, ability = next((each for each in found if each[1]), ((), None))
    if ability is None:
        return None
    specials = [a for a in abilities(sheet) if a.specialization and a.skill == ability.name]
    later = tokens[tokens.index(run[-1]) + 1 :]
    for special, token in product(specials, later):
        name = special.specialization
        if token.is_a("word") and (plain(token.text) == plain(name) or is_typo(token.text, name)):
            choices = [f"name:{special.name}", "label:"]
            if Doubt("which-meaning", token.text, choices).settle(decisions)[1]:
                return [*run, token] if token is later[0] else run, special.name
    return run, ability.name


def _asked(
    runs: list[Run], sheet: Sheet, tokens: Sequence[Token], decisions: Decisions, any_name: bool
) -> Run | None:
    for run, text in runs[:1] if any_name else runs[-2:]:
        if meant := near_abilities(sheet, text):
            choices = [f"name:{each}" for each in meant] + (
                [f"as-typed:{text}"] if any_name else []
            )
            return run, Doubt("which-skill", text, choices).settle(decisions)[1]
    if any_name:
        return None
    text = runs[0][1]
    names = [each.name for each in abilities(sheet)]
    later = filter(None, (abilities_by_name(sheet).get(fold(each.text)) for each in tokens))
    likely = [*(each.name for each in later), *near(text, names, likeness=0.4)]
    own = [each.name for each in sheet.skills][:12]
    offered = dict.fromkeys(
        [*likely, *own, *(f"{UNSKILLED}: {each.title()}" for each in Attribute)]
    )
    return [], Doubt("which-skill", text, [f"name:{each}" for each in offered]).settle(decisions)[1]
