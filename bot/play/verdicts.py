"""What the rolls in a contest come to."""

from bot.play.transaction import Transaction
from bot.rules import Roll, Side, Verdict, oppose
from bot.rules.skills import DODGE, KNOWN_SKILLS, MELEE, RANGED, plain_skill
from bot.store.contests import Attack, Contest, Opposed, Participant, Strike
from bot.store.log import RollEntry


def rolls_of(tx: Transaction, participant: Participant) -> list[RollEntry]:
    return list(filter(None, map(tx.db.log.roll, participant.roll_ids)))


def all_rolls(tx: Transaction, contest: Contest) -> list[RollEntry]:
    return [entry for each in contest.participants for entry in rolls_of(tx, each)]


def counted_roll(tx: Transaction, participant: Participant) -> RollEntry | None:
    """Pick the try that counts: the latest, unless a correction made an earlier one succeed."""
    tries = rolls_of(tx, participant)
    return next((entry for entry in tries if entry.roll.succeeded), tries[-1] if tries else None)


def verdict_of(
    tx: Transaction, first: Participant, second: Participant, defender: Side | None = None
) -> Verdict | None:
    ours = counted_roll(tx, first)
    theirs = counted_roll(tx, second)
    return oppose(ours.roll, theirs.roll if theirs else None, defender) if ours else None


def opposed_verdict(tx: Transaction, test: Opposed) -> Verdict | None:
    first, second = test.participants
    return verdict_of(tx, first, second, test.defender)


def attacker_and_defender(test: Opposed) -> tuple[Participant, Participant]:
    first, second = test.participants
    return (second, first) if test.defender is Side.FIRST else (first, second)


def is_hit(tx: Transaction, test: Opposed) -> bool:
    """Say whether an attacker has won.

    A peaceful skill, such as Stealth, hits only one who dodges.
    """
    verdict = opposed_verdict(tx, test)
    if verdict is None or test.defender is None or test.cancelled:
        return False
    attack, defence = (plain_skill(each.rolled_skill) for each in attacker_and_defender(test))
    is_peaceful = attack in KNOWN_SKILLS and attack not in (*MELEE, *RANGED) and defence != DODGE
    return verdict.winner is test.defender.other and not is_peaceful


def margin_of(tx: Transaction, attack: Attack, strike: Strike) -> int:
    """Give how much a strike hit by, or 0 for a miss."""
    attacker, target = attack.participants[strike.attacker], attack.participants[strike.target]
    if strike.helpless:
        target = target.model_copy(update={"roll_ids": []})
    verdict = verdict_of(tx, attacker, target, defender=Side.SECOND)
    return verdict.margin if verdict and verdict.winner is Side.FIRST else 0


def rival_of(tx: Transaction, entry: RollEntry) -> RollEntry | None:
    """Find the roll with which this one was answered."""
    test = tx.parent_of(entry) if entry.answer else None
    return counted_roll(tx, test.participants[Side.SECOND]) if test else None


def has_failed(roll: Roll, verdict: Verdict | None) -> bool:
    """Say whether a roll in a call has failed.

    Against an NPC there is a `verdict`, and a tie is no failure.
    """
    if verdict:
        return roll.botched or verdict.winner is Side.SECOND
    return not roll.succeeded
