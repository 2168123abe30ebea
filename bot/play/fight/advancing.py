"""Bringing a fight up to date, at the end of any action that touched it."""

from bot.play import conditions, ledger, permissions
from bot.play.characters import forms
from bot.play.fight import resolving
from bot.play.rolls.rolling import close_rolls
from bot.play.transaction import Transaction
from bot.rules import Phase
from bot.store.characters import Character
from bot.store.fights import FightRecord
from bot.store.records import ChannelRecord, Record
from bot.store.settings import Settings


def fight_with(tx: Transaction, record: Record) -> FightRecord | None:
    """Find the fight that a record is part of."""
    match record:
        case FightRecord():
            return tx.db.fights.get(record.id)
        case ChannelRecord():
            return tx.db.fights.get(record.fight_id)
        case Character():
            return tx.fight_of(record.id)
    return None


def touched_fights(tx: Transaction) -> list[FightRecord]:
    saved = [each.record for each in tx.saved.values()]
    if any(isinstance(record, Settings) for record in saved):  # the order of declaring may change
        return [each for each in tx.fights if each.state.phase is Phase.DECLARING]
    fights = filter(None, (fight_with(tx, record) for record in saved))
    return list({fight.id: fight for fight in fights}.values())


def advance_and_resolve(tx: Transaction, fight: FightRecord) -> None:
    """Advance a fight, and resolve an attack on which nobody has a decision to make."""
    advance(tx, fight)
    attack = tx.waiting_attack(fight)
    if attack and not resolving.deciders(tx, attack):
        resolving.finish(tx, fight, attack)
        advance(tx, fight)


def advance(tx: Transaction, fight: FightRecord) -> None:
    """Let wounds and edits take effect, and go on to whatever is awaited next."""
    before = fight.moment
    earlier = tx.earlier(fight)
    spared = before.actor_id if fight.pushed and fight.state.moment == before else None
    _take_effect(tx, fight, spared)
    is_over = fight.state.phase is Phase.ACTING and not fight.state.actor
    if is_over and before.phase is not Phase.WAITING:
        forms.regenerate(tx, tx.characters_in(fight), fight.channel_id)
        _take_effect(tx, fight, spared=None)
        for character in tx.characters_in(fight):
            conditions.end_round(tx, character, fight.state[character.id].taken)
    rolled = fight.undone_initiative.get(fight.state.round + 1)
    fight.state = fight.state.advanced(tx.dice, tx.settings.initiative, rolled)
    fight.undone_initiative.pop(fight.state.round, None)
    if fight.state.round != before.round:
        fight.round_began = tx.db.log.position_now()
    moved_on = fight.state.moment != before
    if moved_on:
        fight.moment, fight.pushed = fight.state.moment, False
        fight.action_id = fight.turn = tx.revision
    if earlier and earlier.action_id != fight.action_id:
        close_rolls(tx, tx.db.log.of_action(earlier.action_id))
    resolving.cancel_if_void(tx, fight, turn_passed=moved_on and before.phase is Phase.ACTING)
    if fight.mended and not fight.attack_id:
        advance(tx, fight)  # what the cancelled attack gave back takes effect too
    if fight.state.running:
        fight.foes = fight.foes | {c.id: c.name for c in tx.characters_in(fight) if c.npc}
    fight.awaited = _awaited(tx, fight)
    tx.save(fight)


def _take_effect(tx: Transaction, fight: FightRecord, spared: int | None) -> None:
    """Bring each combatant's Reflex and actions in line with its sheet and wounds."""
    for character in tx.characters_in(fight):
        able = combatant = fight.state[character.id]
        if character.id in fight.mended:
            if fight.attack_id:
                continue  # taking the turn now would cancel the attack that waits
            fewest = ledger.fewest_actions(tx, character, fight.round_began)
            able = combatant.mended(fight.state.phase, fewest)
        able = able.able_to(character.present.reflex, character.actions)
        if able != combatant and combatant.id != spared:
            fight.state = fight.state.updated(able)
        if character.id in fight.mended:
            fight.state = fight.state.with_initiative(character.id, tx.dice)
    if not fight.attack_id:
        fight.mended = []


def _awaited(tx: Transaction, fight: FightRecord) -> list[int]:
    """List the members whom a fight waits for."""
    if attack := tx.waiting_attack(fight):
        return list(
            dict.fromkeys(
                permissions.player_of(tx, attack, each) for each in resolving.awaited(tx, attack)
            )
        )
    due = (tx.db.characters[each.id] for each in fight.state.due(tx.settings.declare))
    return list(dict.fromkeys(fight.gm_id if each.npc else each.user_id for each in due))
