"""Finding the people whom one side of a line names."""

import re
from dataclasses import dataclass, field

from bot.parsing.line.tokens import outside_quotes, split
from bot.parsing.people import MENTION, any_of, read_name
from bot.parsing.text import tidy
from bot.parsing.words import skill_named, small_words
from bot.play.contests.directory import Directory
from bot.play.contests.sides import Entrant
from bot.play.rolls.attempts import SheetTest
from bot.play.transaction import Member
from bot.play.who import Group, Name
from bot.rules import Refusal
from bot.rules.names import near_names
from bot.rules.refusal import UnknownName

MOST_RUNS, MOST_WORDS_IN_NAME = 16, 6
DIVIDER = re.compile(r"[,;]|\b(?:vs|versus|against|vastaan)\b\.?", re.IGNORECASE)
_HAS_POOL = re.compile(r"(?<![+-])\b(?:\d|10)[ dn+]+\d")


@dataclass(frozen=True)
class People:
    """The people whom a side names, and what is left of its text."""

    rest: str
    first: Entrant | None = None
    players: list[Name] = field(default_factory=list)
    """All of those people if they are players, as a call takes them."""

    @property
    def is_group(self) -> bool:
        return len(self.players) > 1 or any(each.group for each in self.players)


def possible_names(text: str, caller: Member) -> list[Name]:
    """List the runs of words that could be names, for the directory to be fetched by."""
    runs = []
    for clause in DIVIDER.split(MENTION.sub(",", text)):
        words = clause.split()
        for place, word in enumerate(words):
            if re.search(r"[^\W\d]", word) or not place:
                runs.append((place, _starts(words[place:])))
    nearest_to_a_start = sorted(runs)[:MOST_RUNS]
    texts = dict.fromkeys(text for _, starts in nearest_to_a_start for text in starts)
    return [name for text in texts if (name := _as_name(text, caller))]


def _starts(words: list[str]) -> list[str]:
    """List the first word, the first two, and so on."""
    return [" ".join(words[:n]) for n in range(1, min(len(words), MOST_WORDS_IN_NAME) + 1)]


def _as_name(text: str, caller: Member) -> Name | None:
    try:
        return read_name(text, {}, caller)
    except Refusal:  # it starts with a number that is no count
        return None


