"""The GM asks several players for a test."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.play import lookup, permissions, remembered, who
from bot.play.characters.condition_changes import WantedCondition
from bot.play.contests import entering, stakes
from bot.play.contests.sides import AS_ASKED, Entrant, npc_attempt, saved_npc, skill_to_ask
from bot.play.results import ShownCall, ShownContest
from bot.play.rolls.amending import judge
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import load_roll, try_again
from bot.play.show.contests import show_call
from bot.play.transaction import Member, Outdated, Transaction, require_current
from bot.play.verdicts import counted_roll, rolls_of
from bot.play.who import Group, Name, Who
from bot.rules import Refusal, Test, limits
from bot.rules.abilities import Horror, ability_named
from bot.rules.difficulty import attribute_to_waive
from bot.store.contests import Call, Participant
from bot.store.log import RollEntry


@dataclass(frozen=True)
class CallRequest:
    against: int | Entrant
    who: Who
    """The players who are asked. With nobody named, anyone may roll."""
    skill: str = ""
    label: str = ""
    auto: bool = False
    hidden: bool = False
    secret: bool = False
    points: int = 0
    adjustments: Test = field(default_factory=Test)


def start(tx: Transaction, wanted: CallRequest) -> ShownContest | None:
    """Start a call. Returns the GM's view of it, if its card hides something."""
    skill = skill_to_ask(tx, wanted.skill)
    rivals = []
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
    named = wanted.who or ([Name("party", "party", Group.PARTY)] if wanted.secret else [])
    is_paper_party = not tx.party_ids and [each.group for each in named] == [Group.PARTY]
    found = _to_test(tx, named) if named and not is_paper_party else who.Found()
    players = _participants(found)
    for each in players:
        each.skill, each.adjustments = skill, wanted.adjustments
        each.learned = remembered.words_used_for(tx, skill)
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
        left_out=found.left_out,
    )
    entering.roll_for(tx, call, rivals)
    if call.secret:
        _roll_in_secret(tx, call, players)
    return entering.post_contest(tx, call)


def _with_fear_factor(tx: Transaction, wanted: CallRequest, skill: str) -> CallRequest:
    """Make a horror's Fear Factor the difficulty of a call that names it. It rolls nothing."""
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
    """Call a Fear test of an NPC for the players in its fight, or for anyone if there are none."""
    fight = tx.fight_here
    everyone = lookup.combatants(tx)
    npc = next((each for each in everyone if each.id == npc_id), None)
    if not (fight and npc) or npc.present.fear is None:
        raise Outdated
    permissions.require_gm(tx, fight.gm_id)
    are_any = any(not (each.npc or each.wounds.fallen) for each in everyone)
    players = [Name("players", "players", Group.PLAYERS)] if are_any else []
    return start(
        tx, CallRequest(npc.present.fear, players, Horror.FEAR, npc.name, hidden=fight.hidden)
    )


def _to_test(tx: Transaction, named: Who) -> who.Found:
    found = who.find(tx, named, who.TEST)
    found.pass_over("fallen", lambda each: each.wounds.fallen)
    if not (found.characters or found.members):
        raise Refusal("party-fallen")
    return found


def _participants(found: who.Found) -> list[Participant]:
    """Make a participant of each character, and of each member who has none among them."""
    owners = {each.user_id for each in found.characters}
    members = {each.id: each.name for each in found.members if each.id not in owners}
    if len(members) + len(found.characters) > limits.PLAYERS_IN_CALL:
        raise Refusal("too-many-players", limit=limits.PLAYERS_IN_CALL)
    return [
        *(Participant(user_id=user_id, name=name) for user_id, name in members.items()),
        *(Participant(user_id=c.user_id, name=c.name, named_id=c.id) for c in found.characters),
    ]


def _roll_in_secret(tx: Transaction, call: Call, players: list[Participant]) -> None:
    able = [each for each in players if entering.can_roll_from_sheet(tx, each)]
    if not able:
        raise Refusal("secret-needs-sheets")
    for each in able:
        entering.take_part(tx, call, each, Member(each.user_id, each.name), AS_ASKED)
    entering.roll_for(tx, call, able)


def table_view(tx: Transaction, call_id: int) -> ShownCall:
    return show_call(tx, _load(tx, call_id), secrets=False)


def own_roll_for_drama(tx: Transaction, call_id: int) -> int:
    return _own_roll(tx, call_id, lambda each: each.takes_drama and not each.closed).id


def own_roll_to_retry(tx: Transaction, call_id: int) -> int:
    return _own_roll(tx, call_id, lambda each: bool(each.second_chance)).id


