"""Wounding and healing by hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play import ledger, permissions, who
from bot.play.characters import forms
from bot.play.news import news
from bot.play.rolls.damage import deal
from bot.play.transaction import Outdated, Transaction
from bot.play.who import Who
from bot.rules import DamageType, Hit, Refusal, limits
from bot.rules.sheet import Scale
from bot.store.characters import Character
from bot.store.log import DamageEntry, Effect, NewsEntry


@dataclass(frozen=True)
class Blow:
    source: Hit | int
    armor: int | None
    """It stands in for the target's own."""
    target: Who
    kind: DamageType
    scale: Scale | None = None


def hurt(tx: Transaction, blow: Blow) -> bool:
    """Roll damage once, and each target's armor. Returns whether any armor is a secret."""
    found = _targets(tx, blow.target) if blow.target else who.Found()
    entries: list[DamageEntry] = []
    targets: Sequence[Character | None] = found.characters
    for target in targets or [None]:
        own_armor = target.armor.against(blow.kind) if target else 0
        armor = own_armor if blow.armor is None else blow.armor
        faces = entries[0].damage.faces if entries else None
        entries.append(deal(tx, blow.source, armor, target, blow.scale, faces=faces))
    entries[-1].left_out = found.left_out
    for entry in entries:
        tx.post(entry)
    return any(each.hide_armor for each in entries)


def _targets(tx: Transaction, named: Who) -> who.Found:
    found = who.find(tx, named, who.CHANGE)
    found.pass_over("dead", lambda each: each.wounds.dead)
    if not found.characters:
        raise Refusal("all-dead")
    if len(found.characters) > limits.STRIKES:
        raise Refusal("too-many-names", limit=limits.STRIKES)
    tx.name_step("wounds", ", ".join(each.name for each in found.characters))
    return found


def heal(tx: Transaction, named: Who, amount: int, form: str | None) -> None:
    """It names the amount that was given: what was needed would tell an NPC's damage.

    To a player character that the member may not heal, it is an offer.
    """
    found, owners = who.find(tx, named, who.HEAL), []
    found.pass_over("dead", lambda each: each.person.level.dead)
    entry = news(tx, "healed", ", ".join(each.name for each in found.characters), amount)
    entry.left_out = found.left_out
    tx.name_step("wounds", entry.subject)
    for each in found.characters:
        is_offer = not each.npc and not permissions.may_change_state(tx, each)
        if not is_offer:
            permissions.require_change_state(tx, each)
        if each.id in found.by_name or form:
            effects = [
                Effect(character_id=each.id, form=_form_to_heal(tx, each, form), amount=-amount)
            ]
        else:
            effects = healing_of_all_forms(each, amount)
        (entry.offered if is_offer else entry.effects).extend(effects)
        if is_offer and effects:
            entry.offered_to[each.id] = each.name
            owners.append(each.user_id)
    if not (entry.effects or entry.offered):
        raise Refusal("all-dead")
    entry.mention = owners[0] if len(set(owners)) == 1 else 0
    _settle(tx, entry)
    tx.post(entry, [entry.mention] if entry.mention else [])


def _form_to_heal(tx: Transaction, character: Character, named: str | None) -> str:
    """In an intact machine, that is its pilot."""
    if named:
        return forms.form_named(tx, character, named)
    pilot = character.pilot
    return "" if pilot and pilot.damage and not character.damage else character.state.form


def healing_of_all_forms(character: Character, amount: int) -> list[Effect]:
    """The dead and the destroyed are healed only by name."""
    bodies = [] if character.person.level.dead else map(character.as_in, character.forms)
    living = (each.state.form for each in bodies if not each.level.dead)
    return [Effect(character_id=character.id, form=form, amount=-amount) for form in living]


def accept(tx: Transaction, entry_id: int) -> None:
    """Of the healing that is offered, all that the member may take."""
    entry = tx.expect(NewsEntry, tx.db.log.get(entry_id))
    offered = list(tx.db.characters.get_all(entry.offered_to))
    if not offered:
        raise Outdated
    taken = {each.id: each.name for each in offered if permissions.may_change_state(tx, each)}
    if not taken:
        raise Refusal("not-your-character", name=offered[0].name)
    tx.name_step("wounds", ", ".join(taken.values()))
    now = {"position": tx.db.log.position_now()}
    entry.effects += [e.model_copy(update=now) for e in entry.offered if e.character_id in taken]
    entry.offered = [each for each in entry.offered if each.character_id not in taken]
    entry.offered_to = {each.id: each.name for each in offered if each.id not in taken}
    entry.accepted_by.append(tx.member.id)
    entry.mention = entry.mention if entry.offered else 0
    _settle(tx, entry)


def _settle(tx: Transaction, entry: NewsEntry) -> None:
    """Of a character's forms, it names those that were hurt, or else the present one."""
    lines, entry.wounds = ledger.settle(tx, entry), []
    for character_id in dict.fromkeys(each.account.character_id for each in lines):
        own = [each for each in lines if each.account.character_id == character_id]
        form = tx.db.characters[character_id].state.form
        told = [each for each in own if each.before] or [e for e in own if e.account.form == form]
        entry.wounds += [ledger.wound_change(tx, each) for each in told or own[:1]]
    tx.save(entry)
