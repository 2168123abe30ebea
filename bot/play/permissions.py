"""Who may command and see what. It is decided here alone, from stored state, at each use."""

from bot.play.transaction import Member, Transaction
from bot.rules import Refusal
from bot.store.characters import NOBODY, Character, Named
from bot.store.contests import Attack, Contest, Opposed, Participant
from bot.store.fights import FightRecord
from bot.store.log import AnyEntry, Attempt, DamageEntry, Entry, NewsEntry, RollEntry, SumEntry
from bot.store.records import ChannelRecord


def has_gm_role(tx: Transaction) -> bool:
    return tx.settings.gm_role in tx.member.roles


def is_campaign_gm(tx: Transaction) -> bool:
    return tx.member.id in tx.campaign.gm_ids


def leads_party(tx: Transaction) -> bool:
    """Say whether the member has the GM role, or is a GM of this campaign."""
    return has_gm_role(tx) or is_campaign_gm(tx)


def require_leads_party(tx: Transaction) -> None:
    if not leads_party(tx):
        raise Refusal("campaign-gm-only")


def require_gm_role(tx: Transaction) -> None:
    if not has_gm_role(tx):
        raise Refusal("gm-role-only")


def require_may_set_up_campaign(tx: Transaction) -> None:
    if not (tx.member.manages_server or has_gm_role(tx)):
        raise Refusal("needs-manager-or-role")


def oversees(tx: Transaction, character: Named) -> bool:
    """Say whether the member has the GM role, or is a GM of the party that a character is in."""
    return has_gm_role(tx) or (
        is_campaign_gm(tx) and not character.npc and character.id in tx.party_ids
    )


def is_gm(tx: Transaction, gm_id: int | None, of: ChannelRecord | None = None) -> bool:
    """Say whether the member is that GM or has the GM role. Give `of` for a test or an entry.

    A campaign's GM is then one too, unless it has secrets from before their time. A fight and its
    attacks are its own GM's, as they show NPCs' sheets.
    """
    if tx.member.id == gm_id or has_gm_role(tx):
        return True
    if of is None or isinstance(of, Attack) or of.channel_id != tx.channel_id:
        return False
    return is_campaign_gm(tx) and (tx.member.id in of.campaign_gms or not of.has_secrets)


def require_gm(tx: Transaction, gm_id: int | None, of: ChannelRecord | None = None) -> None:
    if not is_gm(tx, gm_id, of):
        is_fights = of is None or isinstance(of, Attack)
        raise Refusal("fights-gm-only") if is_fights else Refusal("gm-only")


def require_runs(tx: Transaction, contest: Contest) -> None:
    require_gm(tx, gm_of(tx, contest), contest)


def require_manager(tx: Transaction) -> None:
    if not tx.member.manages_server:
        raise Refusal("needs-manage-server")


def may_end(tx: Transaction, fight: FightRecord) -> bool:
    return tx.member.manages_server or is_gm(tx, fight.gm_id, fight)


def require_may_end(tx: Transaction, fight: FightRecord) -> None:
    if not may_end(tx, fight):
        raise Refusal("gm-only")


def gm_of(tx: Transaction, contest: Contest) -> int | None:
    """Give a test's GM. An attack's is that of its fight, which may have been handed over."""
    fight = tx.db.fights.get(contest.fight_id) if isinstance(contest, Attack) else None
    return fight.gm_id if fight else contest.gm_id


def may_know_of(tx: Transaction, contest: Contest) -> bool:
    return not contest.secret or runs(tx, contest)


def require_may_cancel(tx: Transaction, contest: Contest) -> None:
    is_challenger = isinstance(contest, Opposed) and contest.challenger_id == tx.member.id
    if not is_challenger:
        require_runs(tx, contest)
    elif any(each.attempt for each in contest.participants) and not runs(tx, contest):
        raise Refusal("challenge-stands")


def player_of(tx: Transaction, contest: Contest, participant: Participant) -> int:
    """Give the member who decides for a participant."""
    return (participant.npc and gm_of(tx, contest)) or participant.user_id


def decides_for(tx: Transaction, contest: Contest, participant: Participant) -> bool:
    return tx.member.id == player_of(tx, contest, participant) or runs(tx, contest)


def runs(tx: Transaction, contest: Contest) -> bool:
    """Say whether the member may act as a test's GM."""
    return is_gm(tx, gm_of(tx, contest), contest)


def require_may_see_all(tx: Transaction, contest: Contest) -> None:
    """Refuse a test's secrets to all but its GM, and whoever answered with its hidden side."""
    if not (isinstance(contest, Opposed) and contest.answered_by == tx.member.id):
        require_runs(tx, contest)


def require_may_give_numbers(tx: Transaction, contest: Contest, member: Member) -> None:
    if member.id != tx.member.id and not runs(tx, contest):
        raise Refusal("own-numbers", name=member.name)


