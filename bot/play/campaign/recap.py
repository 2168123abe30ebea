"""What a session came to, drawn from the log and the ledger as they now stand."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.play import verdicts
from bot.play.campaign import party
from bot.play.counting import as_of
from bot.play.show import show_contest
from bot.play.transaction import Transaction
from bot.rules import Side
from bot.rules.counters import DRAMA, INSANITY, Operation
from bot.rules.recap import Battle, CharacterStatus, Highlight, Recap
from bot.rules.roll import Outcome
from bot.store.characters import Character
from bot.store.contests import Call, Opposed
from bot.store.ledger import Line
from bot.store.log import AnyEntry, DamageEntry, NewsEntry, RollEntry

LONGEST_SESSION = 1000
"""The most entries of the log that a recap reads."""
NEWEST = 2**62
MOST_DRAWN_AGAIN = 10
"""At most this many recaps are drawn again after a correction."""
CRITICAL = (Outcome.CRITICAL_SUCCESS, Outcome.CRITICAL_FAILURE)


@dataclass(frozen=True)
class Session:
    """The part of the log that one wrap-up tells of."""

    entries: list[AnyEntry]
    """The entries that are no secret, oldest first."""
    follows_wrapup: bool
    is_whole: bool


def session_before(tx: Transaction, places: Collection[int], entry_id: int | None) -> Session:
    """Read what happened in those places from their last wrap-up until an entry, or until now."""
    read: list[AnyEntry] = []
    follows_wrapup = False
    for entry in tx.db.log.newest_in(places, entry_id or NEWEST, LONGEST_SESSION):
        follows_wrapup = _is_wrapup(entry)
        if follows_wrapup:
            break
        read.append(entry)
    public = [each for each in reversed(read) if not each.secret]
    return Session(public, follows_wrapup, is_whole=len(read) < LONGEST_SESSION)


def _is_wrapup(entry: AnyEntry) -> bool:
    return isinstance(entry, NewsEntry) and entry.recap is not None and not entry.undone


def of_session(
    tx: Transaction,
    given: tuple[int, int, bool],
    session: Session,
    readable: Collection[int],
    everyone: Sequence[Character],
    lines: Sequence[Line],
) -> Recap:
    """Make the recap of a wrap-up that has `given` healing, experience and a refill, by `lines`."""
    told = [each for each in session.entries if each.channel_id in readable]
    return Recap(
        *given,
        fights=tuple(_fights(told)),
        insanity=_insanity(told),
        advancement=tuple(_advancement(told)),
        highlights=tuple(_highlights(tx, told)),
        party=tuple(map(party.status_of, everyone)),
        shared=party.shared_counters(tx),
        is_whole=session.is_whole,
        refills=_refills(tx, lines),
        places=tuple({each.channel_id for each in told} | {tx.channel_id}),
        leaves_out=len(told) < len(session.entries),
    )


def draw_again(tx: Transaction) -> None:
    """Bring up to date the newest recaps that follow something which has been corrected."""
    if wrapup := _next_wrapup(tx):
        tx.retold[wrapup.id] = wrapup
    entries = [e for _, e in sorted(tx.retold.items()) if isinstance(e, NewsEntry) and e.recap]
    for entry in entries[-MOST_DRAWN_AGAIN:]:
        old = entry.recap
        assert old
        lines = tx.db.ledger.of_entry(entry.id)
        entry.recap = replace(old, party=_party_then(tx, entry, old), refills=_refills(tx, lines))
        if old.places and entry is wrapup:  # an older recap does not say what it covered
            session = session_before(tx, old.places, entry.id).entries
            entry.recap = replace(
                entry.recap,
                fights=tuple(_fights(session)),
                insanity=_insanity(session),
                highlights=tuple(_highlights(tx, session)),
            )
        tx.db.log.save(entry)
        if entry.recap == old:
            del tx.retold[entry.id]


def _next_wrapup(tx: Transaction) -> AnyEntry | None:
    """Find the wrap-up of the session in which the action changed an earlier roll or damage."""
    changed = [
        each.record.id
        for each in tx.saved.values()
        if each.earlier and isinstance(each.record, RollEntry | DamageEntry)
    ]
    if not changed:
        return None
    return tx.db.log.wrapup_after(
        [tx.channel_id, *tx.db.campaigns.places(tx.campaign.id)], min(changed)
    )


def _party_then(tx: Transaction, entry: NewsEntry, recap: Recap) -> tuple[CharacterStatus, ...]:
    """Give the party as the wrap-up left it, with those counted again who have just changed."""
    in_party = {each.character_id for each in entry.effects}
    saved = (each.record for each in tx.saved.values())
    changed = {c.name: c for c in saved if isinstance(c, Character) and c.id in in_party}

    def again(old: CharacterStatus) -> CharacterStatus:
        then = as_of(tx, changed[old.name], entry.position + 1, counters=True)
        return replace(party.status_of(then.as_in(old.bodies[0].name)), conditions=old.conditions)

    return tuple(again(each) if each.name in changed else each for each in recap.party)


def _news(session: Sequence[AnyEntry], what: str) -> list[NewsEntry]:
    return [e for e in session if isinstance(e, NewsEntry) and e.what == what and not e.undone]


def _fights(session: Sequence[AnyEntry]) -> Iterator[Battle]:
    for end in _news(session, "fight-ended"):
        changes = []
        for entry in (each for each in session if each.fight_id == end.fight_id):
            if entry.live_effects and isinstance(entry, RollEntry | DamageEntry):
                changes += [entry.wound, getattr(entry, "pilots_wound", None)]
        fallen = (each.name for each in changes if each and each.after.fallen)
        yield Battle(end.subject, end.amount, tuple(dict.fromkeys(fallen)))


def _insanity(session: Sequence[AnyEntry]) -> dict[str, int]:
    changes = [c for e in _news(session, "tracked") if e.subject == INSANITY for c in e.counters]
    rolls = (each for each in session if isinstance(each, RollEntry) and each.live_effects)
    gained: Counter[str] = Counter()
    for change in [*changes, *(each.insanity for each in rolls if each.insanity)]:
        gained[change.name] += change.after - change.before
    return dict(+gained)


def _advancement(session: Sequence[AnyEntry]) -> Iterator[tuple[str, str]]:
    for entry in _news(session, "advanced"):
        if bought := entry.details if entry.bought is None else entry.bought:
            yield entry.subject, bought


def _refills(tx: Transaction, lines: Sequence[Line]) -> tuple[tuple[str, str], ...]:
    refilled: dict[int, list[str]] = {}
    for line in lines:
        is_refill = line.operation is Operation.FILL and line.account.counter != DRAMA
        if is_refill and line.after != line.before:
            refilled.setdefault(line.account.character_id, []).append(line.account.counter)
    return tuple((tx.db.characters[n].name, ", ".join(each)) for n, each in refilled.items())


def _highlights(tx: Transaction, session: Sequence[AnyEntry]) -> Iterator[Highlight]:
    for entry in session:
        if isinstance(entry, RollEntry) and not (entry.undone or entry.refunded):
            outcome = _outcome(tx, entry)
            if outcome in CRITICAL:
                what = entry.label or entry.skill or _skill_asked(tx, entry)
                yield Highlight(entry.name, what, outcome, tx.link_to(entry))


def _skill_asked(tx: Transaction, entry: RollEntry) -> str:
    test = tx.parent_of(entry)
    sides = test.participants if test else []
    return next((each.skill for each in sides if entry.id in each.roll_ids), "")


def _outcome(tx: Transaction, entry: RollEntry) -> Outcome | None:
    """Give a roll's outcome, as its card gives it to the table."""
    if entry.roll.outcome or not entry.contest_id:
        return entry.roll.outcome
    verdict = None
    side = Side.FIRST
    contest = tx.db.contests.get(entry.contest_id)
    if isinstance(contest, Opposed):
        verdict = verdicts.opposed_verdict(tx, contest)
        side = Side.FIRST if entry.id in contest.participants[0].roll_ids else Side.SECOND
    elif isinstance(contest, Call):
        sides = show_contest(tx, contest, secrets=False).participants
        verdict = next((p.verdict for p in sides if p.entry and p.entry.id == entry.id), None)
    return Outcome.of(verdict.margin) if verdict and verdict.winner is side else None
