"""Changing form, and what a form heals by itself."""

from collections.abc import Sequence

from bot.play import ledger, lookup, permissions
from bot.play.news import news
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import Refusal
from bot.rules.dice import throw
from bot.rules.names import matching
from bot.store.characters import Character
from bot.store.log import Effect, NewsEntry


def names(character: Character) -> list[str]:
    return [each or character.name for each in character.forms]


def form_named(character: Character, name: str) -> str:
    """Its own form goes by its own name."""
    forms = dict(zip(names(character), character.forms, strict=True))
    if len(found := matching(name, forms)) != 1:
        raise Refusal("unknown-form", word=name, name=character.name, names=", ".join(forms))
    return forms[found[0]]


def shift(tx: Transaction, name: str | None, form: str) -> None:
    character = lookup.find(tx, lookup.commanded, name)
    fight = tx.fight_of(character.id)
    mob = fight.state[character.id].mob if fight else 0
    # A mob attacks with one weapon, so those of it who stand change together.
    others = [c.id for c in fight.state.combatants if c.mob == mob and c.actions] if fight else []
    together = [tx.db.characters[each] for each in others if mob and each != character.id]
    tx.post(_shift(tx, [character, *together], form_named(character, form)))


def shift_on_turn(tx: Transaction, fight_id: int, shown: int, place: int) -> None:
    """`place` is among the forms of whoever is acting."""
    fight = tx.fight_here
    if fight is None or fight.id != fight_id:
        raise Refusal("gone")
    require_current(fight.turn, shown, awaited=fight.state.actor)
    acting = [tx.db.characters[each.id] for each in fight.state.acting]
    permissions.require_turn(tx, acting[0])
    if place >= len(acting[0].forms):
        raise Outdated
    tx.save(_shift(tx, acting, acting[0].forms[place]))
    tx.post(fight)  # the old tracker tells of it, which keeps the chat in order


def _shift(tx: Transaction, characters: Sequence[Character], form: str) -> NewsEntry:
    first, fight = characters[0], tx.fight_of(characters[0].id)
    if all(each.state.form == form for each in characters):
        raise Refusal("already-in-form", name=first.title)
    attack = tx.waiting_attack(fight) if fight else None
    if attack and first.id in (each.character_id for each in attack.participants):
        raise Refusal("attack-pending")  # or its damage would fall on another form
    for character in characters:
        permissions.require_conscious(character.person)
        if (new := character.as_in(form)).level.fallen:
            raise Refusal("fallen", name=new.title)
        character.state.form = form
        tx.save(character)
    entry = news(tx, "shifted", ", ".join(each.title for each in characters))
    tx.name_step("shift", entry.subject)
    entry.secret = first.npc and fight is None
    return entry


def regenerates(character: Character) -> bool:
    return bool(character.damage and character.present.regeneration) and not character.level.dead


def regenerate(tx: Transaction, characters: Sequence[Character], channel_id: int) -> None:
    """At the end of a round, with one line for them all."""
    entry = news(tx, "regenerated")
    entry.channel_id = channel_id
    for each in filter(regenerates, characters):
        dice = each.present.regeneration
        assert dice
        rolled = sum(throw(tx.dice, dice.count, dice.sides)) if dice.sides > 1 else dice.count
        healed = each.level.regeneration(rolled)
        entry.effects.append(Effect(character_id=each.id, form=each.state.form, amount=-healed))
        entry.amounts.append(None if each.npc else min(each.damage, healed))
    if entry.effects:
        entry.wounds = [ledger.wound_change(tx, line) for line in ledger.settle(tx, entry)]
        tx.post(entry)