def require_attacker(tx: Transaction, contest: Contest, attacker: Participant) -> None:
    if not decides_for(tx, contest, attacker):
        raise Refusal("attacker-only")


def require_resolver(tx: Transaction, attack: Attack, awaited: list[Participant]) -> None:
    if not any(decides_for(tx, attack, each) for each in awaited):
        raise Refusal("resolver-only", name=awaited[0].name)


def may_fix(tx: Transaction, attack: Attack) -> bool:
    """Say whether the member may fix an attack: its GM always, and its attacker while it waits."""
    return runs(tx, attack) or (
        decides_for(tx, attack, attack.participants[0]) and not attack.resolved
    )


def own_defences(tx: Transaction, attack: Attack) -> list[Participant]:
    """List the defences of the member's character that they may still push or change."""
    targets = (attack.participants[each.target] for each in attack.strikes if not each.helpless)
    own = [
        each for each in targets if each.user_id == tx.member.id and not each.npc and each.roll_ids
    ]
    if attack.resolved or not own:
        raise Refusal("not-in-attack")
    return [each for each in own if each.character_id == own[0].character_id]


def require_may_attack(tx: Transaction, fight: FightRecord, attacker: Named) -> None:
    if fight.state[attacker.id] not in fight.state.acting and not is_gm(tx, fight.gm_id):
        raise Refusal("out-of-turn", name=attacker.name)
    require_turn(tx, attacker)


def require_may_call_off(tx: Transaction, attack: Attack) -> None:
    """Refuse to let the acting player cancel an attack that the GM made out of turn."""
    if not (attack.in_turn or runs(tx, attack)):
        raise Refusal("attack-pending")


def plays(tx: Transaction, fight: FightRecord, character: Named) -> bool:
    """Say whether a button for whoever presses it means this combatant."""
    return is_gm(tx, fight.gm_id) if character.npc else character.user_id == tx.member.id


def may_command(tx: Transaction, character: Named) -> bool:
    """Say whether the member may have a character act: its owner, or the GM of its fight."""
    if character.user_id == tx.member.id or (character.npc and has_gm_role(tx)):
        return True
    fight = tx.fight_of(character.id)
    return fight is not None and is_gm(tx, fight.gm_id)


def require_command(tx: Transaction, character: Named) -> None:
    if not may_command(tx, character):
        raise Refusal("not-your-character", name=character.name)


def require_may_amend(tx: Transaction, roll: Attempt) -> None:
    """Refuse to amend the roll of another member's saved NPC, which could read its whole sheet."""
    is_others = roll.npc and roll.user_id != tx.member.id
    if is_others and (npc := tx.db.characters.get(roll.character_id)):
        require_command(tx, npc)


def require_turn(tx: Transaction, character: Named) -> None:
    """Refuse to let the member take the turn of a character that they do not command."""
    if not may_command(tx, character):
        raise Refusal("not-your-turn", name=character.name)


def may_change_state(tx: Transaction, character: Named) -> bool:
    """Say whether the member may wound and heal a character, and change its counters."""
    if character.user_id == NOBODY:
        return may_change_shared(tx) and character.id == tx.campaign.shared_id
    return oversees(tx, character) or may_command(tx, character)


def may_change_shared(tx: Transaction) -> bool:
    own = tx.db.characters.listed(tx.server_id, user_id=tx.member.id)
    return leads_party(tx) or not {each.id for each in own if not each.npc}.isdisjoint(tx.party_ids)


def require_change_state(tx: Transaction, character: Named) -> None:
    if not may_change_state(tx, character):
        raise Refusal("not-your-character", name=character.name)


def is_gm_of(tx: Transaction, character: Named) -> bool:
    fight = tx.fight_of(character.id)
    is_own_npc = character.npc and character.user_id == tx.member.id
    return is_own_npc or oversees(tx, character) or is_gm(tx, fight.gm_id if fight else None)


def may_give_condition(tx: Transaction, character: Named) -> bool:
    """Say whether the member may give a character a condition.

    In a fight, a player's own would be a bonus that cost no action.
    """
    return is_gm_of(tx, character) if tx.fight_of(character.id) else may_change_state(tx, character)


def require_may_give_condition(tx: Transaction, character: Named) -> None:
    require_change_state(tx, character)
    if not may_give_condition(tx, character):
        raise Refusal("conditions-in-fight", name=character.name)


def require_may_end_condition(tx: Transaction, character: Named, giver_id: int) -> None:
    if giver_id != tx.member.id and not is_gm_of(tx, character):
        raise Refusal("not-your-condition", name=character.name)


def may_enlist(tx: Transaction, character: Named) -> bool:
    """Say whether the member may bring a player character into their fight."""
    return character.user_id == tx.member.id or oversees(tx, character)


