"""A `/vs` line: two sides, or players and a difficulty."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from bot.parsing.line import difficulty_in, flag, one, test_in
from bot.parsing.line.grammar import Part, group
from bot.parsing.line.naming import DIVIDER, People
from bot.parsing.line.reading import Reading, read
from bot.parsing.line.sides import OF_A_CALL, OF_A_SIDE, SideReader, TypedSide
from bot.parsing.line.tokens import HIGHEST_RATING, outside_quotes, split
from bot.parsing.people import any_of, written_out
from bot.parsing.text import limited, tidy
from bot.parsing.values import read_label, read_number
from bot.parsing.words import skill_named, small_words
from bot.play.contests.calls import CallRequest
from bot.play.contests.sides import Entrant, Versus, skill_of
from bot.play.rolls.attempts import SheetTest
from bot.play.transaction import Member
from bot.rules import Refusal, Sheet, Side, Test, limits
from bot.rules.abilities import Horror
from bot.rules.refusal import Doubt, learned

MOST_DIVIDERS, MOST_GAPS = 6, 12
OWN_ROLL = "me:"
Wanted = Versus | CallRequest
Division = tuple[str, str]


def read_versus(text: str, reader: SideReader) -> Wanted:
    """Read a line by the first of four ways that makes sense of it."""
    text = re.sub(r"(?i) vastaan\W*$", "", limited(text, "/vs", limits.LINE_LENGTH))
    reader.naming.require_known_members(text)
    line = _Line(text, reader, faults=[])
    ways: list[Callable[[], Wanted | None]] = [
        line.at_a_divider,
        line.against_a_difficulty,
        line.at_a_gap,
        line.against_the_caller,
    ]
    for way in ways:
        if wanted := way():
            return wanted
    raise line.faults[0] if line.faults else Refusal("two-sides")


@dataclass(frozen=True)
class _Line:
    """One `/vs` line, and the ways to read it."""

    text: str
    reader: SideReader
    faults: list[Refusal]
    """What was wrong with each reading that has been tried."""

    def at_a_divider(self) -> Wanted | None:
        """Read a line like `@Mira stealth, guard 3 5`.

        If two dividers both make sense, the member says which.
        """
        readings: dict[str, Wanted | Doubt] = {}
        for divider in self._dividers()[:MOST_DIVIDERS]:
            first = self.text[: divider.start()]
            second = self.text[divider.end() :]
            reading = self._try(first, second)
            if reading and reading not in readings.values():
                division = written_out(f"{first} ⚔ {second}", self.reader.naming.members)
                readings[tidy(division)] = reading
        if not readings:
            return None
        chosen = next(iter(readings))
        if len(readings) > 1:
            doubt = Doubt("which-division", self.text, [f"name:{each}" for each in readings])
            chosen = doubt.answer_in(self.reader.decisions)[1]
        return _raised(readings[chosen])

    def against_a_difficulty(self) -> Wanted | None:
        """Read a line like `party observation 16`."""
        people = self.reader.naming.people(self.text)
        if not people.players or "<@" in people.rest:
            return None
        pool = test_in(self._without_skill(people))
        if isinstance(pool, Test) and pool.attribute <= HIGHEST_RATING:
            return None
        sure = self.reader.sure_part(people, None, OF_A_CALL)
        has_figure = any(each.is_a("number", "degree") for each in sure.parts)
        if isinstance(test_in(sure), Test) or not (has_figure or sure.values("diff")):
            return None
        side = self.reader.side(people, None, OF_A_CALL)
        difficulty = difficulty_in(side.reading)
        return _call_of(side, difficulty, side.label, [side.reading]) if difficulty else None

    def at_a_gap(self) -> Wanted | None:
        """Read a line with nothing between its sides, like `party stealth guard 3 5`."""
        if self._has_unknown_side():
            return None
        for first, second in self._gaps():
            if reading := self._try(first, second):
                return _raised(reading)
        return None

    def against_the_caller(self) -> Wanted | None:
        """Read a line like `@Otso fighting`, which names only the other side."""
        if DIVIDER.search(outside_quotes(self.text)):
            return None
        reading = self._try("", self.text)
        return _raised(reading) if reading else None

    def _has_unknown_side(self) -> bool:
        """Say whether a divider is followed by what may be a mistyped NPC, and so is no label."""
        return any(each.reason == "unknown-side" for each in self.faults)

    def _dividers(self) -> list[re.Match[str]]:
        """List the dividers that could part the sides. A comma in a list of players does not."""
        rest = self.reader.naming.people(self.text).rest
        list_ends = len(self.text) - len(rest) if self.text.endswith(rest) else 0
        found = DIVIDER.finditer(outside_quotes(self.text))
        return [each for each in found if not self.text[each.end() : list_ends].strip()]

    def _gaps(self) -> Iterator[Division]:
        """List where a second side could start: at a name, or else just after a skill."""
        naming = self.reader.naming
        gaps = list(re.finditer(" ", outside_quotes(self.text)))
        divisions = [(self.text[: gap.start()], self.text[gap.end() :]) for gap in gaps[:MOST_GAPS]]
        for first, second in divisions:
            if _ends_with_skill(first) and not re.match(r"[\d+-]", second):
                yield first, second
        for first, second in divisions:
            if naming.starts_with_someone(second):
                yield re.sub(rf"(?i),$| {any_of('and')}$", "", first), second

    def _try(self, first: str, second: str) -> Wanted | Doubt | None:
        """Read one division. It may raise a question, or else make no sense."""
        try:
            return self._both(first, second)
        except _UnknownSecondSide as unknown:
            self.faults.append(unknown.question)
        except Doubt as doubt:
            return doubt
        except Refusal as refusal:
            self.faults.append(refusal)
        return None

    def _both(self, first: str, second: str) -> Wanted:
        theirs = self._second_side(second, is_own_test=bool(first) and self._is_own(first))
        ours = self._first_side(first)
        if call := _as_call(ours, theirs):
            return call
        if theirs.entrant.member and isinstance(theirs.entrant.wanted, Test) and not first:
            raise Refusal("two-sides")
        return _as_opposed(ours, theirs, self.reader.naming.directory.caller)

    def _first_side(self, text: str) -> TypedSide:
        """Read the first side. With no name, it is the caller's only if it is plainly a test."""
        naming = self.reader.naming
        people = naming.people(text)
        sheet = naming.directory.sheets.get(naming.directory.caller.id)
        if people.first is None and (words := self._unknown_words(people, sheet)):
            if learned(words) not in naming.directory.learned:
                naming.unknown(words, OWN_ROLL).answer_in(self.reader.decisions)
            people = naming.people(f"{small_words('me')[0]} {text}")
        return self.reader.side(people, sheet)

    def _is_own(self, text: str) -> bool:
        """Say whether a side is the caller's, or names nobody."""
        first = self.reader.naming.people(text).first
        caller = self.reader.naming.directory.caller
        return first is None or (first.member is not None and first.member.id == caller.id)

    def _gms_npc(self, people: People, is_own_test: bool) -> People:
        """Take unknown words for an NPC whose numbers the GM has. A near miss is asked about."""
        naming = self.reader.naming
        words = self._unknown_words(people, None)
        if not words:
            raise Refusal("two-sides")
        if not (is_own_test and naming.directory.has_gm):
            raise _UnknownSecondSide(naming.unknown(words))
        question = naming.unknown(words, f"gms-npc:{words}")
        if len(question.choices) > 1:
            question.answer_in(self.reader.decisions)
        name = limited(words, "npc", limits.NAME_LENGTH)
        return People(tidy(people.rest.replace(words, "", 1)), Entrant(SheetTest(""), name=name))

    def _second_side(self, text: str, is_own_test: bool) -> TypedSide:
        """Read the other side. With no known name it is an NPC, and needs numbers or a GM."""
        people = self.reader.naming.people(text)
        if people.first is None and not self._has_numbers(people):
            people = self._gms_npc(people, is_own_test)
        side = self.reader.side(people, None)
        npc = side.entrant
        if npc.name or npc.member or not npc.skill:
            return side
        # `pilot 3 5` is as likely a name as a skill.
        doubt = Doubt("which-meaning", npc.skill, [f"npc:{npc.skill}", f"npcs-skill:{npc.skill}"])
        is_name = doubt.answer_in(self.reader.decisions)[0] == "npc"
        return replace(side, entrant=replace(npc, name=npc.skill, skill="")) if is_name else side

    def _has_numbers(self, people: People) -> bool:
        return isinstance(test_in(self._without_skill(people)), Test)

    def _without_skill(self, people: People) -> Reading:
        return read(people.rest, group(split(people.rest), OF_A_SIDE), OF_A_SIDE)

    def _unknown_words(self, people: People, sheet: Sheet | None) -> str:
        """Give the first words that are no part of a test, in a side with no name or numbers."""
        if self._has_numbers(people):
            return ""
        runs = (
            list(run)
            for is_word, run in groupby(self._without_skill(people).parts, _is_plain)
            if is_word
        )
        for run in runs:
            words = people.rest[run[0].tokens[0].start : run[-1].tokens[-1].end].split()
            if unknown := _less_skill(words, sheet):
                return unknown
        return ""


