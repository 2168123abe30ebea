"""The GM asks several players for a test."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.play import lookup, permissions
from bot.play.characters.marking import Mark
from bot.play.contests import entering, stakes
from bot.play.contests.sides import Entrant, npc_attempt, saved_npc, skill_to_ask
from bot.play.results import ShownCall, ShownContest
from bot.play.rolls.amending import judge
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import close_rolls, load_roll, try_again
from bot.play.show.contests import show_call
from bot.play.transaction import Member, Outdated, Transaction, require_current
from bot.play.verdicts import all_rolls, counted_roll, rolls_of
from bot.rules import Refusal, Test, limits
from bot.rules.abilities import Horror, ability_named
from bot.rules.difficulty import attribute_to_waive
from bot.rules.names import matching
from bot.store.characters import Character
from bot.store.contests import Call, Participant


@dataclass(frozen=True)
class CallRequest:
    against: int | Entrant
    who: Sequence[int | str | Member]
    """Members or their ids, characters' names, or `party`."""
    skill: str = ""
    label: str = ""
    auto: bool = False
    hidden: bool = False
    secret: bool = False
    points: int = 0
    adjustments: Test = field(default_factory=Test)


def start(tx: Transaction, wanted: CallRequest) -> ShownContest | None:
    skill, rivals = skill_to_ask(tx, wanted.skill), []
    wanted = _with_fear_factor(tx, wanted, skill)
    against = wanted.against
    if wanted.points and not (skill == Horror.INSANITY and isinstance(against, int)):
        raise Refusal("points-need-insanity")
    if wanted.secret:
        permissions.require_leads_party(tx)
    if isinstance(against, Entrant):
        if wanted.auto:
            raise Refusal("auto-needs-difficulty")
        # Its total is the difficulty, so a hidden call hides that too.
        hidden = wanted.hidden or wanted.secret
        attempt = npc_attempt(
            tx, against, others_skill=skill, hidden=hidden, shows_total=not hidden
        )
        rivals.append(entering.npc_participant(attempt))
    who = wanted.who or ([lookup.PARTY] if wanted.secret else [])
    players = _players(tx, who, skill)
    is_party = any(isinstance(each, str) and lookup.is_party(each) for each in who)
    party = lookup.party(tx) if is_party else []
    for each in players:
        each.adjustments = wanted.adjustments
    call = Call(
        **tx.place,
        campaign_gms=tx.campaign_gms,
        gm_id=tx.member.id,
        label=wanted.label,
        hidden=wanted.hidden and not wanted.secret,
        secret=wanted.secret,
        participants=rivals + players,
        difficulty=against if isinstance(against, int) else None,
        open_to_all=not players,
        auto=wanted.auto,
        skill=skill,
        points=wanted.points,
        left_out=[each.name for each in party if each.wounds.fallen],
    )
    entering.roll_for(tx, call, rivals)
    if not call.secret:
        return entering.post_contest(tx, call)
    _roll_in_secret(tx, call, players)
    tx.post(call)
    return None


def _with_fear_factor(tx: Transaction, wanted: CallRequest, skill: str) -> CallRequest:
    """A horror rolls nothing: its Fear Factor is the difficulty."""
    rival = wanted.against
    if skill not in list(Horror) or isinstance(rival, int):
        return wanted
    if not isinstance(rival.wanted, SheetTest) or rival.wanted.skill:
        return wanted
    npc = saved_npc(tx, rival)
    if npc is None or not ability_named(npc.present, skill).horror:
        return wanted
    if npc.present.fear is None:
        raise Refusal("no-fear-factor", name=npc.name)
    hidden = wanted.hidden or permissions.is_hidden(tx, npc)
    difficulty = limits.DIFFICULTY.check(npc.present.fear + rival.wanted.adjustments.modifier)
    return replace(wanted, against=difficulty, hidden=hidden)


def call_fear(tx: Transaction, npc_id: int) -> ShownContest | None:
    """Of the players in the fight that the NPC has joined, or of anyone while there are none."""
    fight, everyone = tx.fight_here, lookup.combatants(tx)
    npc = next((each for each in everyone if each.id == npc_id), None)
    if not (fight and npc) or npc.present.fear is None:
        raise Outdated
    permissions.require_gm(tx, fight.gm_id)
    players = lookup.labelled(lookup.player_characters(tx)).items()
    able = {each.id for each in everyone if not each.wounds.fallen}
    who = [name for name, each in players if each.id in able][: limits.PLAYERS_IN_CALL]
    return start(tx, CallRequest(npc.present.fear, who, Horror.FEAR, npc.name, hidden=fight.hidden))


def is_character(tx: Transaction, name: str) -> bool:
    names = lookup.labelled(lookup.player_characters(tx, name))
    return lookup.is_party(name) or bool(matching(name, names))


def _players(tx: Transaction, who: Sequence[int | str | Member], skill: str) -> list[Participant]:
    named: dict[tuple[int, int | None], Participant] = {}
    for each in who:
        if not isinstance(each, str):
            member = Member(each, "") if isinstance(each, int) else each
            named[member.id, None] = Participant(user_id=member.id, name=member.name, skill=skill)
            continue
        found = (
            _party(tx)
            if lookup.is_party(each)
            else [lookup.find(tx, lookup.player_characters, each)]
        )
        for character in found:
            named[character.user_id, character.id] = Participant(
                user_id=character.user_id, name=character.name, named_id=character.id, skill=skill
            )
    with_character = {user_id for user_id, character_id in named if character_id}
    players = [p for p in named.values() if p.named_id or p.user_id not in with_character]
    if len(players) > limits.PLAYERS_IN_CALL:
        raise Refusal("too-many-players", limit=limits.PLAYERS_IN_CALL)
    return players


