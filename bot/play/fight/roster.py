"""Starting and ending a fight, and who is in it."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import count as count_from
from itertools import starmap

from bot.play import conditions, lookup, permissions, remembered, who
from bot.play.characters import condition_changes
from bot.play.characters.condition_changes import WantedCondition
from bot.play.fight import resolving
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.news import news_entry
from bot.play.results import Tracker
from bot.play.rolls.rolling import close_rolls
from bot.play.show import show_fight
from bot.play.transaction import Member, Transaction
from bot.play.who import Name, Who
from bot.rules import Combatant, Refusal, Sheet, limits
from bot.rules.attack import Ambush
from bot.rules.names import fold, mob_name, unnumbered
from bot.rules.refusal import UnknownName
from bot.store.characters import Character, State
from bot.store.fights import FightRecord
from bot.store.log import NewsEntry


@dataclass(frozen=True)
class WantedCombatant:
    """Who joins a fight. With a count or an alias in its name, that is copies of an NPC."""

    name: Name
    improvised: Sheet | None = None
    together: bool = False


@dataclass(frozen=True)
class Added:
    """The combatants that have just joined a fight."""

    names: list[str]
    saved: list[str]
    """The NPCs that fight as their saved sheets, and so keep their wounds."""
    horrors: dict[int, str]
    """The NPCs that have a Fear Factor, by id."""


@dataclass(frozen=True)
class Edit:
    surprised: bool | None = None
    condition: WantedCondition | None = None
    remove: str | None = None
    remove_all: bool = False


def start(
    tx: Transaction,
    hidden: bool,
    ambush: Ambush | None,
    npcs: list[WantedCombatant],
    line: str = "",
) -> Added:
    """Start a fight. The `line` that named the NPCs is suggested next time."""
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
    """Move the tracker down, and remind those whom it awaits."""
    fight = fight_here(tx)
    tx.post(fight, [each for each in fight.awaited if each != tx.member.id])


def gm_view(tx: Transaction, fight_id: int) -> Tracker:
    return show_fight(tx, fight_as_gm(tx, fight_id), secrets=True)


def join(tx: Transaction, fight_id: int) -> bool:
    """Bring the member's character into a fight. Returns False if they have no sheet."""
    fight = fight_here(tx, fight_id)
    character = lookup.player_character(tx, tx.member.id)
    lookup.require_decided(tx)
    if character and not fight.state.get(character.id):
        _enlist(tx, fight, [character])
    return character is not None


def add(tx: Transaction, joining: list[WantedCombatant]) -> Added:
    fight = fight_as_gm(tx)
    added = []
    for wanted in _whole_names(tx, joining):
        characters = _characters_for(tx, fight, wanted)
        _enlist(tx, fight, characters, together=wanted.together)
        added += characters
    horrors = {unnumbered(each.name): each.id for each in added if each.present.fear}
    return Added(
        names=[each.name for each in added],
        saved=[each.name for each in added if each.npc and not each.fight_id],
        horrors={character_id: name for name, character_id in horrors.items()},
    )


def _whole_names(tx: Transaction, joining: list[WantedCombatant]) -> list[WantedCombatant]:
    """Put together again a saved NPC's name that holds a comma or an "and"."""
    names = [each.name for each in joining]
    if len(names) <= 1:
        return joining
    roster = who.Roster(tx.member, lookup.enlistable(tx, *(each.bare for each in names)))
    return [
        WantedCombatant(each, together=joining[0].together) for each in roster.whole_names(names)
    ]


def _characters_for(
    tx: Transaction, fight: FightRecord, wanted: WantedCombatant
) -> list[Character]:
    """List those who join as themselves, or else make copies for this fight."""
    named, npc, form = wanted.name, wanted.improvised, ""
    if wanted.together and (named.count or 1) > limits.STRIKES:
        raise Refusal("mob-too-big", limit=limits.STRIKES)
    if npc is None:
        saved = _saved(tx, named)
        if named.count is None and not named.alias:
            return saved
        npc, form = saved[0].sheet, saved[0].state.form
    elif any(fold(each.name) == fold(npc.name) for each in lookup.saved_npcs(tx, npc.name)):
        raise Refusal("saved-npc-with-numbers", name=npc.name)
    copies = []
    for name in _free_names(tx, named.alias or npc.name, named.count):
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


