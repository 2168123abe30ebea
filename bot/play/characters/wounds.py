"""Wounding and healing by hand."""

from dataclasses import dataclass

from bot.play import ledger, lookup, permissions
from bot.play.characters import forms
from bot.play.news import news
from bot.play.rolls.damage import deal
from bot.play.transaction import Outdated, Transaction
from bot.rules import DamageType, Hit, Refusal, limits
from bot.rules.sheet import Scale
from bot.store.characters import Character
from bot.store.log import DamageEntry, Effect, NewsEntry


@dataclass(frozen=True)
class Blow:
    source: Hit | int
    armor: int | None
    """It stands in for the target's own."""
    target: str | None
    kind: DamageType
    scale: Scale | None = None


def hurt(tx: Transaction, blow: Blow) -> bool:
    """Damage is rolled once, and each target rolls its armor. Returns whether any is a secret."""
    entries: list[DamageEntry] = []
    for target in [None] if blow.target is None else _targets(tx, blow.target):
        own_armor = target.armor.against(blow.kind) if target else 0
        armor = own_armor if blow.armor is None else blow.armor
        faces = entries[0].damage.faces if entries else None
        entries.append(deal(tx, blow.source, armor, target, blow.scale, faces=faces))
        tx.post(entries[-1])
    return any(each.hide_armor for each in entries)


def _targets(tx: Transaction, typed: str) -> list[Character]:
    found = lookup.several(tx, typed)
    targets = [each for each in found.everyone if each.id in found.named or not each.wounds.dead]
    for each in found.everyone:
        permissions.require_change_state(tx, each)
    if not 0 < len(targets) <= limits.STRIKES:
        raise Refusal("too-many-names", limit=limits.STRIKES) if targets else Refusal("all-dead")
    tx.name_step("wounds", ", ".join(each.name for each in targets))
    return targets


def heal(tx: Transaction, typed: str | None, amount: int, form: str | None) -> None:
    """It names the amount that was given: what was needed would tell an NPC's damage.

    To a player character that the member may not heal, it is an offer.
    """
    found, owners = lookup.several(tx, typed), []
    entry = news(tx, "healed", ", ".join(each.name for each in found.everyone), amount)
    tx.name_step("wounds", entry.subject)
    for each in found.everyone:
        is_offer = not each.npc and not permissions.may_change_state(tx, each)
        if not is_offer:
            permissions.require_change_state(tx, each)
        if each.id in found.named or form:
            effects = [Effect(character_id=each.id, form=_form_to_heal(each, form), amount=-amount)]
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


def _form_to_heal(character: Character, named: str | None) -> str:
    """In an intact machine, that is its pilot."""
    if named:
        return forms.form_named(character, named)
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
