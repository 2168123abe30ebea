"""Starting and ending a fight, and who is in it."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import count as count_from
from itertools import starmap

from bot.play import conditions, lookup, permissions, remembered
from bot.play.characters import marking
from bot.play.characters.marking import Mark
from bot.play.fight import resolving
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.lookup import NPCS, PLAYERS
from bot.play.news import news
from bot.play.results import Tracker
from bot.play.rolls.rolling import close_rolls
from bot.play.show import show_fight
from bot.play.transaction import Member, Transaction
from bot.rules import Combatant, Refusal, Sheet, limits
from bot.rules.attack import Ambush
from bot.rules.names import fold, matching, mob_name, unnumbered
from bot.store.characters import Character, State
from bot.store.fights import FightRecord
from bot.store.log import NewsEntry


@dataclass(frozen=True)
class Arrival:
    """A saved NPC by name, or an improvised one. With a count or an alias, copies of it."""

    npc: str | Sheet
    count: int | None = None
    alias: str = ""
    together: bool = False


@dataclass(frozen=True)
class Added:
    names: list[str]
    saved: list[str]
    """Those that fight as their saved sheets, and so keep their wounds."""
    horrors: dict[int, str]
    """Those that have a Fear Factor, by id."""


@dataclass(frozen=True)
class Edit:
    surprised: bool | None = None
    mark: Mark | None = None
    remove: str | None = None
    remove_all: bool = False


def start(
    tx: Transaction, hidden: bool, ambush: Ambush | None, npcs: list[Arrival], line: str = ""
) -> Added:
    """The `line` that named the NPCs is suggested next time."""
    if line:
        remembered.keep_line(tx, line, remembered.ENCOUNTER)
    if tx.fight_here:
        raise Refusal("fight-under-way")
    fight = FightRecord(
        **tx.place, gm_id=tx.member.id, hidden=hidden, ambush=ambush, campaign_id=tx.campaign.id
    )
    tx.post(fight)
    tx.fights.append(fight)
    return add(tx, npcs)


def status(tx: Transaction) -> None:
    tx.post(fight_here(tx))


def gm_view(tx: Transaction, fight_id: int) -> Tracker:
    return show_fight(tx, fight_as_gm(tx, fight_id), secrets=True)


def join(tx: Transaction, fight_id: int) -> bool:
    """False if the member has no sheet to join with."""
    fight, character = fight_here(tx, fight_id), lookup.player_character(tx, tx.member.id)
    lookup.require_decided(tx)
    if character and not fight.state.get(character.id):
        _enlist(tx, fight, [character])
    return character is not None


def add(tx: Transaction, arrivals: list[Arrival]) -> Added:
    fight, added = fight_as_gm(tx), []
    for arrival in arrivals:
        characters = _characters_for(tx, fight, arrival)
        _enlist(tx, fight, characters, together=arrival.together)
        added += characters
    horrors = {unnumbered(each.name): each.id for each in added if each.present.fear}
    return Added(
        names=[each.name for each in added],
        saved=[each.name for each in added if each.npc and not each.fight_id],
        horrors={character_id: name for name, character_id in horrors.items()},
    )


def _characters_for(tx: Transaction, fight: FightRecord, arrival: Arrival) -> list[Character]:
    npc, form = arrival.npc, ""
    if arrival.together and (arrival.count or 1) > limits.STRIKES:
        raise Refusal("mob-too-big", limit=limits.STRIKES)
    if isinstance(npc, str):
        is_itself = arrival.count is None and not arrival.alias
        saved = _saved(tx, npc, or_player=is_itself)
        if is_itself:
            return [saved]
        npc, form = saved.sheet, saved.state.form
    elif any(fold(each.name) == fold(npc.name) for each in lookup.saved_npcs(tx, npc.name)):
        raise Refusal("saved-npc-with-numbers", name=npc.name)
    copies = []
    for name in _free_names(tx, arrival.alias or npc.name, arrival.count):
        copy = Character(
            server_id=tx.server_id,
            user_id=fight.gm_id,
            owner_name=tx.member.name,
            sheet=replace(npc, name=name),
            npc=True,
            state=State(form=form),
            version=tx.revision,
            fight_id=fight.id,
        )
        tx.save(copy)
        copies.append(copy)
    return copies


def edit(tx: Transaction, who: str, wanted: Edit) -> list[str]:
    fight, chosen = fight_as_gm(tx), _chosen(tx, who)
    tx.name_step("edit", _names(chosen))
    if wanted.mark or wanted.remove or wanted.remove_all:
        entry = marking.entry_for(tx, chosen)
        if wanted.remove:
            marking.remove_all(tx, entry, chosen, wanted.remove)
        for character in chosen if wanted.remove_all else ():
            conditions.end(tx, character, lambda _: True, entry)
        if wanted.mark:
            marking.give_all(tx, entry, chosen, wanted.mark)
        tx.save(entry)
    if wanted.surprised is not None:
        for combatant in (fight.state[each.id] for each in chosen):
            fight.state = fight.state.updated(replace(combatant, surprised=wanted.surprised))
    tx.save(fight)
    return [each.name for each in chosen]


def remove(tx: Transaction, who: str) -> None:
    """An owner can leave from any channel, as the fight's own may be gone."""
    if chosen := [
        each for each in _own_elsewhere(tx) if matching(who, [each.name], whole=bool(tx.fight_here))
    ][:1]:
        fight = tx.fight_of(chosen[0].id) or fight_here(tx)
    else:
        fight, chosen = fight_here(tx), _chosen(tx, who)
    for character in chosen:
        permissions.require_command(tx, character)
        conditions.leave_fight(tx, character)
        fight.state = fight.state.without(character.id)
    tx.name_step("remove", _names(chosen))
    tx.save(fight)
    tx.post(news(tx, "removed", _names(chosen)))


