"""Autocomplete."""

from collections.abc import Callable, Coroutine, Mapping
from functools import partial
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from bot.interactions.request import Interaction, Request
from bot.parsing.values import degree_names
from bot.play import lookup, permissions, remembered
from bot.play.characters import counters, forms, marking
from bot.play.contests import sides
from bot.play.fight import attacks, roster
from bot.play.rolls import attempts
from bot.play.transaction import Transaction
from bot.rules import Degree, Refusal, Sheet
from bot.rules.abilities import abilities
from bot.rules.attack import KNOWN_CONDITIONS
from bot.rules.names import fold, matching, nearest, plain
from bot.store.worker import StoreUnavailable
from bot.views import explain
from bot.views.reply import CHOICES

CHOICE_LENGTH = 100

Choices = list[Choice[str]]
Options = Mapping[str, Any]
Names = Callable[[Transaction, Options, str], list[str]]
"""From the other options, and from what has been typed of this one."""
Suggest = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]


async def difficulties(interaction: Interaction, typed: str) -> Choices:
    words, typed = Request(interaction).words, typed.strip()
    if typed.isdecimal() and len(typed) <= 2:
        return [Choice(name=explain.difficulty(words, int(typed)), value=typed)]
    matching = {degree for name, degree in degree_names().items() if fold(typed) in fold(name)}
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
        head, last = _last_of(typed) if several else ("", typed)
        found = await _read(interaction, names, last)
        best = [head + name for name in _best(found, last)]
        is_new = or_new and typed.strip() and not matching(typed, found, whole=True)
        return _choices([typed, *best] if is_new else best)

    return suggest


def _lines(kind: str, names: Names) -> Suggest:
    """The line as it was typed, recent ones that go on from it, and its last name completed."""

    async def suggest(interaction: Interaction, typed: str) -> Choices:
        head, space, last = typed.rpartition(" ")
        recent = await _read(interaction, lambda tx, *_: remembered.lines(tx, kind), typed)
        found = await _read(interaction, names, last)
        return _choices(
            [
                typed,
                *(each for each in recent if fold(typed) in fold(each)),
                *(head + space + each for each in found if fold(each).startswith(fold(last))),
            ]
        )

    return suggest


async def _read(interaction: Interaction, names: Names, typed: str) -> list[str]:
    try:
        interaction.client.limiter.admit(interaction.user.id, typing=True)
        return await Request(interaction).read(names, vars(interaction.namespace), typed[:100])
    except (Refusal, StoreUnavailable):
        return []


def _last_of(typed: str) -> tuple[str, str]:
    head, comma, last = typed.rpartition(",")
    return head + comma + " " if comma else "", last.strip()


def _choices(texts: list[str]) -> Choices:
    """One that is too long is left out, and if that is the first, Enter must take no other."""
    if texts and len(texts[0]) > CHOICE_LENGTH:
        return []
    fitting = (each for each in dict.fromkeys(texts) if each.strip() and len(each) <= CHOICE_LENGTH)
    return [Choice(name=each, value=each) for each in islice(fitting, CHOICES)]


def characters(group: lookup.Group, *, or_new: bool = False, several: bool = False) -> Suggest:
    def names(tx: Transaction, _: Options, typed: str) -> list[str]:
        return list(lookup.labelled(group(tx, typed)))

    return from_store(names, or_new=or_new, several=several)


@from_store
def one_or_party(tx: Transaction, options: Options, typed: str) -> list[str]:
    return [
        *([lookup.PARTY] if permissions.leads_party(tx) else []),
        *lookup.labelled(lookup.changeable(tx, typed)),
        *([counters.SHARED] if permissions.may_change_shared(tx) else []),
    ]


@partial(from_store, or_new=True)
def counter_names(tx: Transaction, options: Options, typed: str) -> list[str]:
    return counters.names(tx, options.get("character") or None)


@from_store
def form_names(tx: Transaction, options: Options, typed: str) -> list[str]:
    name = options.get("character") or options.get("target") or None
    return forms.names(lookup.find(tx, lookup.visible, name))


@from_store
def own_skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    sheet = attempts.sheet_of(tx, options.get("character") or None) or Sheet("")
    return [ability.name for ability in abilities(sheet)]


@partial(from_store, or_new=True)
def askable_skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    return sides.askable_skills(tx)


@from_store
def combatants(tx: Transaction, options: Options, typed: str) -> list[str]:
    return roster.choices(tx)


def _attackers_sheet(tx: Transaction, options: Options) -> Sheet:
    attacker = attacks.attackers_named(tx, options.get("attacker") or None)[0]
    permissions.require_command(tx, attacker)
    return attacker.present


@from_store
def weapons(tx: Transaction, options: Options, typed: str) -> list[str]:
    return [each.name for each in _attackers_sheet(tx, options).arsenal]


@from_store
def conditions(tx: Transaction, options: Options, typed: str) -> list[str]:
    return marking.names(tx)


@partial(from_store, or_new=True)
def condition_names(tx: Transaction, options: Options, typed: str) -> list[str]:
    return list(dict.fromkeys([*marking.names(tx), *KNOWN_CONDITIONS]))


@from_store
def attackers_skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    return [each.name for each in _attackers_sheet(tx, options).skills]


def _with_groups(group: lookup.Group) -> Suggest:
    def names(tx: Transaction, _: Options, typed: str) -> list[str]:
        sides = [lookup.PLAYERS, lookup.NPCS] if tx.fight_here else []
        groups = [lookup.PARTY, *sides] if typed or permissions.leads_party(tx) else []
        return [*lookup.labelled(group(tx, typed)), *groups]

    return from_store(names, several=True)


several, healable = _with_groups(lookup.changeable), _with_groups(lookup.visible)


def _skills(tx: Transaction, options: Options, typed: str) -> list[str]:
    sheet = attempts.sheet_of(tx, None)
    return [each.name for each in abilities(sheet)] if sheet else []


def _sides(tx: Transaction, options: Options, typed: str) -> list[str]:
    known = [*lookup.labelled(lookup.visible(tx, typed)), *remembered.npcs(tx)]
    return [lookup.PARTY, *known, *(sides.askable_skills(tx) if typed else [])]


lines = _lines(remembered.ROLL, _skills)
versus_lines = _lines(remembered.VERSUS, _sides)
encounters = _lines(
    remembered.ENCOUNTER, lambda tx, _, typed: [each.name for each in lookup.saved_npcs(tx, typed)]
)


def _best(names: list[str], typed: str) -> list[str]:
    """What the typed name would find, then those that hold it. Failing that, the nearest."""
    names, typed = [name for name in names if len(name) <= CHOICE_LENGTH], typed[:CHOICE_LENGTH]
    holding = [name for name in names if plain(typed) in plain(name)]
    best = list(dict.fromkeys([*matching(typed, names), *holding]))
    return best[:CHOICES] or list(filter(None, [nearest(typed, names)]))