@dataclass(frozen=True)
class Naming:
    """Finds people by the names that are known at one table."""

    directory: Directory
    members: dict[int, Member]

    def people(self, text: str) -> People:
        """Find the people whom a text starts with: one NPC, or any number of players."""
        found = self._one_at_start(tidy(text)) or self._one_further_on(tidy(text))
        if found is None:
            return People(tidy(text))
        while found.players:
            following = re.sub(rf"(?i)^,? ?(?:{any_of('and')} )?", "", found.rest)
            more = self._one_at_start(following)
            if more is None or not more.players:
                break
            found = People(more.rest, found.first, found.players + more.players)
        return found

    def starts_with_someone(self, text: str) -> bool:
        return self._one_at_start(tidy(text)) is not None

    def require_known_members(self, text: str) -> None:
        """Ask about any `@name` that is neither a member's nor a character's."""
        for typed in re.finditer(r"(?<![<\w])@[^\s,;]+", outside_quotes(text)):
            if not self.starts_with_someone(text[typed.start() :].replace(",", " ")):
                raise self.unknown(typed[0])

    def require_whole_list(self, people: People) -> None:
        """Ask about a name in a list of players that is not one, or it would become the label."""
        if re.match(rf"(?i),? ?{any_of('except')} ", people.rest):
            raise Refusal("no-except")
        listed = re.match(rf"(?i)(?:,? ?({any_of('and')}) |, ?)([^\W\d][^\s,;]*)", people.rest)
        sheet = people.first.sheet if people.first else None
        if listed is None or skill_named(sheet, listed[2]):
            return
        if self.starts_with_someone(people.rest[listed.start(2) :]):
            raise Refusal("group-needs-npc")
        question = self.unknown(listed[2])
        if listed[1] or question.choices or listed[2].istitle():
            raise question

    def unknown(self, words: str, *others: str) -> UnknownName:
        """Make the question about words that name nobody, with the nearest names first."""
        near = near_names(words.removeprefix("@"), self.directory.known)
        choices = [*(f"person:{each}" for each in near), *others]
        return UnknownName("unknown-side", words, choices, may_be_member=True)

    def _one_at_start(self, text: str) -> People | None:
        if mention := MENTION.match(text):
            if int(mention[1]) not in self.members:
                raise Refusal("not-a-member")
            mentioned = read_name(mention[0], self.members, self.directory.caller)
            return self._found(mentioned, None, text[mention.end() :])
        words = text.split()
        starts = _starts(words)[::-1]
        # Beside numbers or in a skill's name, a part of someone's name is only a coincidence.
        needs_whole = _HAS_POOL.search(text) or any(
            skill_named(None, s, whole=True) for s in starts
        )
        tries = [(start, True) for start in starts]
        tries += [] if needs_whole else [(start, False) for start in starts]
        for start, whole in tries:
            name = _as_name(start.rstrip(",:"), self.directory.caller)
            rest = " ".join(words[len(start.split()) :])
            entrant = self.directory.names.get((name.typed, whole)) if name else None
            if name and entrant and _is_meant(name, entrant, rest, whole=whole):
                return self._found(name, entrant, rest)
            if name and (name.group or name.member):
                return self._found(name, None, rest)
        return None

    def _one_further_on(self, text: str) -> People | None:
        """Find a mention anywhere, or a name that ends the text, as in `stealth party`."""
        mention = MENTION.search(text)
        starts = [mention.start()] if mention else [each.end() for each in re.finditer(" ", text)]
        for start in starts[-MOST_WORDS_IN_NAME:]:
            found = self._one_at_start(text[start:])
            is_last = found and not re.search(r"[^\W\d]", found.rest)
            if found and (mention or (is_last and skill_named(None, text[:start].strip(" :")))):
                return People(tidy(f"{text[:start]} {found.rest}"), found.first, found.players)
        return None

    def _found(self, name: Name, entrant: Entrant | None, rest: str) -> People:
        rest = re.sub(rf"(?i)^:? ?(?:{any_of('rolls')} (?=\w))?", "", rest.strip())
        if entrant is None and name.member:
            entrant = self.directory.member(name.member)
        if entrant is None and name.group is Group.NPCS:
            return People(rest, Entrant(SheetTest(""), name=name.typed, typed=[name]))
        if entrant is None:
            return People(rest, Entrant(SheetTest("")), [name])
        if entrant.member is None:
            return People(rest, entrant)
        if entrant.character_id:
            return People(rest, entrant, [name])
        return People(rest, entrant, [Name(name.typed, name.bare, member=entrant.member)])


def _is_meant(name: Name, entrant: Entrant, rest: str, *, whole: bool) -> bool:
    """Say whether words that fit someone's name stand for them, by what follows."""
    takes_from_pool = name.typed.split()[-1].isdecimal() and re.match(r"\d\b(?! \d)", rest)
    takes_modifier = re.search(r" [+-]\d", name.typed) and entrant.name != name.typed
    if takes_from_pool or takes_modifier:
        return False
    if whole:
        return True
    if name.group or name.bare.lower() in (*small_words("preposition"), *small_words("article")):
        return False
    return bool(entrant.member) or not _goes_on(rest, entrant)


def _goes_on(rest: str, npc: Entrant) -> bool:
    """Say whether more of a name follows: `tall guard` is not the Tall man."""
    return any(
        each.is_a("word")
        and not each.is_a("listed", "defends")
        and not skill_named(npc.sheet, each.text)
        for each in split(rest)[:1]
    )