def hand_over(tx: Transaction, heir: Member) -> None:
    fight = fight_as_gm(tx)
    for copy in _copies(tx, fight):
        copy.user_id, copy.owner_name = heir.id, heir.name
        tx.save(copy)
    fight.gm_id = heir.id
    tx.save(fight)


def to_confirm(tx: Transaction) -> dict[int, int]:
    """By id, the channels of the fights that could be meant by `/combat end`, if it must ask.

    That is this one while an attack waits, or with none here those elsewhere, whose channels may
    be gone.
    """
    if fight := tx.fight_here:
        permissions.require_may_end(tx, fight)
        return {fight.id: fight.channel_id} if tx.waiting_attack(fight) else {}
    return {each.id: each.channel_id for each in tx.fights if permissions.may_end(tx, each)}


def end(tx: Transaction, fight_id: int | None = None) -> Tracker:
    """The fight as it ended."""
    named = next((each for each in tx.fights if each.id == fight_id), None)
    fight = named or fight_here(tx, fight_id)
    permissions.require_may_end(tx, fight)
    last = show_fight(tx, fight, secrets=False)
    if fight.state.round:
        tx.save(_last_word(tx, fight))
    discard(tx, fight)
    return last


def _last_word(tx: Transaction, fight: FightRecord) -> NewsEntry:
    """For the log and the recap, which outlive the fight's own record."""
    fought = {each.id: each for each in [*tx.characters_in(fight), *_copies(tx, fight)]}
    foes = Counter(unnumbered(each.name) for each in fought.values() if each.npc)
    entry = news(
        tx, "fight-ended", ", ".join(starmap(mob_name, foes.items())) or "–", fight.state.round
    )
    entry.channel_id, entry.fight_id = fight.channel_id, fight.id
    return entry


def discard(tx: Transaction, fight: FightRecord) -> None:
    if attack := tx.waiting_attack(fight):
        resolving.call_off(tx, attack)
    close_rolls(tx, tx.db.log.of_action(fight.action_id))
    fight.attack_id = None
    tx.save(fight)  # so that its message is seen to
    for character in (each for each in tx.characters_in(fight) if not each.fight_id):
        conditions.leave_fight(tx, character)
    for copy in _copies(tx, fight):
        tx.db.characters.delete(copy.id)
    tx.db.steps.clear(fight.id)
    tx.db.fights.delete(fight.id)
    tx.fights.remove(fight)


def choices(tx: Transaction) -> list[str]:
    """What `who` may be: a group, a combatant, or all copies of one."""
    names = list(lookup.labelled(lookup.combatants(tx) + _own_elsewhere(tx)))
    kinds = [unnumbered(name) for name in names]
    return list(
        dict.fromkeys([NPCS, PLAYERS, *(kind for kind in kinds if kinds.count(kind) > 1), *names])
    )


def _chosen(tx: Transaction, who: str) -> list[Character]:
    combatants = lookup.combatants(tx)
    names = matching(who, {name for each in combatants for name in (each.name, *_groups_of(each))})
    group = [each for each in combatants if set(names) & set(_groups_of(each))]
    if len(names) == 1 and not any(each.name in names for each in combatants):
        return group
    return [lookup.find(tx, lookup.combatants, who)]


def _groups_of(character: Character) -> list[str]:
    return [NPCS if character.npc else PLAYERS, unnumbered(character.name)]


def _own_elsewhere(tx: Transaction) -> list[Character]:
    """Less any whose name is also used here."""
    names_here = {fold(each.name) for each in lookup.combatants(tx)}
    fighting = (each for each in lookup.own(tx) if tx.fight_of(each.id))
    return [lookup.load(tx, each) for each in fighting if fold(each.name) not in names_here]


def _saved(tx: Transaction, name: str, or_player: bool) -> Character:
    """An NPC comes before an absent player's character."""
    is_npc = matching(name, lookup.labelled(lookup.saved_npcs(tx, name)))
    try:
        return lookup.find(
            tx, lookup.enlistable if or_player and not is_npc else lookup.saved_npcs, name
        )
    except Refusal as refusal:
        if refusal.reason != "unknown-character":
            raise
        raise Refusal("no-saved-npc", **refusal.details) from None


def _enlist(
    tx: Transaction, fight: FightRecord, characters: list[Character], together: bool = False
) -> None:
    mob = characters[0].id if together and characters[1:] else 0
    for each in characters:
        permissions.require_not_in_fight(tx, each)
        tx.join_party(each)
        fight.state = fight.state.joined_by(
            Combatant(each.id, each.present.reflex, each.actions, mob=mob)
        )
    tx.name_step("join", _names(characters))
    tx.save(fight)


def _names(characters: list[Character]) -> str:
    return ", ".join(each.name for each in characters)


def _free_names(tx: Transaction, name: str, count: int | None) -> list[str]:
    taken = {fold(character.name) for character in lookup.combatants(tx)}
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (f"{name[: limits.NAME_LENGTH - 3].strip()} {number}" for number in count_from(1))
    free = (each for each in numbered if fold(each) not in taken)
    return [next(free) for _ in range(count or 1)]


def _copies(tx: Transaction, fight: FightRecord) -> list[Character]:
    """Those, improvised NPCs included, that exist for this fight alone."""
    listed = tx.db.characters.listed(fight.server_id, user_id=fight.gm_id, fight_id=fight.id)
    return list(tx.db.characters.get_all(each.id for each in listed))