class _UnknownSecondSide(Exception):
    """A second side names nobody.

    That is asked about only if the line makes sense in no other way, as it may be a label.
    """

    def __init__(self, question: Doubt) -> None:
        self.question = question


def _is_plain(part: Part) -> bool:
    return part.is_word or part.is_a("attribute", "(", ")", ":")


def _less_skill(words: list[str], sheet: Sheet | None) -> str:
    """Join the words, less the longest name of a skill that starts or ends them."""
    for count in range(len(words), 0, -1):
        if skill_named(sheet, " ".join(words[-count:]), whole=len(words) > 1):
            return " ".join(words[:-count])
        if skill_named(sheet, " ".join(words[:count]), whole=True):
            return " ".join(words[count:])
    return " ".join(words)


def _ends_with_skill(text: str) -> bool:
    words = re.sub(r"(?: ?[+-]\d+)+$", "", text).split()
    return any(skill_named(None, " ".join(words[-count:]), whole=True) for count in (1, 2))


def _raised(reading: Wanted | Doubt) -> Wanted:
    if isinstance(reading, Doubt):
        raise reading
    return reading


def _as_call(first: TypedSide, second: TypedSide) -> CallRequest | None:
    """Make two sides a call if one is a group, or if players face a horror that rolls nothing."""
    players, npc = (second, first) if second.people.is_group else (first, second)
    is_bare = isinstance(npc.entrant.wanted, SheetTest) and not npc.entrant.wanted.skill
    is_horror = skill_of(players.entrant) in list(Horror) and is_bare and not npc.people.players
    if not (players.people.is_group or (is_horror and players.people.players)):
        return None
    if npc.people.players or not (npc.entrant.name or isinstance(npc.entrant.wanted, Test)):
        raise Refusal("group-needs-npc")
    label = f"{first.label} {second.label}"
    return _call_of(players, npc.entrant, label, [first.reading, second.reading])


