"""Finding the skill that a line names."""

from collections.abc import Collection, Sequence
from itertools import dropwhile, pairwise, product, takewhile

from bot.parsing.line.grammar import ANYWHERE, Part, group
from bot.parsing.line.reading import AS_READ
from bot.parsing.line.restating import restated
from bot.parsing.line.tokens import Token
from bot.parsing.words import skill_named, small_words, vocabulary
from bot.rules import Ability, Attribute, Sheet
from bot.rules.abilities import (
    UNSKILLED,
    Horror,
    abilities,
    ask_which_skill,
    feat_dice,
    near_abilities,
)
from bot.rules.names import fold, is_form_of, is_typo, near
from bot.rules.refusal import Decisions, Doubt

MOST_TOKENS, MOST_OWN_OFFERED, MOST_LIKELY = 8, 12, 18
SAME_START = 5
Run = tuple[Sequence[Token], str]
"""Some tokens, and their text or the skill that they name."""


def parts_of(
    line: str,
    tokens: Sequence[Token],
    takes: Collection[str],
    sheet: Sheet | None,
    decisions: Decisions,
    *,
    any_name: bool = False,
) -> list[Part]:
    """Group a line's tokens, with a skill from the sheet unless there are numbers.

    With `any_name`, a word that is like no skill is left for the caller.
    """
    if sheet and (power := _power_at_start(line, tokens, sheet)):
        return group(tokens, takes, power)
    if not any_name and (pool := _attribute_first(line, tokens, sheet)):
        return group(tokens, takes, pool)
    if sheet is None and (pool := _attribute_alone(line, tokens)):
        return group(tokens, takes, pool)
    parts = group(tokens, takes)
    pool = next((each for each in parts if "skill" in each.options), None)
    is_sum = not pool and parts and parts[0].is_a("roll-of-dice") and "sum" in takes
    runs = _first_words(line, tokens, parts, sheet) if sheet and not is_sum else []
    if not (sheet and runs):
        return parts
    if pool and not _means_sheet(pool, runs, tokens, sheet, takes, decisions):
        return parts
    plain_runs = [each for each in runs if not any(token.is_a("listed") for token in each[0][1:])]
    named = _named(runs, sheet, tokens, decisions)
    named = named or _asked(plain_runs, sheet, tokens, decisions, any_name)
    if named is None:
        return parts
    taken, name = named
    if not taken:  # the words say what is tried, and stay as the label
        last = plain_runs[0][0][-1]
        taken = [Token("", last.end, frozenset())]
        place = tokens.index(last) + 1
        tokens = [*tokens[:place], *taken, *tokens[place:]]
    skill = restated(tokens, taken, name, sheet) or Part(taken, (("skill", name),), ANYWHERE)
    return group(tokens, takes, skill)


def _power_at_start(line: str, tokens: Sequence[Token], sheet: Sheet) -> Part | None:
    """Find a power by its whole name, which may hold numbers and words of the game."""
    names = {fold(each.name): each.name for each in sheet.powers}
    for count in range(min(len(tokens), MOST_TOKENS) if names else 0, 0, -1):
        if name := names.get(fold(line[: tokens[count - 1].end])):
            return Part(tokens[:count], (("skill", name),), ANYWHERE)
    return None


def is_by_attribute(skill: str) -> bool:
    """Say whether a test's dice follow from its attribute, as a Feat's and a horror test's do."""
    return skill in list(Horror) or skill.endswith(" Feat")


def _attribute_alone(line: str, tokens: Sequence[Token]) -> Part | None:
    """Find the pool of a Feat or a horror test with no sheet, as in `strength feat 7 vs 16`."""
    words = list(takewhile(lambda each: each.is_a("word"), tokens))
    ability = skill_named(None, line[: words[-1].end], whole=True) if words else None
    rest = tokens[len(words) :]
    if not (ability and is_by_attribute(ability.name) and rest and rest[0].is_a("number")):
        return None
    number, *later = rest
    names_skill = any(
        each.is_a("unskilled") or skill_named(None, each.text, whole=True) for each in later[:1]
    )
    is_pool = names_skill or (bool(later) and later[0].is_a("rating", "die"))
    has_difficulty = any(each.is_a("number", "degree") for each in later)
    if is_pool or not (number.is_a("rating") or has_difficulty):
        return None
    dice = str(feat_dice(int(number.value)))
    meaning = ("skill", dice), ("attr", number.value), ("name", ability.name)
    return Part([*words, number], meaning, ANYWHERE)


