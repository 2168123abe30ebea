"""The one reader of people: names, members, groups and plurals, alone or in a list."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from bot.locales import typed_words
from bot.parsing.line.tokens import number_named, outside_quotes
from bot.parsing.text import limited
from bot.parsing.words import small_words
from bot.play.transaction import Member
from bot.play.who import Group, Name, Who
from bot.rules import Refusal, limits
from bot.rules.names import fold, plain
from bot.rules.vocabulary import OtherNames

MENTION = re.compile(r"<@!?(\d{1,19})>")
QUOTES = " \"“”„'‘’«»"
LONGEST_LIST = limits.COMBATANTS * (limits.NAME_LENGTH + 2)


def any_of(kind: str) -> str:
    """Make a pattern for the small words of a kind, such as "and"."""
    return f"(?:{'|'.join(map(re.escape, small_words(kind)))})"


@cache
def _separator() -> re.Pattern[str]:
    """Give the pattern of a comma or an "and".

    A member needs neither, as an @ starts a new name.
    """
    joiner = rf" ?[,;] ?(?:{any_of('and')} )?| {any_of('and')} "
    return re.compile(rf"{joiner}|(?<=\d>) ?|(?<!<) ?(?=<?@)", re.IGNORECASE)


@cache
def _name() -> re.Pattern[str]:
    return re.compile(
        rf"(?:(?P<all>{any_of('all')}) |{any_of('article')} )?(?:(?P<count>\d{{1,4}})(?: ?[x×])? )?"
        rf"(?P<bare>.+?)(?: [x×] ?(?P<times>\d{{1,4}}))?(?: {any_of('as')} (?P<alias>.+))?",
        re.IGNORECASE,
    )


@cache
def _groups() -> OtherNames:
    return OtherNames({each: typed_words(f"names-group.{each.lower()}") for each in Group})


def is_group(word: str) -> bool:
    return _groups().meaning(word) is not None


def read_people(text: str, members: Mapping[int, Member], caller: Member) -> Who:
    """Read a list of people. `members` are those whom it mentions."""
    text = limited(text, "who", LONGEST_LIST)
    if re.search(r"<@&|@here\b", text):
        raise Refusal("roles-in-who")
    names: list[Name] = []
    start, joiner = 0, ""
    gaps = [each.span() for each in _separator().finditer(outside_quotes(text))]
    for end, following in [*gaps, (len(text), len(text))]:
        if typed := text[start:end].strip(" ,;."):
            if typed.isdecimal() and names and (kind := re.match(r"(.+ )\d+$", names[-1].bare)):
                typed = kind[1] + typed  # as in `Cultist 1 and 3`
            names.append(replace(read_name(typed, members, caller), joined_by=joiner))
        start, joiner = following, text[end:following]
    if len(names) > limits.COMBATANTS:
        raise Refusal("too-many-names", limit=limits.COMBATANTS)
    return names


def last_in_list(text: str) -> tuple[str, str]:
    """Part a list that is being typed before its last name."""
    start = max((each.end() for each in _separator().finditer(text) if each[0].strip()), default=0)
    return f"{text[:start].rstrip()} " if start else "", text[start:].strip()


def read_name(typed: str, members: Mapping[int, Member], caller: Member) -> Name:
    """Read one item of a list of people."""
    if mention := MENTION.fullmatch(typed):
        user_id = int(mention[1])  # Discord may have been too slow to say who it is
        return Name(typed, typed, member=members.get(user_id, Member(user_id, "")))
    if fold(typed) in small_words("me"):
        return Name(typed, typed, member=caller)
    first, space, rest = typed.removeprefix("@").partition(" ")
    spelled = number_named(first) if rest else None
    parts = _name().fullmatch(f"{spelled or first}{space}{rest}" or typed)
    assert parts  # the name takes whatever the other parts leave
    bare = parts["bare"].strip(QUOTES)
    count = parts["count"] or parts["times"]
    if count and not 1 <= int(count) <= limits.COMBATANTS:
        raise Refusal("out-of-range", name="count", low=1, high=limits.COMBATANTS)
    group = _groups().meaning(typed) or _groups().meaning(bare)
    endings = tuple(map(plain, small_words("plural")))
    return Name(
        typed,
        bare,
        group=Group(group) if group and typed[0] not in QUOTES and not count else None,
        count=int(count) if count else None,
        says_all=bool(parts["all"]),
        is_plural=any(plain(w).endswith(endings) for w in bare.split()),
        alias=read_alias(parts["alias"] or ""),
    )


def read_alias(text: str) -> str:
    return limited(text.strip(QUOTES), "as", limits.NAME_LENGTH)


def written_out(text: str, members: Mapping[int, Member]) -> str:
    """Put names in place of a line's mentions."""
    names = {str(each.id): f"@{each.name}" for each in members.values()}
    return MENTION.sub(lambda found: names.get(found[1], found[0]), text)


def with_mention(text: str, name: str, member: Member) -> str:
    """Put a mention wherever a member's name was typed after an @."""
    typed = rf"(?<![<«\w])@{re.escape(name)}(?!\w)"
    return re.sub(typed, f"<@{member.id}>", text, flags=re.IGNORECASE)
