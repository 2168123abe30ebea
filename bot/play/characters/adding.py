"""Adding a few lines to a sheet. Whatever they do not mention stays as it is."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict, replace
from typing import Protocol, TypeVar

from bot.rules import Armor, Sheet, Weapon
from bot.rules.abilities import ability_key
from bot.rules.sheet import Counter, Form, Power


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Part = TypeVar("Part", bound=_Named)


def added_to(old: Sheet, new: Sheet, numbers_given: Collection[str]) -> Sheet:
    """Give the old sheet with all that the new lines add."""
    attributes = {name: n for name, n in asdict(new.attributes).items() if name in numbers_given}
    overrides = {name: n for name, n in asdict(new.overrides).items() if n is not None}
    ratings = {
        name: n
        for name, n in asdict(new.armor).items()
        if name in numbers_given or "armor" in numbers_given
    }
    return replace(
        old,
        attributes=replace(old.attributes, **attributes),
        overrides=replace(old.overrides, **overrides),
        armor=replace(old.armor, **ratings),
        skills=merged(old.skills, new.skills),
        weapons=merged(old.weapons, new.weapons, _weapon),
        powers=merged(old.powers, new.powers, _power),
        counters=merged(old.counters, new.counters, _counter),
        forms=merged(old.forms, new.forms, _form),
        fear=new.fear or old.fear,
        integrity=new.integrity or old.integrity,
        regeneration=new.regeneration or old.regeneration,
        notes="\n".join(filter(None, [old.notes, new.notes])),
    )


def merged(
    old: Iterable[Part],
    new: Iterable[Part],
    joined: Callable[[Part, Part], Part] = lambda _, new: new,
) -> tuple[Part, ...]:
    """Make two lists one, in which an old part and its new namesake are `joined`."""
    parts = {ability_key(each.name): each for each in old}
    for part in new:
        key = ability_key(part.name)
        parts[key] = joined(parts[key], part) if key in parts else part
    return tuple(parts.values())


def _weapon(old: Weapon, new: Weapon) -> Weapon:
    return replace(
        new,
        name=old.name,
        automatic=new.automatic or old.automatic,
        blast=new.blast or old.blast,
        scale=new.scale or old.scale,
        rounds=new.rounds or old.rounds,
        cost=new.cost or old.cost,
    )


def _power(old: Power, new: Power) -> Power:
    return replace(
        new,
        difficulty=new.difficulty or old.difficulty,
        modifier=new.modifier or old.modifier,
        cost=new.cost or old.cost,
    )


def _counter(old: Counter, new: Counter) -> Counter:
    return new if new.maximum else old


def _form(old: Form, new: Form) -> Form:
    return replace(
        old,
        changes=merged(old.changes, new.changes),
        weapons=merged(old.weapons, new.weapons, _weapon),
        armor=old.armor if new.armor == Armor() else new.armor,
        regeneration=new.regeneration or old.regeneration,
    )
