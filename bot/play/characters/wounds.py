"""Wounding and healing by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from bot.play import ledger, permissions, who
from bot.play.characters import forms
from bot.play.news import news_entry
from bot.play.rolls.damage import deal
from bot.play.rolls.rolling import SumRequest
from bot.play.transaction import Outdated, Transaction
from bot.play.who import Who
from bot.rules import DamageType, Hit, Refusal, limits, roll_sum
from bot.rules.refusal import Doubt
from bot.rules.sheet import Scale
from bot.store.characters import Character
from bot.store.log import DamageEntry, Effect, NewsEntry


@dataclass(frozen=True)
class WantedDamage:
    """Damage as it was asked for."""

    source: Hit | int | SumRequest
    armor: int | None
    """An armor rating that stands in for the target's own."""
    target: Who
    kind: DamageType
    scale: Scale | None = None


def hurt(tx: Transaction, wanted: WantedDamage) -> bool:
    """Roll damage once, and each target's armor. Returns whether any armor is a secret."""
    found = _targets(tx, wanted.target) if wanted.target else who.Found()
    entries: list[DamageEntry] = []
    targets: Sequence[Character | None] = found.characters
    source, label, faces = wanted.source, "", None
    if isinstance(source, SumRequest):
        rolled = roll_sum(source.terms, source.bonus, tx.dice)
        label = source.label
        faces = tuple(chain(*rolled.faces))
        source = max(0, rolled.total)
    for target in targets or [None]:
        own_armor = target.armor.against(wanted.kind) if target else 0
        armor = own_armor if wanted.armor is None else wanted.armor
        faces = entries[0].damage.faces if entries else faces
        entries.append(deal(tx, source, armor, target, wanted.scale, faces=faces))
        entries[-1].label = label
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
    """Heal those who are named. To a player character that the member may not heal, it is an offer.

    The card names the amount that was given: what was needed would tell an NPC's damage.
    """
    found = who.find(tx, named, who.HEAL)
    owners = []
    living = [c for c in found.characters if c.id in found.by_name or not c.person.level.dead]
    if not living:
        raise Refusal("all-dead")
    entry = news_entry(tx, "healed", ", ".join(each.name for each in living), amount)
    entry.left_out = found.left_out | {c.name: "dead" for c in found.characters if c not in living}
    tx.name_step("wounds", entry.subject)
    for each in found.characters:
        is_offer = not permissions.may_change_state(tx, each)
        title, effects = _healing(tx, each, amount, form, by_name=each.id in found.by_name)
        if not is_offer:
            entry.effects += effects
        elif each in living:
            entry.offered += effects
            entry.offered_to[each.id] = title
            owners.append(each.user_id)
    entry.mention = owners[0] if len(set(owners)) == 1 else 0
    ledger.record(tx, entry)
    tx.post(entry, [entry.mention] if entry.mention else [])


def _healing(
    tx: Transaction, character: Character, amount: int, form: str | None, *, by_name: bool
) -> tuple[str, list[Effect]]:
    """Give the name of what is healed of one character, and the effects.

    Only a name heals the dead.
    """
    if not (by_name or form):
        return character.name, healing_of_all_forms(character, amount)
    healed = _form_to_heal(tx, character, form)
    effects = [Effect(character_id=character.id, form=healed, amount=-amount)]
    title = character.as_in(healed).title
    return title, effects if by_name else ledger.if_alive(character, effects)


def _form_to_heal(tx: Transaction, character: Character, named: str | None) -> str:
    """Pick the named form, or else the present one.

    Of a pilot and a machine, it is the one that is hurt.
    """
    if named:
        return forms.form_named(tx, character, named)
    pilot = character.pilot
    if not (pilot and pilot.damage):
        return character.state.form
    if not character.damage:
        return ""
    choices = [f"name:{character.name}", f"name:{character.state.form}"]
    chosen = Doubt("pilot-or-machine", character.title, choices).answer_in(tx.decisions)[1]
    return "" if chosen == character.name else character.state.form


def healing_of_all_forms(character: Character, amount: int) -> list[Effect]:
    """List the effects of a group's healing, which passes over the dead and the destroyed."""
    in_order = sorted(character.forms, key=lambda each: each != character.state.form)
    effects = [Effect(character_id=character.id, form=each, amount=-amount) for each in in_order]
    return ledger.if_alive(character, effects)


def accept(tx: Transaction, entry_id: int) -> None:
    """Take all of an offer of healing that the member may take."""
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
    entry.offered_to = {c.id: entry.offered_to[c.id] for c in offered if c.id not in taken}
    entry.accepted_by.append(tx.member.id)
    entry.mention = entry.mention if entry.offered else 0
    ledger.record(tx, entry)