def _attribute_first(line: str, tokens: Sequence[Token], sheet: Sheet | None) -> Part | None:
    """Read a start like `agility 7 + stealth 3`. If those are the sheet's numbers, it is used."""
    if not (tokens[3:] and tokens[0].is_a("attribute") and tokens[1].is_a("rating")):
        return None
    attribute, value, *rest = tokens
    rest = list(dropwhile(lambda each: each.is_a("+", ","), rest))
    words = list(takewhile(lambda each: each.is_a("word") and not each.is_a("listed"), rest))
    if not (words and rest[len(words) :]):
        return None
    level, *later = rest[len(words) :]
    counts_something = bool(later) and later[0].is_a("more", "fewer", "die", "actions")
    typed = line[words[0].start : words[-1].end]
    ability = skill_named(sheet, typed, whole=True)
    is_skill = ability or vocabulary().hints.meanings(typed)
    if counts_something or not (is_skill and level.is_a("count")):
        return None
    taken = tokens[: tokens.index(level) + 1]
    name = ability.name if ability else typed
    if sheet and ability:
        on_sheet = ability.level, sheet.attributes[Attribute(attribute.value)]
        if on_sheet == (int(level.value), int(value.value)):
            return Part(taken, (("skill", name), ("attr", attribute.value)), ANYWHERE)
    return Part(taken, (("skill", level.value), ("attr", value.value), ("name", name)), ANYWHERE)


def _first_words(line: str, tokens: Sequence[Token], parts: list[Part], sheet: Sheet) -> list[Run]:
    """List ever shorter runs of tokens from the first word that is no instruction."""
    for part in parts:
        first = part.tokens[0]
        is_skill = first.is_a("word") and skill_named(sheet, first.text, whole=True)
        if part.is_word or is_skill or first.is_a("attribute"):
            following = tokens[tokens.index(first) :][:MOST_TOKENS]
            skills = (skill_named(sheet, each.text, whole=True) for each in following[1:4])
            if first.is_a("attribute") and any(skills):
                continue  # `agility + stealth` is no Feat
            run = list(takewhile(lambda each: each.is_a("word", "(", ")", ":"), following))
            ends = [n for n, each in enumerate(run, 1) if not each.is_a("(", ":", "-")]
            return [(run[:n], line[first.start : run[n - 1].end]) for n in reversed(ends)]
    return []


def _means_sheet(
    pool: Part,
    runs: list[Run],
    tokens: Sequence[Token],
    sheet: Sheet,
    takes: Collection[str],
    decisions: Decisions,
) -> bool:
    """Say whether a line with two numbers is rolled from the sheet all the same.

    `stealth 2 9` is a pool with a label, but `stealth 3 18` and `stealth 3 +2` are not.
    """
    first, last = pool.tokens[0], pool.tokens[-1]
    if first.start <= runs[0][0][0].start:
        return False
    whole = [(run, found) for run, text in runs if (found := skill_named(sheet, text, whole=True))]
    if whole and restated(tokens, whole[0][0], whole[0][1].name, sheet):
        return True
    adds_attribute = whole and last.value == f"+{sheet.attributes[whole[0][1].attribute]}"
    if not first.is_a("number") or (adds_attribute and first.is_a("rating")):
        return False
    if not last.is_a("rating"):
        if any(skill_named(sheet, text) for _, text in runs):
            return True
        has_more = any(each.is_a("number", "degree") for each in tokens[tokens.index(last) + 1 :])
        if has_more or "diff" not in takes or not last.is_a("number"):
            return False
        return high_attribute(pool, [f"diff:{last.value}"]).answer_in(decisions)[0] == "diff"
    for run, ability in whole[:1]:
        between = tokens[tokens.index(run[-1]) + 1 : tokens.index(first)]
        if any(each.is_a("word") for each in between):
            numbers = f"{first.text} {last.text}"
            choices = [f"from-numbers:{numbers}", f"from-sheet:{ability.name}"]
            return Doubt("which-meaning", numbers, choices).answer_in(decisions)[0] == "from-sheet"
    return False


