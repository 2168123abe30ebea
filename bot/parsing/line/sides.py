"""One side of a test, in a `/vs` line or in a dialog's box."""

import re
from dataclasses import dataclass, replace

from bot.parsing.line import OF_A_TEST, is_secret, read_difficulty_alone, skill_in, test_in
from bot.parsing.line.naming import Naming, People
from bot.parsing.line.reading import Reading, ask_about_rest, read
from bot.parsing.line.skills import parts_of
from bot.parsing.line.tokens import split
from bot.parsing.people import MENTION, any_of
from bot.parsing.text import limited
from bot.parsing.words import NO_SHEET, skill_named
from bot.play.contests.sides import AS_ASKED, Entrant
from bot.play.rolls.attempts import SheetTest
from bot.rules import Refusal, Sheet, Test, limits
from bot.rules.refusal import Decisions

OF_A_SIDE = OF_A_TEST | {"secret", "hidden", "defends", "points"}
OF_A_CALL = OF_A_SIDE - {"defends"} | {"diff", "auto"}


@dataclass(frozen=True)
class TypedSide:
    people: People
    entrant: Entrant
    reading: Reading
    label: str


@dataclass(frozen=True)
class SideReader:
    naming: Naming
    decisions: Decisions

    def answer(self, text: str) -> tuple[int | Entrant, bool]:
        """Read what a roll was up against, and whether that is hidden."""
        text = limited(text, "answer", limits.LINE_LENGTH)
        if difficulty := self.difficulty(text):
            return difficulty, False
        entrant, hidden = self.alone(text, None) if self._is_side(text) else (AS_ASKED, False)
        if entrant.member or not (entrant.name or isinstance(entrant.wanted, Test)):
            raise Refusal("bad-answer", word=text)
        return entrant, hidden

    def difficulty(self, text: str) -> int | None:
        """Read the difficulty that a box holds in place of a side."""
        return None if self._is_side(text) else read_difficulty_alone(text, self.decisions)

    def _is_side(self, text: str) -> bool:
        has_pool = re.search(r"(?<![\d+-])(?:\d[ ,+]+|\d+[dn]\S*? ?\+? ?)\d", text)
        return bool(has_pool or self.naming.starts_with_someone(text) or skill_in(text, None))

    def alone(self, text: str, sheet: Sheet | None) -> tuple[Entrant, bool]:
        """Read a box that holds one side, and whether it is hidden.

        With no name, the side is the one that has that `sheet`.
        """
        text = limited(text, "/vs", limits.LINE_LENGTH)
        self.naming.require_known_members(text)
        side = self.side(self.naming.people(text), sheet)
        if side.label or side.people.is_group or side.reading.values("points"):
            raise Refusal("not-for-this-box", word=side.label or text)
        defends = bool(side.reading.values("defends"))
        return replace(side.entrant, defends=defends), is_secret(side.reading)

    def sure_part(self, people: People, sheet: Sheet | None, takes: frozenset[str]) -> Reading:
        """Read what is sure of a side's test, asking only about its skill."""
        text = people.rest
        sheet = people.first.sheet if people.first else sheet
        if people.players:
            self.naming.require_whole_list(people)
        if MENTION.search(_unquoted(text)):
            raise Refusal("two-sides")
        parts = parts_of(text, split(text), takes, sheet or NO_SHEET, self.decisions, any_name=True)
        return read(text, parts, takes)

    def side(
        self, people: People, sheet: Sheet | None, takes: frozenset[str] = OF_A_SIDE
    ) -> TypedSide:
        """Read a side whole."""
        reading = ask_about_rest(self.sure_part(people, sheet, takes), takes, self.decisions)
        entrant = replace(people.first or Entrant(SheetTest("")), wanted=test_in(reading))
        label = reading.label()
        pool = reading.pool_place or 0
        if isinstance(entrant.wanted, Test):
            entrant = _with_numbers(entrant, reading.label(0, pool))
            label = reading.label(pool)
        if not label or any(each.is_a("quoted", ",", ";") for each in reading.parts[pool:]):
            return TypedSide(people, entrant, reading, label)
        # Bare words after a side that needs a skill or a name are that, and not a label.
        wanted = entrant.wanted
        if isinstance(wanted, SheetTest) and people.players and not wanted.skill:
            skill = limited(label, "skill", limits.NAME_LENGTH)
            entrant = replace(entrant, wanted=replace(wanted, skill=skill))
            label = ""
        elif isinstance(wanted, Test) and not (people.players or entrant.name or entrant.skill):
            entrant = _with_numbers(entrant, label)
            label = ""
        elif isinstance(wanted, Test) and not entrant.skill and (named := _skill_in(label)):
            entrant = replace(entrant, skill=named)
            label = ""
        return TypedSide(people, entrant, reading, label)


def _skill_in(words: str) -> str:
    ability = skill_named(None, words, whole=True)
    return ability.name if ability else ""


def _unquoted(text: str) -> str:
    return re.sub(r"[\"“].*?[\"”]", "", text)


def _with_numbers(entrant: Entrant, before: str) -> Entrant:
    """Take the words before numbers for a made-up NPC's name, a skill's name, or both."""
    words = re.sub(rf"(?i)^{any_of('article')} (?=\w)", "", before).split()
    for n in range(len(words)):
        if skill := _skill_in(" ".join(words[n:])):
            entrant = replace(entrant, skill=skill)
            words = words[:n]
            break
    if any(_skill_in(each) for each in words[:-1]) and (entrant.member or words[2:]):
        raise Refusal("two-sides")  # as in `@Mira stealth guard 3 5`, which has another division
    if entrant.member:
        if words and not entrant.skill:
            entrant = replace(entrant, skill=limited(" ".join(words), "skill", limits.NAME_LENGTH))
        return entrant
    name = limited(" ".join([entrant.name, *words]), "npc", limits.NAME_LENGTH)
    return replace(entrant, name=name, character_id=None)