def _own_roll(
    tx: Transaction, call_id: int, could_be_meant: Callable[[RollEntry], bool]
) -> RollEntry:
    """Find the member's roll in a call.

    If two of their characters' could be meant, they say which.
    """
    own = entering.participants_of(_load(tx, call_id), tx.member)
    rolled = [(each, roll) for each in own if (roll := counted_roll(tx, each))]
    if not rolled:
        raise Refusal("roll-first")
    meant = [each for each, roll in rolled if could_be_meant(roll)] or [rolled[0][0]]
    chosen = entering.which(tx, meant)
    return next(roll for each, roll in rolled if each is chosen)


def retriable(tx: Transaction, call_id: int) -> dict[int, str]:
    """List the failed rolls that the member may try again, unless there is only their own."""
    rolls = filter(None, (counted_roll(tx, each) for each in _load(tx, call_id).participants))
    failed = [each for each in rolls if each.second_chance and permissions.is_roller(tx, each)]
    only_own = all(each.user_id == tx.member.id for each in failed)
    return {} if only_own else {each.id: each.name for each in failed}


def second_chance(tx: Transaction, call_id: int, roll_id: int, shown_revision: int) -> None:
    call = _load(tx, call_id)
    entry = load_roll(tx, roll_id)
    participant = next((each for each in call.participants if roll_id in each.roll_ids), None)
    if participant is None or call.cancelled:
        raise Outdated
    require_current(entry.revision, shown_revision)
    stakes.lift(tx, entry)  # it must not hinder the try that may yet avoid it
    participant.roll_ids.append(try_again(tx, entry, tx.revision).id)
    tx.save(call)


def succeed_automatically(tx: Transaction, call_id: int, attribute: int | None) -> None:
    """Take the automatic success that a call offers.

    With no `attribute`, the sheet's counts. One who has an attempt and no roll has succeeded.
    """
    call = _load(tx, call_id)
    participant = entering.participant_for(tx, call, tx.member)
    offered = call.auto and not call.hidden and not call.cancelled
    if not offered or call.difficulty is None or participant.attempt:
        raise Outdated
    wanted = SheetTest("") if attribute is None else Test(attribute=attribute)
    attempt = entering.take_part(tx, call, participant, tx.member, Entrant(wanted))
    needed = attribute_to_waive(call.difficulty)
    if attempt.parts.test.attribute < needed:
        raise Refusal("not-automatic", needed=needed)
    tx.save(call)
    entering.tell_if_decided(tx, call)


def correct(tx: Transaction, call_id: int, difficulty: int) -> ShownCall | None:
    """Correct the difficulty. Returns the call as its GM sees it, if that is news."""
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    if call.difficulty in (None, difficulty) or call.cancelled:
        return None
    call.difficulty = difficulty
    if not call.hidden:
        judge_again(tx, call, difficulty)
    tx.save(call)
    return show_call(tx, call, secrets=True)


def give_condition(tx: Transaction, call_id: int, condition: WantedCondition | None) -> None:
    """Give a condition to all who fail a call, now or after a correction. None takes it back."""
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    if call.hidden or call.secret:
        raise Refusal("reveal-first")
    if not (condition or call.condition):
        raise Refusal("bad-condition", word="")
    characters = tx.db.characters.get_all(each.character_id for each in call.participants)
    call.condition = condition.in_full(in_fight=True) if condition else None
    call.condition_by = tx.member.id
    call.condition_allowed = [each.id for each in characters if permissions.is_gm_of(tx, each)]
    tx.save(call)


def place_of(tx: Transaction, call_id: int, member: Member | None) -> int:
    """Find the place in the call of a member's roll, or else of the NPC's."""
    call = _load(tx, call_id)
    permissions.require_runs(tx, call)
    rolled = [each for each in call.participants if each.roll_ids and each.npc == (member is None)]
    meant = [each for each in rolled if member is None or each.user_id == member.id]
    if not meant:
        raise Refusal("nothing-to-fix")
    return call.participants.index(entering.which(tx, meant))


def judge_again(tx: Transaction, call: Call, difficulty: int) -> None:
    """Put a call's rolls against another difficulty.

    The dice stand, but not an automatic success or second chance that no longer qualifies.
    """
    for participant in call.participants:
        automatic = None if participant.roll_ids else participant.attempt
        if automatic and automatic.parts.test.attribute < attribute_to_waive(difficulty):
            participant.attempt = None
        participant.roll_ids = [
            each.id for each in judge(tx, rolls_of(tx, participant), difficulty)
        ]


def _load(tx: Transaction, call_id: int) -> Call:
    return tx.expect(Call, entering.load_contest(tx, call_id))
