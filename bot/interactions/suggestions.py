"""What autocomplete offers for each kind of option."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from bot.interactions import lines as typed_lines
from bot.interactions.members import as_seen
from bot.interactions.request import Interaction, Request
from bot.parsing.people import last_in_list, read_people
from bot.parsing.values import degree_names
from bot.parsing.words import vocabulary
from bot.play import permissions, remembered, who
from bot.play.characters import condition_changes, counters, forms
from bot.play.contests import sides
from bot.play.fight import attacks
from bot.play.rolls import attempts, rolling
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.play.transaction import Transaction
from bot.play.who import Who
from bot.rules import Degree, Refusal, Sheet
from bot.rules.abilities import abilities
from bot.rules.attack import KNOWN_CONDITIONS
from bot.rules.names import fold, matching, nearest, plain
from bot.rules.refusal import Doubt, UnknownName
from bot.store.worker import StoreUnavailable
from bot.views import explain, readings, sizes

Choices = list[Choice[str]]
Options = Mapping[str, Any]
Names = Callable[[Transaction, Options, str], list[str]]
"""A function that lists names, from the other options and from what is typed of this one."""
Reader = Callable[[Request, str], Awaitable[str]]
"""A function that says how a line will be read."""
Suggest = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]


async def difficulties(interaction: Interaction, typed: str) -> Choices:
    words = Request(interaction).words
    typed = typed.strip()
    if typed.isdecimal() and len(typed) <= 2:
        return [Choice(name=explain.difficulty(words, int(typed)), value=typed)]
    matching = {
        degree
        for name, degree in degree_names().items()
        if any(fold(word).startswith(fold(typed)) for word in (name, *name.split()))
    }
    return [
        Choice(name=f"{words.degree(degree)} ({degree})", value=str(degree))
        for degree in Degree
        if degree in matching
    ]


def from_store(names: Names, *, or_new: bool = False, several: bool = False) -> Suggest:
    """Suggest the best of some names, which may depend on the command's other options.

    Enter takes the first suggestion. So where a new name is allowed, that is the text as it was
    typed, and of `several` names only the last is completed.
    """

    async def suggest(interaction: Interaction, typed: str) -> Choices:
        head, last = last_in_list(typed) if several else ("", typed)
        found = await _read(interaction, names, last)
        meant = vocabulary().skills.meanings(last)  # a Finnish name finds the English one
        best = [head + name for name in (*(e for e in meant if e in found), *_best(found, last))]
        is_new = or_new and typed.strip() and not matching(typed, found, whole=True)
        return _choices([typed, *best] if is_new else best)

    return suggest


def _lines(kind: str, names: Names, reader: Reader | None = None) -> Suggest:
    """Suggest the typed line with its reading, then recent lines, then its last name completed."""

    async def suggest(interaction: Interaction, text: str) -> Choices:
        typed = typed_lines.without_reading(text)
        head, space, last = typed.rpartition(" ")

        def completions(tx: Transaction, options: Options, _: str) -> list[str]:
            recent = (each for each in remembered.lines(tx, kind) if fold(typed) in fold(each))
            found = (each for each in names(tx, options, last) if fold(each).startswith(fold(last)))
            return [typed, *recent, *(head + space + each for each in found)]

        choices = _choices(await _read(interaction, completions, typed))
        if reader and choices and choices[0].value == typed:
            reading = await _reading(Request(interaction), reader, typed)
            name = typed_lines.with_reading(typed, reading)
            if reading and len(name) <= sizes.CHOICE_LABEL:
                choices[0] = Choice(name=name, value=typed)
        return choices

    return suggest


async def _reading(request: Request, reader: Reader, line: str) -> str:
    """Say how a line will be read, or that it will be asked about. Empty if that cannot be told."""
    try:
        request.decisions = await request.read(remembered.words)
        return await reader(request, line)
    except Doubt as doubt:
        may_be_found = isinstance(doubt, UnknownName)  # members are looked up only on sending
        return "" if may_be_found else request.words("reading.asks", word=doubt.word)
    except (Refusal, StoreUnavailable):
        return ""


async def _roll_reading(request: Request, typed: str) -> str:
    wanted, sheet = await typed_lines.roll_in(request, await as_seen(request, typed, quoted=True))
    if isinstance(wanted, RollRequest) and isinstance(wanted.test, SheetTest):
        hindered = wanted.test.adjusted(await request.read(rolling.hindrances))
        wanted = replace(wanted, test=hindered)
    return readings.roll_reading(request.words, wanted, sheet)


async def _versus_reading(request: Request, typed: str) -> str:
    line = await as_seen(request, typed, members=False, quoted=True)
    wanted, _, _ = await typed_lines.versus_in(request, line)
    return readings.versus_reading(request.words, wanted)


async def _read(interaction: Interaction, names: Names, typed: str) -> list[str]:
    try:
        interaction.client.limiter.admit(interaction.user.id, typing=True)
        return await Request(interaction).read(names, vars(interaction.namespace), typed[:100])
    except (Refusal, StoreUnavailable):
        return []


def _choices(texts: list[str]) -> Choices:
    """Make choices of texts.

    One that is too long is left out, and if that is the first, Enter must take no other.
    """
    if texts and len(texts[0]) > sizes.CHOICE_LABEL:
        return []
    fitting = (
        each for each in dict.fromkeys(texts) if each.strip() and len(each) <= sizes.CHOICE_LABEL
    )
    return [Choice(name=each, value=each) for each in islice(fitting, sizes.CHOICES)]


def people(right: who.Right, *, or_new: bool = False, several: bool = False) -> Suggest:
    """Suggest those whom an option takes."""

    def names(tx: Transaction, _: Options, typed: str) -> list[str]:
        return who.suggestions(tx, right, typed, several=several)

    return from_store(names, or_new=or_new, several=several)


def _named_in(tx: Transaction, text: object) -> Who:
    """Read the people in another option of the command, with no member looked up."""
    return read_people(str(text or ""), {}, tx.member)


@partial(from_store, several=True)
def counter_holders(tx: Transaction, options: Options, typed: str) -> list[str]:
    shared = [counters.SHARED] if permissions.may_change_shared(tx) else []
    return [*who.suggestions(tx, who.CHANGE, typed, several=True), *shared]


@partial(from_store, or_new=True)
def counter_names(tx: Transaction, options: Options, typed: str) -> list[str]:
    return counters.names(tx, _named_in(tx, options.get("character")))


@from_store
def form_names(tx: Transaction, options: Options, typed: str) -> list[str]:
    named = _named_in(tx, options.get("character") or options.get("target"))
    return forms.names(who.find(tx, named, who.SEE).characters[0])


@from_store
def own_skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    sheet = attempts.sheet_of(tx, _named_in(tx, options.get("character"))) or Sheet("")
    return [ability.name for ability in abilities(sheet)]


@partial(from_store, or_new=True)
def askable_skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    return sides.askable_skills(tx)


def _attackers_sheet(tx: Transaction, options: Options) -> Sheet:
    attacker = attacks.attackers_named(tx, _named_in(tx, options.get("attacker")))[0]
    permissions.require_command(tx, attacker)
    return attacker.present


@from_store
def weapons(tx: Transaction, options: Options, typed: str) -> list[str]:
    return [each.name for each in _attackers_sheet(tx, options).arsenal]


@from_store
def conditions(tx: Transaction, options: Options, typed: str) -> list[str]:
    return condition_changes.names(tx)


@partial(from_store, or_new=True)
def condition_names(tx: Transaction, options: Options, typed: str) -> list[str]:
    return list(dict.fromkeys([*condition_changes.names(tx), *KNOWN_CONDITIONS]))


@from_store
def attackers_skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    return [each.name for each in _attackers_sheet(tx, options).skills]


def _skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    sheet = attempts.sheet_of(tx, ())
    return [each.name for each in abilities(sheet)] if sheet else []


def _sides(tx: Transaction, options: Options, typed: str) -> list[str]:
    known = [*who.suggestions(tx, who.SEE, typed, several=False), *remembered.npcs(tx)]
    return [who.Group.PARTY, *known, *(sides.askable_skills(tx) if typed else [])]


lines = _lines(remembered.ROLL, _skills, _roll_reading)
versus_lines = _lines(remembered.VERSUS, _sides, _versus_reading)
encounters = _lines(
    remembered.ENCOUNTER, lambda tx, _, typed: who.suggestions(tx, who.COPY, typed, several=False)
)


def _best(names: list[str], typed: str) -> list[str]:
    """Rank names: what the typed one would find, then those that hold it, or else the nearest."""
    names = [name for name in names if len(name) <= sizes.CHOICE_LABEL]
    typed = typed[: sizes.CHOICE_LABEL]
    holding = [name for name in names if plain(typed) in plain(name)]
    best = list(dict.fromkeys([*matching(typed, names), *holding]))
    return best[: sizes.CHOICES] or list(filter(None, [nearest(typed, names)]))
