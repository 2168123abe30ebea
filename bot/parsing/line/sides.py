"""The sides of an opposed test: both in a `/vs` line, or one as the answer to a roll."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.parsing.line import flag, read_line, refuse_options, test_in, vocabulary
from bot.parsing.line.options import outside_quotes
from bot.parsing.line.reader import Reader
from bot.parsing.people import MENTION
from bot.parsing.text import limited, tidy
from bot.parsing.values import read_label
from bot.play.contests.sides import Directory, Entrant, Versus
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.play.transaction import Member
from bot.rules import Refusal, Sheet, Side, Test, limits
from bot.rules.abilities import find_ability
from bot.rules.refusal import Decisions, Doubt

MOST_DIVIDERS = 12
MOST_WORDS_IN_NAME = 6

_DIVIDER = re.compile(r"[,;]|\b(?:vs|versus|against|vastaan)\b\.?", re.IGNORECASE)
_NO_POOL = r"\d+\D*|\d\d ?[+-].*"
_NO_SHEET = Sheet("")


def read_versus(
    text: str, directory: Directory, members: Mapping[int, Member], decisions: Decisions
) -> Versus:
    text = limited(text, "/vs", limits.LINE_LENGTH)
    readings: dict[str, Versus | Doubt] = {}
    faults = []
    for first, second in _divisions(text):
        try:
            reading: Versus | Doubt = _read_both(first, second, directory, members, decisions)
        except Doubt as doubt:
            reading = doubt
        except Refusal as refusal:
            faults.append(refusal)
            continue
        if reading not in readings.values():
            shown = MENTION.sub(
                lambda found: f"@{members[int(found[1])].name}", f"{first} ⚔ {second}"
            )
            readings[tidy(shown)] = reading
    if not readings:
        raise faults[0]
    chosen = next(iter(readings))
    if len(readings) > 1:
        _, chosen = Doubt("which-division", text, [f"name:{each}" for each in readings]).settle(
            decisions
        )
    if isinstance(reading := readings[chosen], Doubt):
        raise reading
    return reading


def _divisions(text: str) -> Iterator[tuple[str, str]]:
    """With no divider, a second member starts the second side. One side alone meets the caller."""
    unquoted = outside_quotes(text)
    dividers = [each.span() for each in _DIVIDER.finditer(unquoted)][:MOST_DIVIDERS]
    yield from ((text[:start], text[end:]) for start, end in dividers)
    mentions = [each.start() for each in MENTION.finditer(unquoted)]
    if mentions[1:]:
        yield re.sub(r"(?i) (and|ja|&) $", "", text[: mentions[1]]), text[mentions[1] :]
    elif not dividers:
        yield "", text


def _read_both(
    first: str,
    second: str,
    directory: Directory,
    members: Mapping[int, Member],
    decisions: Decisions,
) -> Versus:
    if not re.search(r"[^\W\d]|\d\D+\d", second):
        raise Refusal("two-sides")
    theirs, their_reader = _read_side(second, directory, members, decisions)
    if not (theirs.name or theirs.member or isinstance(theirs.wanted, Test)):
        raise Refusal("unknown-side", word=tidy(second))
    ours, our_reader = _read_side(first, directory, members, decisions)
    readers = our_reader, their_reader
    if theirs.member and isinstance(theirs.wanted, Test) and not first:
        raise Refusal("two-sides")
    defenders = [side for side in Side if readers[side].options["defends"]]
    return Versus(
        first=ours if ours.name or ours.member else replace(ours, member=directory.caller),
        second=theirs,
        label=read_label(" ".join(reader.label() for reader in readers)),
        hidden=any(flag(reader.options, "secret") for reader in readers),
        defender=defenders[-1] if defenders else None,
    )


def read_answer(
    text: str, directory: Directory, decisions: Decisions
) -> tuple[int | Entrant, bool]:
    """What a roll was up against, and whether that is hidden."""
    is_npc = Reader(text, decisions).has_pool() and not re.fullmatch(_NO_POOL, tidy(text))
    if not (is_npc or _take_name(tidy(text), directory)[0].name):
        line = read_line(f"0 0 {text}", decisions=decisions)
        if line != RollRequest(Test(), line.difficulty) or line.difficulty is None:
            raise Refusal("bad-answer", word=tidy(text))
        return line.difficulty, False
    entrant, reader = _read_side(
        limited(text, "answer", limits.LINE_LENGTH), directory, {}, decisions
    )
    if entrant.member or not (entrant.name or isinstance(entrant.wanted, Test)):
        raise Refusal("bad-answer", word=tidy(text))
    if label := reader.label():
        raise Refusal("not-for-this-box", word=label)
    return entrant, flag(reader.options, "secret")


def read_side(
    text: str,
    sheet: Sheet | None,
    directory: Directory,
    members: Mapping[int, Member],
    decisions: Decisions,
) -> tuple[Entrant, bool]:
    """A corrected side, and whether it is hidden. With no name, it is the one with that sheet."""
    entrant, reader = _read_side(text, directory, members, decisions, sheet or _NO_SHEET)
    if label := reader.label():
        raise Refusal("not-for-this-box", word=label)
    return entrant, flag(reader.options, "secret")


def _read_side(
    text: str,
    directory: Directory,
    members: Mapping[int, Member],
    decisions: Decisions,
    sheet: Sheet | None = None,
) -> tuple[Entrant, Reader]:
    mentioned = [members.get(int(each)) for each in MENTION.findall(outside_quotes(text))]
    if len(mentioned) > 1 or None in mentioned:
        raise Refusal("two-sides")
    if mentioned and mentioned[0]:
        entrant, text = directory.member(mentioned[0]), MENTION.sub(" ", text, count=1)
    else:
        entrant, text = _take_name(tidy(text), directory)
    reader = Reader(text, decisions)
    reader.take_phrases([vocabulary.DEFENDS])
    reader.take_secrecy()
    if reader.has_pool():
        reader.take_pool()
        entrant, skill = _with_numbers(entrant, reader.words_before_pool()), None
    else:
        known = entrant.sheet if entrant.name or entrant.member else sheet or directory.own_sheet()
        skill = reader.take_skill(known or _NO_SHEET, any_name=True)
    reader.take_the_rest(difficulty=False)
    refuse_options(reader.options, "diff", "faces", "times")
    wanted = test_in(reader.options, skill)
    # Bare words after a side that needs a skill or a name are that, and not a label.
    words = reader.label()
    if words and not reader.options["quoted"] and not re.search("[,;]", words):
        if isinstance(wanted, SheetTest) and not skill and entrant.member:
            wanted = replace(wanted, skill=limited(words, "skill", limits.NAME_LENGTH))
            reader.drop_label()
        elif isinstance(wanted, Test) and not (entrant.member or entrant.name or entrant.skill):
            entrant = _with_numbers(entrant, words)
            reader.drop_label()
    return replace(entrant, wanted=wanted), reader


def _take_name(text: str, directory: Directory) -> tuple[Entrant, str]:
    """The longest start that names someone. A part of a name will do, but not beside numbers."""
    words = text.removeprefix("@").split()
    starts = [n for n in range(MOST_WORDS_IN_NAME, 0, -1) if n <= len(words)]
    is_skill = any(find_ability(_NO_SHEET, " ".join(words[:n]), whole=True) for n in starts)
    has_numbers = re.search(r"(?<![+-])\b\d+[ d+]+\d", text)
    for whole in (True,) if is_skill or has_numbers else (True, False):
        for n in starts:
            rest = " ".join(words[n:])
            splits_pool = words[n - 1].isdecimal() and re.match(r"\d+\b(?! \d)", rest)
            if not splits_pool and (found := directory.named(" ".join(words[:n]), whole=whole)):
                return found, rest
    return Entrant(SheetTest("")), text


def _with_numbers(entrant: Entrant, words: str) -> Entrant:
    """The words before numbers are a made-up NPC's name, a skill's name, or both."""
    parts = words.split()
    for n in range(len(parts)):
        if ability := find_ability(_NO_SHEET, " ".join(parts[n:]), whole=True):
            entrant, parts = replace(entrant, skill=ability.name), parts[:n]
            break
    if entrant.member:
        if parts and not entrant.skill:
            entrant = replace(entrant, skill=limited(" ".join(parts), "skill", limits.NAME_LENGTH))
        return entrant
    name = limited(" ".join([entrant.name, *parts]), "npc", limits.NAME_LENGTH)
    return replace(entrant, name=name, character_id=None)