def is_recipient(tx: Transaction, healing: NewsEntry) -> bool:
    """Say whether the member has accepted some healing, or could accept all that it offers."""
    offered = list(tx.db.characters.get_all(healing.offered_to))
    could_accept = bool(offered) and all(may_change_state(tx, each) for each in offered)
    return could_accept or tx.member.id in healing.accepted_by


def may_see_sheet(tx: Transaction, character: Named) -> bool:
    return not character.npc or may_command(tx, character)


def may_manage(tx: Transaction, character: Named) -> bool:
    """Say whether the member may export a character, hand it over and delete it."""
    return not character.fight_id and (character.user_id == tx.member.id or has_gm_role(tx))


def require_may_manage(tx: Transaction, character: Named) -> None:
    if not may_manage(tx, character):
        raise Refusal("gone")


def may_edit(tx: Transaction, character: Named) -> bool:
    return character.user_id == tx.member.id or oversees(tx, character)


def require_may_edit(tx: Transaction, character: Named) -> None:
    if not may_edit(tx, character):
        raise Refusal("not-your-sheet", name=character.name)


def is_hidden(tx: Transaction, character: Named) -> bool:
    """Say whether a character is an NPC in a hidden fight."""
    fight = tx.fight_of(character.id) if character.npc else None
    return fight is not None and fight.hidden


def may_see_all_of(tx: Transaction, entry: AnyEntry) -> bool:
    """Say whether the member may see an entry's secrets.

    That is stored on it, and never inferred.
    """
    if isinstance(entry, DamageEntry) and entry.hide_armor:
        return has_gm_role(tx)  # it is the target's secret, even from whoever dealt the damage
    is_among_gms = is_campaign_gm(tx) and tx.member.id in entry.campaign_gms
    return is_among_gms or is_gm(tx, entry.user_id)


def is_roller(tx: Transaction, entry: RollEntry) -> bool:
    """Say whether the member may act as the one who made a roll."""
    character = tx.db.characters.get(entry.character_id)
    if character and may_command(tx, character) and (entry.shows_total or not entry.secret):
        return True
    if entry.npc:
        return is_gm(tx, entry.user_id, None if character else entry)
    stands_in = entry.stand_in is not None and is_gm(tx, entry.stand_in, entry)
    return stands_in or tx.member.id == entry.user_id


def require_roller(tx: Transaction, entry: RollEntry) -> None:
    if not is_roller(tx, entry):
        raise Refusal("not-your-roll")


def may_fix_roll(tx: Transaction, entry: RollEntry) -> bool:
    return is_roller(tx, entry) or is_gm(tx, None, entry)


def may_reveal(tx: Transaction, entry: Entry) -> bool:
    if not entry.secret or entry.undone or tx.parent_of(entry):
        return False
    if isinstance(entry, RollEntry):
        return is_roller(tx, entry)
    return isinstance(entry, SumEntry) and entry.user_id == tx.member.id


def require_may_answer(tx: Transaction, entry: RollEntry) -> None:
    if _is_others_answer(tx, entry) and entry.answer:
        raise Refusal("answered", name=entry.answer.name)
    if tx.member.id in entry.set_aside and not leads_party(tx):
        raise Refusal("answered-once")


def _is_others_answer(tx: Transaction, entry: RollEntry) -> bool:
    """Say whether a roll has an answer that the member may not open.

    Its box shows the opposing side's numbers, so their test decides.
    """
    record = tx.parent_of(entry) or entry
    return entry.answer is not None and not is_gm(tx, entry.answer.user_id, record)


def may_only_set_aside(tx: Transaction, entry: RollEntry) -> bool:
    return _is_others_answer(tx, entry) and _may_set_aside(tx, entry)


def require_may_set_aside(tx: Transaction, entry: RollEntry) -> None:
    if not _may_set_aside(tx, entry):
        raise Refusal("answered", name=entry.answer.name if entry.answer else "")


def _may_set_aside(tx: Transaction, entry: RollEntry) -> bool:
    """Say whether the member may set a roll's answer aside.

    Taking the second chance accepts the answer, and so does letting it come to damage.
    """
    test = tx.parent_of(entry)
    damage = tx.db.log.get(test.damage_id) if isinstance(test, Opposed) else None
    return is_roller(tx, entry) and not entry.retried and not (damage and damage.live_effects)


def may_spend_for(tx: Transaction, entry: RollEntry) -> bool:
    """Say whether the member may spend the roller's own Drama points."""
    character = tx.db.characters.get(entry.character_id)
    return is_roller(tx, entry) and (character is None or may_change_state(tx, character))


def require_drama(character: Character) -> None:
    require_conscious(character)
    if character.drama < 1:
        raise Refusal("no-drama", name=character.name)


def require_conscious(character: Character) -> None:
    if character.wounds.fallen:
        raise Refusal("fallen", name=character.name)


def require_not_in_fight(tx: Transaction, character: Named) -> None:
    if fight := tx.fight_of(character.id):
        raise Refusal("in-a-fight", name=character.name, channel=str(fight.channel_id))