def _party(tx: Transaction) -> list[Character]:
    """Of each member, the character that was played here last. The fallen are left out."""
    party = lookup.party(tx)
    latest = {each.user_id: each for each in reversed(party) if not each.wounds.fallen}
    if not latest:
        raise Refusal("party-fallen") if party else Refusal("no-party")
    return sorted(latest.values(), key=lambda character: character.id)


def _roll_in_secret(tx: Transaction, call: Call, players: list[Participant]) -> None:
    able = [each for each in players if entering.can_roll_from_sheet(tx, each)]
    if not able:
        raise Refusal("secret-needs-sheets")
    for each in able:
        attempt = entering.take_part(tx, call, each, Member(each.user_id, each.name), SheetTest(""))
        attempt.user_id = tx.member.id  # or the player would find it in their log
    entering.roll_for(tx, call, able)


def table_view(tx: Transaction, call_id: int) -> ShownCall:
    return show_call(tx, _load(tx, call_id), secrets=False)


def own_roll_id(tx: Transaction, call_id: int) -> int:
    entry = counted_roll(tx, entering.participant_for(_load(tx, call_id), tx.member))
    if entry is None:
        raise Refusal("roll-first")
    return entry.id


def retriable(tx: Transaction, call_id: int) -> dict[int, str]:
    """The failed rolls that the member may try again, unless there is only their own."""
    rolls = filter(None, (counted_roll(tx, each) for each in _load(tx, call_id).participants))
    failed = [each for each in rolls if each.second_chance and permissions.is_roller(tx, each)]
    only_own = all(each.user_id == tx.member.id for each in failed)
    return {} if only_own else {each.id: each.name for each in failed}


def second_chance(tx: Transaction, call_id: int, roll_id: int, shown: int) -> None:
    call, entry = _load(tx, call_id), load_roll(tx, roll_id)
    participant = next((each for each in call.participants if roll_id in each.roll_ids), None)
    if participant is None or call.cancelled:
        raise Outdated
    require_current(entry.revision, shown)
    stakes.lift(tx, entry)  # it must not hinder the try that may yet avoid it
    participant.roll_ids.append(try_again(tx, entry, tx.revision).id)
    tx.save(call)


def succeed_automatically(tx: Transaction, call_id: int, attribute: int | None) -> None:
    """With no `attribute`, the sheet's. One who has an attempt and no roll has succeeded."""
    call = _load(tx, call_id)
    participant = entering.participant_for(call, tx.member)
    offered = call.auto and not call.hidden and not call.cancelled
    if not offered or call.difficulty is None or participant.attempt:
        raise Outdated
    wanted = SheetTest("") if attribute is None else Test(attribute=attribute)
    attempt = entering.take_part(tx, call, participant, tx.member, wanted)
    needed = attribute_to_waive(call.difficulty)
    if attempt.parts.test.attribute < needed:
        raise Refusal("not-automatic", needed=needed)
    tx.save(call)
    entering.tell_if_settled(tx, call)


def correct(tx: Transaction, call_id: int, difficulty: int) -> ShownCall | None:
    """Returns the call as the table sees it, if the difficulty is news."""
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    if call.difficulty in (None, difficulty) or call.cancelled:
        return None
    call.difficulty = difficulty
    if not call.hidden:
        _judge_again(tx, call, difficulty)
    tx.save(call)
    return show_call(tx, call, secrets=False)


def reveal(tx: Transaction, call_id: int) -> None:
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    if not (call.hidden or call.secret):
        raise Outdated
    if call.secret:
        tx.post(call, [each.user_id for each in call.participants if not each.attempt])
    call.hidden = call.secret = False
    close_rolls(tx, all_rolls(tx, call))
    for participant in call.participants:
        character = tx.db.characters.get(participant.character_id)
        stays_hidden = character is not None and permissions.is_hidden(tx, character)
        for roll in filter(None, [participant.attempt, *rolls_of(tx, participant)]):
            roll.secret, roll.shows_total, roll.user_id = stays_hidden, True, participant.user_id
    for entry in all_rolls(tx, call):
        tx.save(entry)
    if call.difficulty is not None:
        _judge_again(tx, call, call.difficulty)
    tx.save(call)


def give_condition(tx: Transaction, call_id: int, mark: Mark | None) -> None:
    """To all who fail, now or after a correction. None takes it back."""
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    if call.hidden or call.secret:
        raise Refusal("reveal-first")
    if not (mark or call.condition):
        raise Refusal("bad-condition", word="")
    characters = tx.db.characters.get_all(each.character_id for each in call.participants)
    call.condition = mark.condition(in_fight=True) if mark else None
    call.condition_by = tx.member.id
    call.condition_allowed = [each.id for each in characters if permissions.is_gm_of(tx, each)]
    tx.save(call)


def place_of(tx: Transaction, call_id: int, member: Member | None) -> int:
    """The place in the call of a member's roll, or else of the NPC's."""
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    for place, each in enumerate(call.participants):
        if each.roll_ids and (each.user_id == member.id and not each.npc if member else each.npc):
            return place
    raise Refusal("nothing-to-fix")


def _judge_again(tx: Transaction, call: Call, difficulty: int) -> None:
    """The dice stand, but not an automatic success or second chance that no longer qualifies."""
    for participant in call.participants:
        automatic = None if participant.roll_ids else participant.attempt
        if automatic and automatic.parts.test.attribute < attribute_to_waive(difficulty):
            participant.attempt = None
        participant.roll_ids = [
            each.id for each in judge(tx, rolls_of(tx, participant), difficulty)
        ]


def _load(tx: Transaction, call_id: int) -> Call:
    return tx.expect(Call, entering.load_contest(tx, call_id))
