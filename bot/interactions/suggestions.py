"""Autocomplete."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from discord.app_commands import Choice

from bot.interactions.request import Interaction, Request
from bot.parsing.values import degree_names
from bot.play import lookup, permissions, remembered
from bot.play.characters import counters, forms
from bot.play.contests import sides
from bot.play.fight import attacks, roster
from bot.play.rolls import attempts
from bot.play.transaction import Transaction
from bot.rules import Degree, Refusal, Sheet
from bot.rules.abilities import abilities
from bot.rules.names import fold, matching, nearest, plain
from bot.store.worker import StoreUnavailable
from bot.views import explain
from bot.views.reply import CHOICES
from bot.views.text import clip

CHOICE_LENGTH = 100

Choices = list[Choice[str]]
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


def from_store(names: Callable[[Transaction, Mapping[str, Any]], list[str]]) -> Suggest:
    """Suggest the best of some names, which may depend on the command's other options."""

    async def suggest(interaction: Interaction, typed: str) -> Choices:
        try:
            interaction.client.limiter.admit(interaction.user.id, typing=True)
            found = await Request(interaction).read(names, vars(interaction.namespace))
        except (Refusal, StoreUnavailable):
            return []
        return [Choice(name=name, value=name) for name in _best(found, clip(typed, CHOICE_LENGTH))]

    return suggest


def characters(group: lookup.Group) -> Suggest:
    return from_store(lambda tx, _: list(lookup.labelled(group(tx))))


@from_store
def one_or_party(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    return [
        *([lookup.PARTY] if permissions.has_gm_role(tx) else []),
        *lookup.labelled(lookup.changeable(tx)),
    ]


@from_store
def counter_names(tx: Transaction, options: Mapping[str, Any]) -> list[str]:
    return counters.names(tx, options.get("character") or None)


@from_store
def form_names(tx: Transaction, options: Mapping[str, Any]) -> list[str]:
    name = options.get("character") or options.get("target") or None
    return forms.names(lookup.find(tx, lookup.changeable, name))


@from_store
def own_skills(tx: Transaction, options: Mapping[str, Any]) -> list[str]:
    sheet = attempts.sheet_of(tx, options.get("character") or None) or Sheet("")
    return [ability.name for ability in abilities(sheet)]


@from_store
def askable_skills(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    return sides.askable_skills(tx)


@from_store
def combatants(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    return roster.choices(tx)


@from_store
def weapons(tx: Transaction, options: Mapping[str, Any]) -> list[str]:
    attacker = attacks.attackers_named(tx, options.get("attacker") or None)[0]
    permissions.require_command(tx, attacker)
    return [weapon.name for weapon in attacker.present.arsenal]


@from_store
def conditions(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    return roster.conditions(tx)


@from_store
def _lines(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    sheet = attempts.sheet_of(tx, None)
    return [*remembered.lines(tx), *(each.name for each in (abilities(sheet) if sheet else ()))]


async def lines(interaction: Interaction, typed: str) -> Choices:
    """Enter takes the first suggestion, so that is the line as it was typed."""
    if len(typed) > CHOICE_LENGTH:
        return []
    as_typed = [Choice(name=typed, value=typed)] if typed.strip() else []
    others = {each.name: each for each in await _lines(interaction, typed) if each.name != typed}
    return [*as_typed, *others.values()][:CHOICES]


def _best(names: list[str], typed: str) -> list[str]:
    """What the typed name would find, then those that hold it. Failing that, the nearest."""
    names = [name for name in names if len(name) <= CHOICE_LENGTH]
    holding = [name for name in names if plain(typed) in plain(name)]
    best = list(dict.fromkeys([*matching(typed, names), *holding]))
    return best[:CHOICES] or list(filter(None, [nearest(typed, names)]))
