"""Showing the table a test that was secret, or a call that was hidden."""

from bot.play import conditions, ledger, permissions
from bot.play.contests import calls, entering
from bot.play.transaction import Outdated, Transaction
from bot.play.verdicts import rolls_of
from bot.store.contests import Call, Participant
from bot.store.log import RollEntry


def reveal(tx: Transaction, contest_id: int) -> None:
    contest = entering.load_contest(tx, contest_id)
    permissions.require_runs(tx, contest)
    if not (contest.secret or (isinstance(contest, Call) and contest.hidden)):
        raise Outdated
    if contest.secret:
        tx.post(contest, entering.awaited_members(contest))
    contest.secret = False
    for participant in contest.participants:
        _open_up(tx, participant)
    if isinstance(contest, Call):
        contest.hidden = False
        if contest.difficulty is not None:
            calls.judge_again(tx, contest, contest.difficulty)
    tx.save(contest)


def _open_up(tx: Transaction, participant: Participant) -> None:
    """Show one side's rolls, which then take no more Drama dice. A hidden fight keeps its own."""
    character = tx.db.characters.get(participant.character_id)
    stays_hidden = character is not None and permissions.is_hidden(tx, character)
    rolls = rolls_of(tx, participant)
    for entry in rolls:
        entry.closed = True
        if entry.withheld:
            _charge(tx, entry)
    for attempt in filter(None, [participant.attempt, *rolls]):
        attempt.secret, attempt.shows_total, attempt.withheld = stays_hidden, True, False
        attempt.user_id = participant.user_id
    for entry in rolls:
        tx.save(entry)


def _charge(tx: Transaction, entry: RollEntry) -> None:
    """Take the costs and conditions that were withheld."""
    entry.withheld, entry.paid_at = False, tx.db.log.position_now()
    conditions.use_up(tx, entry)
    ledger.record(tx, entry)
