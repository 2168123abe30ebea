"""The sides of a test: both in a `/vs` line, or one in a dialog."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import product

from bot.parsing.line import OF_A_TEST, difficulty_in, flag, is_secret, one, read_line, test_in
from bot.parsing.line.reading import Reading, read, settle
from bot.parsing.line.skills import parts_of
from bot.parsing.line.tokens import outside_quotes, split
from bot.parsing.people import MENTION, written_out
from bot.parsing.text import limited, tidy
from bot.parsing.values import read_label, read_number
from bot.play import lookup
from bot.play.contests.calls import CallRequest
from bot.play.contests.sides import Directory, Entrant, Versus, skill_of
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.play.transaction import Member
from bot.rules import Refusal, Sheet, Side, Test, limits
from bot.rules.abilities import Horror, find_ability
from bot.rules.refusal import Decisions, Doubt

MOST_DIVIDERS, MOST_RUNS, MOST_WORDS_IN_NAME = 6, 16, 6
OF_A_SIDE = OF_A_TEST | {"secret", "hidden", "defends", "points"}
OF_A_CALL = OF_A_SIDE - {"defends"} | {"diff", "auto"}
_DIVIDER = re.compile(r"[,;]|\b(?:vs|versus|against|vastaan)\b\.?", re.IGNORECASE)
_AND = re.compile(r"(?i)^ ?(?:(?:and|ja|&) )?")
_SMALL_WORDS = frozenset({"the", "a", "an", "of", "in", "on", "and", "ja"})
_NO_SHEET = Sheet("")


@dataclass(frozen=True)
class _Side:
    entrant: Entrant
    who: list[Member | str]
    """The players, as a call names them."""
    reading: Reading
    label: str

    @property
    def is_group(self) -> bool:
        return bool(self.who[1:]) or lookup.PARTY in self.who


def possible_names(text: str) -> list[list[str]]:
    """For `sides.directory`, so that the line itself can be read without the store."""
    runs = {}
    for clause in _DIVIDER.split(MENTION.sub(",", limited(text, "/vs", limits.LINE_LENGTH))):
        words = [each.removeprefix("@") for each in clause.split()]
        for place, word in enumerate(words):
            if re.search(r"[^\W\d]", word) or not place:
                rest = words[place:][:MOST_WORDS_IN_NAME]
                starts = [" ".join(rest[:n]) for n in range(1, len(rest) + 1)]
                runs[starts[-1]] = place, starts
    return [starts for _, starts in sorted(runs.values())[:MOST_RUNS]]


@dataclass(frozen=True)
class Table:
    """Reads lines with the names that are known at one table."""

    directory: Directory
    members: Mapping[int, Member]
    decisions: Decisions

    def versus(self, text: str) -> Versus | CallRequest:
        """Two sides with a divider, or else players and a difficulty, or else two members."""
        text = limited(text, "/vs", limits.LINE_LENGTH)
        unquoted = outside_quotes(text)
        dividers = [each.span() for each in _DIVIDER.finditer(unquoted)][:MOST_DIVIDERS]
        readings, faults = self._readings((text[:start], text[end:]) for start, end in dividers)
        if not readings and (call := self._call(text)):
            return call
        mentions = [each.start() for each in re.finditer("<@", text)]
        is_guess = bool(dividers and self._people(text)[1][1:])  # the label may be a mistyped NPC
        if not readings and (mentions[1:] or not dividers):
            place = mentions[1] if mentions[1:] else 0
            first = re.sub(r"(?i) (and|ja|&) $", "", text[:place])
            readings, more_faults = self._readings([(first, text[place:])])
            faults += more_faults
        else:
            is_guess = False
        if not readings:
            raise faults[0]
        chosen = next(iter(readings))
        if is_guess or len(readings) > 1:
            doubt = Doubt("which-division", text, [f"name:{each}" for each in readings])
            _, chosen = doubt.settle(self.decisions)
        if isinstance(reading := readings[chosen], Doubt):
            raise reading
        return reading

    def answer(self, text: str) -> tuple[int | Entrant, bool]:
        """What a roll was up against, and whether that is hidden."""
        text = limited(text, "answer", limits.LINE_LENGTH)
        has_pool = re.search(r"(?<![\d+-])(?:\d[ ,+]+|\d+d\S*? ?\+? ?)\d", text)
        if not (has_pool or self._name(text)[0]):
            line = read_line(f"0 0 {text}", decisions=self.decisions)
            if line != RollRequest(Test(), line.difficulty) or line.difficulty is None:
                raise Refusal("bad-answer", word=text)
            return line.difficulty, False
        entrant, hidden = self.side(text, None)
        if entrant.member or not (entrant.name or isinstance(entrant.wanted, Test)):
            raise Refusal("bad-answer", word=text)
        return entrant, hidden

    def side(self, text: str, sheet: Sheet | None) -> tuple[Entrant, bool]:
        """And whether it is hidden. With no name, it is the one with that sheet."""
        side = self._side(limited(text, "/vs", limits.LINE_LENGTH), sheet or _NO_SHEET)
        if side.label or side.is_group:
            raise Refusal("not-for-this-box", word=side.label or text)
        return side.entrant, is_secret(side.reading)

    def _readings(
        self, divisions: Iterable[tuple[str, str]]
    ) -> tuple[dict[str, Versus | CallRequest | Doubt], list[Refusal]]:
        readings: dict[str, Versus | CallRequest | Doubt] = {}
        faults = []
        for first, second in divisions:
            try:
                reading: Versus | CallRequest | Doubt = self._both(first, second)
            except Doubt as doubt:
                reading = doubt
            except Refusal as refusal:
                faults.append(refusal)
                continue
            if reading not in readings.values():
                readings[tidy(written_out(f"{first} ⚔ {second}", self.members))] = reading
        return readings, faults

    def _both(self, first: str, second: str) -> Versus | CallRequest:
        named, who, rest = self._people(second)
        if not (named or who) and isinstance(test_in(self._read(rest, None)), SheetTest):
            is_name = re.search(r"[^\W\d]", second)
            raise Refusal("unknown-side", word=tidy(second)) if is_name else Refusal("two-sides")
        theirs = self._side(second, _NO_SHEET)
        ours = self._side(first, self.directory.sheets.get(self.directory.caller.id))
        theirs = replace(theirs, entrant=self._named_after_skill(theirs.entrant))
        label, sides = read_label(f"{ours.label} {theirs.label}"), (ours, theirs)
        players, npc = sides[::-1] if theirs.is_group else sides
        is_bare = isinstance(npc.entrant.wanted, SheetTest) and not npc.entrant.wanted.skill
        is_horror = skill_of(players.entrant) in list(Horror) and is_bare
        if players.is_group or (is_horror and players.who and not npc.who):
            if npc.who or not (npc.entrant.name or isinstance(npc.entrant.wanted, Test)):
                raise Refusal("group-needs-npc")
            return _call_of(players, npc.entrant, label, [each.reading for each in sides])
        if theirs.entrant.member and isinstance(theirs.entrant.wanted, Test) and not first:
            raise Refusal("two-sides")
        if any(each.reading.values("points") for each in sides):
            raise Refusal("points-need-insanity")
        defenders = [side for side in Side if sides[side].reading.values("defends")]
        is_named = ours.entrant.name or ours.entrant.member
        return Versus(
            first=ours.entrant if is_named else replace(ours.entrant, member=self.directory.caller),
            second=theirs.entrant,
            label=label,
            hidden=any(is_secret(each.reading) for each in sides),
            defender=defenders[-1] if defenders else None,
        )

    def _named_after_skill(self, npc: Entrant) -> Entrant:
        """`pilot 3 5` is as likely a name as a skill."""
        if npc.name or npc.member or not npc.skill:
            return npc
        doubt = Doubt("which-meaning", npc.skill, [f"npc:{npc.skill}", f"npcs-skill:{npc.skill}"])
        is_name = doubt.settle(self.decisions)[0] == "npc"
        return replace(npc, name=npc.skill, skill="") if is_name else npc

    def _call(self, text: str) -> CallRequest | None:
        """Players against a difficulty."""
        named, who, rest = self._people(text)
        if not who or "<@" in rest:
            return None
        reading = self._read(rest, named.sheet if named else None, OF_A_CALL)
        is_open = lookup.PARTY in who or any(
            each.is_a("number", "degree") for each in reading.parts
        )
        if isinstance(test_in(reading), Test) or not (is_open or reading.values("diff")):
            return None
        side = self._side(text, None, OF_A_CALL)
        if difficulty := difficulty_in(side.reading):
            return _call_of(side, difficulty, read_label(side.label), [side.reading])
        if lookup.PARTY in who:
            raise Refusal("group-needs-npc")
        return None

    def _read(self, text: str, sheet: Sheet | None, takes: frozenset[str] = OF_A_SIDE) -> Reading:
        parts = parts_of(
            text, split(text), takes, sheet or _NO_SHEET, self.decisions, any_name=True
        )
        return read(text, parts, takes)

    def _side(self, text: str, sheet: Sheet | None, takes: frozenset[str] = OF_A_SIDE) -> _Side:
        named, who, rest = self._people(text)
        if MENTION.search(re.sub(r"[\"“].*?[\"”]", "", rest)):
            raise Refusal("two-sides")
        reading = self._read(rest, named.sheet if named else sheet, takes)
        reading = settle(reading, takes, self.decisions)
        entrant = replace(named or Entrant(SheetTest("")), wanted=test_in(reading))
        label, pool = reading.label(), reading.pool_place or 0
        if isinstance(entrant.wanted, Test):
            entrant, label = _with_numbers(entrant, reading.label(0, pool)), reading.label(pool)
        # Bare words after a side that needs a skill or a name are that, and not a label.
        if label and not any(each.is_a("quoted", ",", ";") for each in reading.parts[pool:]):
            if isinstance(entrant.wanted, SheetTest) and who and not entrant.wanted.skill:
                skill, label = limited(label, "skill", limits.NAME_LENGTH), ""
                entrant = replace(entrant, wanted=replace(entrant.wanted, skill=skill))
            elif isinstance(entrant.wanted, Test) and not (who or entrant.name or entrant.skill):
                entrant, label = _with_numbers(entrant, label), ""
        return _Side(entrant, who, reading, label)

    def _people(self, text: str) -> tuple[Entrant | None, list[Member | str], str]:
        """The first who is named, all the players who are, and the rest of the text."""
        first, who, rest = None, list[Member | str](), tidy(text)
        if (late := MENTION.search(rest)) and not self._name(rest)[0]:
            rest = tidy(f"{late[0]} {rest[: late.start()]} {rest[late.end() :]}")
        named: Entrant | None
        name: Member | str
        while True:
            following = _AND.sub("", rest.lstrip(",")) if who else rest
            word, _, after = following.partition(" ")
            if mention := MENTION.match(following):
                if not (member := self.members.get(int(mention[1]))):
                    raise Refusal("two-sides")
                named, name = self.directory.member(member), member
                after = following[mention.end() :]
            elif lookup.is_party(word) and (word, True) not in self.directory.names:
                named, name = Entrant(SheetTest("")), lookup.PARTY
            else:
                named, name, after = self._name(following)
            if named is None or (who and not (named.member or name == lookup.PARTY)):
                return first, who, rest.strip()
            first, rest = first or named, after
            if not (named.member or name == lookup.PARTY):
                return first, [], rest
            who.append(name)

    def _name(self, text: str) -> tuple[Entrant | None, str, str]:
        """The longest start that names someone. A part will do, but not beside numbers."""
        words = [each.removeprefix("@") for each in text.split()[:1]] + text.split()[1:]
        starts = range(min(len(words), MOST_WORDS_IN_NAME), 0, -1)
        is_skill = any(find_ability(_NO_SHEET, " ".join(words[:n]), whole=True) for n in starts)
        has_numbers = re.search(r"(?<![+-])\b\d+[ d+]+\d", text)
        for whole, n in product((True,) if is_skill or has_numbers else (True, False), starts):
            name, rest = " ".join(words[:n]).rstrip(","), " ".join(words[n:])
            found = self.directory.names.get((name, whole))
            splits_pool = words[n - 1].isdecimal() and re.match(r"\d\b(?! \d)", rest)
            is_signed = re.search(r" [+-]\d", name) and not (found and found.name == name)
            if (
                found
                and not (splits_pool or is_signed)
                and (whole or _is_enough(name, found, rest))
            ):
                return found, name, rest
        if words[1:] and words[0].lower() in ("the", "a", "an"):
            found, known, rest = self._name(" ".join(words[1:]))
            return found, known, rest if found else text
        return None, "", text


def _is_enough(name: str, found: Entrant, rest: str) -> bool:
    """`the` names nobody, and `tall guard` is not the Tall man."""
    following = split(rest)[:1]
    is_plain = (
        following and following[0].is_a("word") and not following[0].is_a("listed", "defends")
    )
    goes_on = is_plain and not find_ability(found.sheet or _NO_SHEET, following[0].text)
    return not set(name.lower().split()) <= _SMALL_WORDS and bool(found.member or not goes_on)


def _call_of(
    players: _Side, against: int | Entrant, label: str, readings: list[Reading]
) -> CallRequest:
    test = players.entrant.wanted
    if isinstance(test, Test) or test.attribute or any(r.values("defends") for r in readings):
        raise Refusal("call-takes-skill")
    points = next(filter(None, (one(each, "points") for each in readings)), None)
    auto, hidden, secret = (
        any(flag(each, option) for each in readings) for option in ("auto", "hidden", "secret")
    )
    count = read_number(points, limits.INSANITY_POINTS) if points else 0
    return CallRequest(
        against, players.who, test.skill, label, auto, hidden, secret, count, test.adjustments
    )


def _with_numbers(entrant: Entrant, words: str) -> Entrant:
    """The words before numbers are a made-up NPC's name, a skill's name, or both."""
    parts = re.sub(r"(?i)^the (?=\w)", "", words).split()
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