def _as_opposed(first: TypedSide, second: TypedSide, caller: Member) -> Versus:
    readings = first.reading, second.reading
    if any(each.values("points") for each in readings):
        raise Refusal("points-need-insanity")
    defenders = [side for side in Side if readings[side].values("defends")]
    is_named = first.entrant.name or first.entrant.member
    return Versus(
        first=first.entrant if is_named else replace(first.entrant, member=caller),
        second=second.entrant,
        label=read_label(f"{first.label} {second.label}"),
        hidden=any(flag(each, "hidden") for each in readings),
        secret=any(flag(each, "secret") for each in readings),
        defender=defenders[-1] if defenders else None,
    )


def _call_of(
    players: TypedSide, against: int | Entrant, label: str, readings: list[Reading]
) -> CallRequest:
    test = players.entrant.wanted
    if isinstance(test, Test) or test.attribute or any(r.values("defends") for r in readings):
        raise Refusal("call-takes-skill")
    points = next(filter(None, (one(each, "points") for each in readings)), None)
    return CallRequest(
        against,
        players.people.players,
        test.skill,
        read_label(label),
        auto=any(flag(each, "auto") for each in readings),
        hidden=any(flag(each, "hidden") for each in readings),
        secret=any(flag(each, "secret") for each in readings),
        points=read_number(points, limits.INSANITY_POINTS) if points else 0,
        adjustments=test.adjustments,
    )
