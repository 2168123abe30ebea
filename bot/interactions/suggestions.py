"""Autocomplete."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from discord.app_commands import Choice

from bot.interactions.request import Interaction, Request
from bot.parsing.values import degree_names
from bot.play import attempts, contests, lookup, permissions
from bot.play.fight import attacks, roster
from bot.play.transaction import Transaction
from bot.rules import Degree, Refusal, Sheet
from bot.rules.abilities import abilities
from bot.rules.names import fold, nearest
from bot.rules.sheet import UNARMED
from bot.store.worker import StoreUnavailable
from bot.views import explain
from bot.views.reply import CHOICES
from bot.views.text import clip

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
        return [Choice(name=name, value=name) for name in _best(found, clip(typed, 100))]

    return suggest


def characters(group: lookup.Group) -> Suggest:
    return from_store(lambda tx, _: list(lookup.labelled(group(tx))))


@from_store
def own_skills(tx: Transaction, options: Mapping[str, Any]) -> list[str]:
    sheet = attempts.sheet_of(tx, options.get("character") or None) or Sheet("")
    return [ability.name for ability in abilities(sheet)]


@from_store
def askable_skills(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    return contests.askable_skills(tx)


@from_store
def combatants(tx: Transaction, _: Mapping[str, Any]) -> list[str]:
    return roster.choices(tx)


@from_store
def weapons(tx: Transaction, options: Mapping[str, Any]) -> list[str]:
    attacker = attacks.attacker_named(tx, options.get("attacker") or None)
    permissions.require_command(tx, attacker)
    return [weapon.name for weapon in (*attacker.sheet.weapons, UNARMED)]


def _best(names: list[str], typed: str) -> list[str]:
    """Those that hold what was typed, in their order. Failing that, the nearest."""
    names = [name for name in names if len(name) <= 100]
    matching = [name for name in names if fold(typed) in fold(name)]
    matching.sort(key=lambda name: fold(name) != fold(typed))
    return matching[:CHOICES] or list(filter(None, [nearest(typed, names)]))