def edit(tx: Transaction, named: Who, wanted: Edit) -> tuple[list[str], dict[str, str]]:
    """Change combatants' conditions or surprise. Returns their names, and who was left out."""
    fight = fight_as_gm(tx)
    found = who.find(tx, named, who.IN_FIGHT)
    chosen = found.characters
    tx.name_step("edit", _names(chosen))
    if wanted.condition or wanted.remove or wanted.remove_all:
        entry = condition_changes.entry_for(tx, found)
        if wanted.remove:
            condition_changes.remove_all(tx, entry, chosen, wanted.remove)
        for character in chosen if wanted.remove_all else ():
            conditions.end(tx, character, lambda _: True, entry)
        if wanted.condition:
            condition_changes.give_all(tx, entry, chosen, wanted.condition)
        tx.save(entry)
    if wanted.surprised is not None:
        for combatant in (fight.state[each.id] for each in chosen):
            fight.state = fight.state.updated(replace(combatant, surprised=wanted.surprised))
    tx.save(fight)
    return [each.name for each in chosen], found.left_out


def remove(tx: Transaction, named: Who) -> None:
    """Take combatants out of a fight. An owner can do this from any channel."""
    if not lookup.removable(tx):
        fight_here(tx)
    found = who.find(tx, named, who.REMOVE)
    for character in found.characters:
        permissions.require_command(tx, character)
        fight = tx.fight_of(character.id) or fight_here(tx)
        conditions.leave_fight(tx, character)
        fight.state = fight.state.without(character.id)
        tx.save(fight)
    tx.name_step("remove", _names(found.characters))
    entry = news_entry(tx, "removed", _names(found.characters))
    entry.left_out = found.left_out
    tx.post(entry)


def hand_over(tx: Transaction, heir: Member) -> None:
    fight = fight_as_gm(tx)
    for copy in _copies(tx, fight):
        copy.user_id, copy.owner_name = heir.id, heir.name
        tx.save(copy)
    fight.gm_id = heir.id
    tx.save(fight)


def to_confirm(tx: Transaction) -> dict[int, int]:
    """Give the channels of the fights that `/combat end` could mean, by id, if it must ask.

    That is this one while an attack waits, or with none here those elsewhere, whose channels may be
    gone.
    """
    if fight := tx.fight_here:
        permissions.require_may_end(tx, fight)
        return {fight.id: fight.channel_id} if tx.waiting_attack(fight) else {}
    return {each.id: each.channel_id for each in tx.fights if permissions.may_end(tx, each)}


def end(tx: Transaction, fight_id: int | None = None) -> Tracker:
    """End a fight, and return it as it ended."""
    named = next((each for each in tx.fights if each.id == fight_id), None)
    fight = named or fight_here(tx, fight_id)
    permissions.require_may_end(tx, fight)
    last = show_fight(tx, fight, secrets=False)
    if fight.state.round:
        tx.save(_last_word(tx, fight))
    discard(tx, fight)
    return last


def _last_word(tx: Transaction, fight: FightRecord) -> NewsEntry:
    """Make the entry of a fight's end for the log and the recap, which outlive its own record."""
    foes = Counter(map(unnumbered, fight.foes.values()))
    is_unplayed = fight.state.running and not any(each.taken for each in fight.state.combatants)
    rounds = max(1, fight.state.round - is_unplayed)
    entry = news_entry(tx, "fight-ended", ", ".join(starmap(mob_name, foes.items())) or "–", rounds)
    entry.channel_id, entry.fight_id = fight.channel_id, fight.id
    return entry


def discard(tx: Transaction, fight: FightRecord) -> None:
    """Delete a fight with its copies and steps, and close whatever waited in it."""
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


def _saved(tx: Transaction, name: Name) -> list[Character]:
    """Find the saved characters that a name means. An NPC comes before an absent player's."""
    npcs = who.Roster(tx.member, lookup.saved_npcs(tx, name.bare))
    is_copied = name.count or name.alias
    right = who.COPY if is_copied or npcs.named(name) else who.ENLIST
    try:
        found = who.find(tx, [name], right)
    except UnknownName as unknown:
        raise UnknownName(
            "no-saved-npc", unknown.word, unknown.choices, unknown.may_be_member
        ) from None
    found.pass_over("in-fight", lambda each: tx.fight_of(each.id) is not None)
    return found.characters


def _enlist(
    tx: Transaction, fight: FightRecord, characters: list[Character], together: bool = False
) -> None:
    mob = characters[0].id if together and len(characters) > 1 else 0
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
    """Number copies of an NPC, so that no two combatants have one name."""
    taken = {fold(character.name) for character in lookup.combatants(tx)}
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (f"{name[: limits.NAME_LENGTH - 3].strip()} {number}" for number in count_from(1))
    free = (each for each in numbered if fold(each) not in taken)
    return [next(free) for _ in range(count or 1)]


def _copies(tx: Transaction, fight: FightRecord) -> list[Character]:
    """List the NPCs that exist for this fight alone, improvised ones included."""
    listed = tx.db.characters.listed(fight.server_id, user_id=fight.gm_id, fight_id=fight.id)
    return list(tx.db.characters.get_all(each.id for each in listed))
