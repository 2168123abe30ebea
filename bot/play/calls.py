"""The GM asks several players for a test."""

from collections.abc import Sequence
from dataclasses import replace

from bot.play import contests, permissions
from bot.play.attempts import SheetTest
from bot.play.contests import Npc
from bot.play.results import ShownCall, ShownContest
from bot.play.rolls import close_rolls, load_roll, try_again
from bot.play.show.contests import show_call
from bot.play.transaction import Outdated, Transaction
from bot.play.verdicts import all_rolls, counted_roll, rolls_of
from bot.rules import Refusal, Test, one_degree_harder
from bot.rules.difficulty import attribute_to_waive
from bot.store.contests import Call, Participant


def start(
    tx: Transaction,
    against: int | Npc,
    who: Sequence[int],
    *,
    skill: str,
    label: str,
    auto: bool,
    hidden: bool,
) -> ShownContest | None:
    rivals = []
    if isinstance(against, Npc):
        if auto:
            raise Refusal("auto-needs-difficulty")
        # Its total is the difficulty, so a hidden call hides that too.
        rivals.append(contests.npc_participant(tx, against, hidden=hidden, shows_total=not hidden))
    skill = contests.skill_to_ask(tx, skill)
    call = Call(
        **tx.place,
        gm_id=tx.member.id,
        label=label,
        hidden=hidden,
        participants=rivals + [Participant(user_id=each, name="", skill=skill) for each in who],
        difficulty=against if isinstance(against, int) else None,
        open_to_all=not who,
        auto=auto,
        skill=skill,
    )
    contests.roll_for(tx, call, rivals)
    return contests.post_contest(tx, call)


def own_roll_id(tx: Transaction, call_id: int) -> int:
    entry = counted_roll(tx, contests.participant_for(_load(tx, call_id), tx.member))
    if entry is None:
        raise Refusal("roll-first")
    return entry.id


def retriable(tx: Transaction, call_id: int) -> dict[int, str]:
    """The failed rolls that the member may try again, unless there is only their own."""
    rolls = filter(None, (counted_roll(tx, each) for each in _load(tx, call_id).participants))
    failed = [each for each in rolls if each.roll.second_chance and permissions.is_roller(tx, each)]
    only_own = all(each.user_id == tx.member.id for each in failed)
    return {} if only_own else {each.id: each.name for each in failed}


def second_chance(tx: Transaction, call_id: int, roll_id: int, shown: int) -> None:
    call, entry = _load(tx, call_id), load_roll(tx, roll_id)
    participant = next((each for each in call.participants if roll_id in each.roll_ids), None)
    if participant is None or call.cancelled:
        raise Outdated
    participant.roll_ids.append(try_again(tx, entry, shown).id)
    tx.save(call)


def succeed_automatically(tx: Transaction, call_id: int, attribute: int | None) -> None:
    """With no `attribute`, the sheet's. One who has an attempt and no roll has succeeded."""
    call = _load(tx, call_id)
    participant = contests.participant_for(call, tx.member)
    offered = call.auto and not call.hidden and not call.cancelled
    if not offered or call.difficulty is None or participant.attempt:
        raise Outdated
    wanted = SheetTest("") if attribute is None else Test(attribute=attribute)
    attempt = contests.take_part(tx, call, participant, tx.member, wanted)
    needed = attribute_to_waive(call.difficulty)
    if attempt.test.attribute < needed:
        raise Refusal("not-automatic", needed=needed)
    tx.save(call)


def correct(tx: Transaction, call_id: int, difficulty: int) -> ShownCall | None:
    """Returns the call as the table sees it, if the difficulty is news."""
    call = _load(tx, call_id)
    permissions.require_gm(tx, call.gm_id)
    if call.difficulty in (None, difficulty) or call.cancelled:
        return None
    call.difficulty = difficulty
    if not call.hidden:
        _judge_again(tx, call, difficulty)
    tx.save(call)
    return show_call(tx, call, secrets=False)


def reveal(tx: Transaction, call_id: int) -> None:
    call = _load(tx, call_id)
    permissions.require_gm(tx, call.gm_id)
    if not call.hidden:
        raise Outdated
    call.hidden = False
    close_rolls(tx, all_rolls(tx, call))
    if call.difficulty is not None:
        _judge_again(tx, call, call.difficulty)
    elif attempt := call.participants[0].attempt:
        attempt.secret = False
        for entry in rolls_of(tx, call.participants[0]):
            entry.secret = False
            tx.save(entry)
    tx.save(call)


def _judge_again(tx: Transaction, call: Call, difficulty: int) -> None:
    """The dice stand, but not an automatic success or second chance that no longer qualifies."""
    for participant in call.participants:
        automatic = None if participant.roll_ids else participant.attempt
        if automatic and automatic.test.attribute < attribute_to_waive(difficulty):
            participant.attempt = None
        against: int | None = difficulty
        for entry in rolls_of(tx, participant):
            if against is None:
                participant.roll_ids.remove(entry.id)
                entry.undone = True
            else:
                entry.roll = replace(entry.roll, difficulty=against)
                against = one_degree_harder(against)
                entry.retried = entry.retried and against is not None
            tx.save(entry)


def _load(tx: Transaction, call_id: int) -> Call:
    return tx.expect(Call, tx.db.contests.get(call_id))
