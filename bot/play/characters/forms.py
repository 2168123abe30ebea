"""Changing form, and what a form heals by itself."""

from collections.abc import Sequence

from bot.play import ledger, permissions, who
from bot.play.news import news_entry
from bot.play.transaction import Outdated, Transaction, require_current
from bot.play.who import Who
from bot.rules import Refusal
from bot.rules.dice import throw
from bot.rules.names import matching
from bot.store.characters import Character
from bot.store.log import Effect, NewsEntry


def names(character: Character) -> list[str]:
    """List a character's forms. Its own goes by the character's name."""
    return [each or character.name for each in character.forms]


def form_named(tx: Transaction, character: Character, name: str) -> str:
    """Find the form that a name means.

    A character's own goes by its name, or by a word like "human".
    """
    if (form := _form_called(tx, character, name)) is None:
        raise Refusal(
            "unknown-form", word=name, name=character.name, names=", ".join(names(character))
        )
    return form


def _form_called(tx: Transaction, character: Character, name: str) -> str | None:
    forms = dict(zip(names(character), character.forms, strict=True))
    if len(found := matching(name, forms)) == 1:
        return forms[found[0]]
    return "" if tx.vocabulary.terms.meaning(name) == "own-form" else None


def shift(tx: Transaction, named: Who, form: str) -> None:
    """Change the form of all who are named. Of a group, that is those who can."""
    found = who.find(tx, named, who.COMMAND)
    first = found.characters[0]
    found.pass_over("no-form", lambda each: _form_called(tx, each, form) in (None, each.state.form))
    found.pass_over("fallen", lambda each: each.person.level.fallen)
    shifted: set[int] = set()
    for character in found.characters or [first]:  # with nobody left, the first is told why
        if character.id not in shifted:
            together = _with_mob(tx, character)
            shifted |= {each.id for each in together}
            entry = _shift(tx, together, form_named(tx, character, form))
            tx.post(entry)
    entry.left_out = found.left_out
    tx.post(entry)


def _with_mob(tx: Transaction, character: Character) -> list[Character]:
    """List a character with those of its mob who stand.

    A mob attacks with one weapon, so they change together.
    """
    fight = tx.fight_of(character.id)
    members = fight.state.with_mob(fight.state[character.id]) if fight else []
    others = (each.id for each in members if each.actions and each.id != character.id)
    return [character, *tx.db.characters.get_all(others)]


def shift_on_turn(tx: Transaction, fight_id: int, shown_revision: int, place: int) -> None:
    """Change the form of whoever is acting. `place` is among their forms."""
    fight = tx.fight_here
    if fight is None or fight.id != fight_id:
        raise Refusal("gone")
    require_current(fight.turn, shown_revision, awaited=fight.state.actor)
    acting = [tx.db.characters[each.id] for each in fight.state.acting]
    permissions.require_turn(tx, acting[0])
    if place >= len(acting[0].forms):
        raise Outdated
    tx.save(_shift(tx, acting, acting[0].forms[place]))
    tx.post(fight)  # the old tracker tells of it, which keeps the chat in order


def _shift(tx: Transaction, characters: Sequence[Character], form: str) -> NewsEntry:
    first = characters[0]
    fight = tx.fight_of(characters[0].id)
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
    entry = news_entry(tx, "shifted", ", ".join(each.title for each in characters))
    tx.name_step("shift", entry.subject)
    entry.secret = first.npc and fight is None
    return entry


def regenerates(character: Character) -> bool:
    return bool(character.damage and character.present.regeneration) and not character.level.dead


def regenerate(tx: Transaction, characters: Sequence[Character], channel_id: int) -> None:
    """Heal those who regenerate at the end of a round, with one line for them all."""
    entry = news_entry(tx, "regenerated")
    entry.channel_id = channel_id
    for each in filter(regenerates, characters):
        dice = each.present.regeneration
        assert dice
        rolled = sum(throw(tx.dice, dice.count, dice.sides)) if dice.sides > 1 else dice.count
        healed = each.level.regeneration(rolled)
        entry.effects.append(Effect(character_id=each.id, form=each.state.form, amount=-healed))
        entry.amounts.append(None if each.npc else min(each.damage, healed))
    if entry.effects:
        ledger.record(tx, entry)
        tx.post(entry)