def high_attribute(pool: Part, others: Sequence[str] = ()) -> Doubt:
    """Make the question about `3 16`: an attribute over 10 with no difficulty is rare."""
    numbers = " ".join(each.text for each in pool.tokens)
    return Doubt("high-attribute", numbers, [*others, AS_READ], attribute=pool.tokens[-1].text)


def _named(
    runs: list[Run], sheet: Sheet, tokens: Sequence[Token], decisions: Decisions
) -> Run | None:
    """Find the longest run that names a skill. A part or a form of a name yields to a whole one."""
    for run, text in runs:
        if ability := skill_named(sheet, text, whole=True):
            return _with_specialization(run, ability, sheet, tokens, decisions)
    later = _later_skills(tokens, sheet)
    for run, text in runs:
        if ability := skill_named(sheet, text):
            taken = next(([token] for token, each in later if each == ability), run)
            if any(each.skill != ability.skill for _, each in later):
                return None
            return _with_specialization(taken, ability, sheet, tokens, decisions)
    hints = vocabulary().hints.meanings(runs[-1][1])
    if len(later) == 1 and (later[0][1].skill in hints or (later[0][1].level and not hints)):
        return _with_specialization([later[0][0]], later[0][1], sheet, tokens, decisions)
    return None


def _later_skills(tokens: Sequence[Token], sheet: Sheet) -> list[tuple[Token, Ability]]:
    """List the words that are a skill's whole name, unless they name a thing: `the pilot`."""
    found = []
    for before, token in pairwise(tokens):
        is_thing = before.text.lower() in small_words("article")
        is_word = token.is_a("word") and not token.is_a("listed")
        if is_word and not is_thing and (ability := skill_named(sheet, token.text, whole=True)):
            found.append((token, ability))
    return found


def _with_specialization(
    run: Sequence[Token],
    ability: Ability,
    sheet: Sheet,
    tokens: Sequence[Token],
    decisions: Decisions,
) -> Run:
    """Take a word right after a skill for its specialization. A later one is asked about."""
    specials = [a for a in abilities(sheet) if a.specialization and a.skill == ability.name]
    later = tokens[tokens.index(run[-1]) + 1 :]
    for special, token in product(specials, later):
        name = special.specialization
        is_like = fold(token.text)[:SAME_START] == fold(name)[:SAME_START]
        if not (token.is_a("word") and (is_like or is_typo(token.text, name))):
            continue
        if token is later[0] and is_form_of(token.text, name):
            return [*run, token], special.name
        doubt = Doubt("which-meaning", token.text, [f"name:{special.name}", "label:"])
        if doubt.answer_in(decisions)[1]:
            return [*run, token] if token is later[0] else run, special.name
    return run, ability.name


def _asked(
    runs: list[Run], sheet: Sheet, tokens: Sequence[Token], decisions: Decisions, any_name: bool
) -> Run | None:
    """Ask which skill the first words mean. The answer is remembered."""
    later = [each.name for _, each in _later_skills(tokens, sheet)]
    for run, text in runs[:1] if any_name else runs[-2:]:
        if meant := near_abilities(sheet, text, vocabulary()):
            likely = dict.fromkeys([*meant, *later])
            name = ask_which_skill(sheet, [text], likely, decisions, text if any_name else "")
            is_hint = run is not runs[0][0] and vocabulary().hints.meanings(text)
            return [] if is_hint else run, name  # `sneak past` keeps its verb in the label
    if any_name:
        return None
    texts = [text for _, text in runs]
    stems = (found.name for text in texts if (found := skill_named(sheet, text)))
    hints = (each for token in tokens for each in vocabulary().hints.meanings(token.text))
    names = [each.name for each in abilities(sheet)]
    own = [each.name for each in sheet.skills][:MOST_OWN_OFFERED]
    unskilled = [f"{UNSKILLED}: {each.title()}" for each in Attribute]
    likely = dict.fromkeys([*later, *stems, *hints, *near(texts[0], names, 0.5), *own])
    offered = [each for each in likely if each in names][:MOST_LIKELY]
    return [], ask_which_skill(sheet, texts, [*offered, *unskilled], decisions)
