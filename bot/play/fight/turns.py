"""Moving a fight on."""

from bot.play import conditions, ledger, permissions
from bot.play.characters import forms
from bot.play.fight.attacks import acting_now, name_of
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.news import news_entry
from bot.play.show.fights import reloadable
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import Combatant, Condition, Declaring, Phase, Refusal
from bot.rules.attack import COVER, Ambush
from bot.store.fights import FightRecord

WHOEVER_PRESSES = 0


def begin(tx: Transaction, fight_id: int, shown_revision: int) -> None:
    fight = fight_as_gm(tx, fight_id)
    require_current(fight.turn, shown_revision, awaited=fight.state.phase is Phase.WAITING)
    everyone = tx.characters_in(fight)
    ambushed = []
    if not any(each.actions for each in everyone) and any(map(forms.regenerates, everyone)):
        tx.name_step("begin")
        forms.regenerate(tx, everyone, fight.channel_id)  # a round passes with everyone down
        return
    if fight.ambush and not fight.state.round:
        by_npcs = fight.ambush is Ambush.NPCS
        ambushed = [each.id for each in everyone if each.npc != by_npcs]
    fight.state = fight.state.begun(ambushed)
    tx.name_step("begin")
    tx.save(fight)


def declare(
    tx: Transaction, fight_id: int, shown_revision: int, character_id: int, actions: int
) -> None:
    fight = fight_here(tx, fight_id)
    awaited = fight.state.declarers(tx.settings.declare)
    if character_id == WHOEVER_PRESSES:
        chosen = [
            each for each in awaited if permissions.plays(tx, fight, tx.db.characters[each.id])
        ]
        if not chosen:
            raise Refusal("nothing-to-declare")
    else:
        chosen = [each for each in awaited if each.id == character_id]
    require_current(fight.turn, shown_revision, awaited=chosen)
    permissions.require_command(tx, tx.db.characters[chosen[0].id])
    _declare(tx, fight, chosen, actions)
    members = fight.state.with_mob(chosen[0])
    is_one = all(each.id in (member.id for member in members) for each in chosen)
    name = name_of([tx.db.characters[each.id] for each in members])
    tx.name_step(
        "declare" if is_one else "declare-several", name, fight.state[chosen[0].id].declared or 1
    )


def declare_for_all(
    tx: Transaction, fight_id: int, shown_revision: int, actions: int, *, npcs_only: bool
) -> None:
    fight = fight_as_gm(tx, fight_id)
    undeclared = fight.state.declarers(Declaring.TOGETHER)
    chosen = [each for each in undeclared if tx.db.characters[each.id].npc or not npcs_only]
    require_current(fight.turn, shown_revision, awaited=chosen)
    _declare(tx, fight, chosen, actions)
    tx.name_step("declare-npcs" if npcs_only else "declare-rest")


def _declare(tx: Transaction, fight: FightRecord, chosen: list[Combatant], actions: int) -> None:
    """Have each take that many actions, or as many as it can."""
    for combatant in (member for each in chosen for member in fight.state.with_mob(each)):
        if combatant.declared is None:
            fight.state = fight.state.declared(combatant, min(actions, combatant.actions))
    tx.save(fight)


def end_action(tx: Transaction, fight_id: int, shown_revision: int) -> None:
    fight = _on_turn(tx, fight_id, shown_revision, "end-action")
    if attack := tx.waiting_attack(fight):
        permissions.require_may_call_off(tx, attack)
    fight.state = fight.state.action_ended()
    tx.save(fight)


def take_up(tx: Transaction, fight_id: int, shown_revision: int, condition: Condition) -> None:
    """Spend an action on aiming or on taking cover."""
    fight = _free_to_act(tx, fight_id, shown_revision, condition.note)
    tx.tells_step = True
    for each in fight.state.acting:
        conditions.give(tx, tx.db.characters[each.id], condition)
    fight.state = fight.state.action_ended()
    tx.save(fight)


def leave_cover(tx: Transaction, fight_id: int, shown_revision: int) -> None:
    """Leave cover, which takes no action."""
    for each in _free_to_act(tx, fight_id, shown_revision, "leave-cover").state.acting:
        conditions.end(tx, tx.db.characters[each.id], lambda each: each.note == COVER.note)


def wait(tx: Transaction, fight_id: int, shown_revision: int) -> None:
    fight = _free_to_act(tx, fight_id, shown_revision, "wait")
    require_current(fight.turn, shown_revision, awaited=fight.state.may_wait)
    fight.state = fight.state.waited()
    tx.save(fight)


def reload(tx: Transaction, fight_id: int, shown_revision: int, place: int) -> None:
    """Reload, which takes all the actions that are left.

    `place` is among the weapons of whoever is acting.
    """
    fight = _free_to_act(tx, fight_id, shown_revision, "reload")
    acting = [tx.db.characters[each.id] for each in fight.state.acting]
    weapon = next(filter(None, (reloadable(each).get(place) for each in acting)), None)
    if weapon is None:
        raise Outdated
    tx.tells_step = True
    entry = news_entry(tx, "reloaded", name_of(acting))
    entry.secret = acting[0].npc
    for each in (each for each in acting if weapon in each.counters):
        entry.effects.append(ledger.filling(each, weapon))
    ledger.record(tx, entry)
    fight.state = fight.state.actions_spent()
    tx.save(fight)


def _free_to_act(tx: Transaction, fight_id: int, shown_revision: int, step: str) -> FightRecord:
    fight = _on_turn(tx, fight_id, shown_revision, step)
    if tx.waiting_attack(fight):
        raise Refusal("attack-pending")
    return fight


def _on_turn(tx: Transaction, fight_id: int, shown_revision: int, step: str) -> FightRecord:
    fight, acting = acting_now(tx, fight_id, shown_revision)
    tx.name_step(step, name_of(acting))
    return fight
