"""Ending a session: one entry changes the party, and holds the recap."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.play import conditions, ledger, lookup, permissions, verdicts
from bot.play.campaign import party
from bot.play.characters import counters, wounds
from bot.play.news import news
from bot.play.show import show_contest
from bot.play.transaction import Transaction
from bot.rules import Refusal, Side, sheet
from bot.rules.attack import Until
from bot.rules.counters import DRAMA, INSANITY, XP, starting_value
from bot.rules.names import fold
from bot.rules.recap import Battle, Highlight, Recap
from bot.rules.roll import Outcome
from bot.store.characters import NOBODY, Character
from bot.store.contests import Call, Opposed
from bot.store.log import AnyEntry, DamageEntry, Effect, LogFilter, NewsEntry, RollEntry

LONGEST_SESSION, READ_AT_ONCE = 1000, 100
"""In entries of the log."""
CRITICAL = (Outcome.CRITICAL_SUCCESS, Outcome.CRITICAL_FAILURE)


@dataclass(frozen=True)
class Wrapup:
    heal: int = 0
    xp: int = 0
    refill: bool = False


def wrap_up(tx: Transaction, wanted: Wrapup) -> None:
    permissions.require_leads_party(tx)
    for fight in tx.fights:
        has_party = fight.campaign_id == tx.campaign.id and any(map(fight.state.get, tx.party_ids))
        if has_party or fight is tx.fight_here:
            raise Refusal("wrapup-in-fight", channel=str(fight.channel_id))
    tx.undoable = False  # or another campaign's fight could undo a part of it
    everyone = sorted(lookup.party(tx), key=lambda each: fold(each.name))
    session = list(_session(tx))[::-1]
    entry = news(tx, "wrapped-up")
    for character in (each for each in everyone if not each.person.level.dead):
        entry.effects += _effects(tx, character, wanted)
    ledger.settle(tx, entry)
    for character in everyone:
        conditions.end(tx, character, lambda each: each.until is Until.SESSION, entry)
    entry.recap = Recap(
        healed=wanted.heal,
        xp=wanted.xp,
        refilled=wanted.refill,
        fights=tuple(_fights(session)),
        insanity=_insanity(session),
        advancement=tuple((each.subject, each.details) for each in _news(session, "advanced")),
        highlights=tuple(_highlights(tx, session)),
        party=tuple(map(party.glance, everyone)),
        shared=party.shared_counters(tx),
        is_whole=len(session) < LONGEST_SESSION,
    )
    tx.post(entry)


def _effects(tx: Transaction, character: Character, wanted: Wrapup) -> list[Effect]:
    effects = wounds.healing_of_all_forms(character, wanted.heal) if wanted.heal else []
    xp = counters.called(character, XP)
    # One that has never been touched is full, and only a roll fixed into a power could change that.
    costs = (each.cost.counter for each in character.sheet.powers if each.cost)
    in_use = {*character.state.counters, *costs}
    for name, counter in character.counters.items():
        is_supply = counter.maximum is not None and name != INSANITY and counter is not xp
        if name == DRAMA or (wanted.refill and is_supply and name in in_use):
            effects.append(ledger.setting(character, name, starting_value(counter)))
    if wanted.xp:
        xp = xp or counters.add_counter(tx, character, sheet.Counter(XP), 0)
        effects.append(Effect(character_id=character.id, counter=xp.name, amount=wanted.xp))
    return effects


def _session(tx: Transaction) -> Iterator[AnyEntry]:
    """What a bystander could see here since the last wrap-up, newest first."""
    public = LogFilter(tx.server_id, tx.channel_id, NOBODY, False, False, None, None)
    for skip in range(0, LONGEST_SESSION, READ_AT_ONCE):
        entries = tx.db.log.recent(public, skip, READ_AT_ONCE)
        for entry in entries:
            if isinstance(entry, NewsEntry) and entry.recap and not entry.undone:
                return
            yield entry
        if not entries:
            return


def _news(session: Sequence[AnyEntry], what: str) -> list[NewsEntry]:
    return [e for e in session if isinstance(e, NewsEntry) and e.what == what and not e.undone]


def _fights(session: Sequence[AnyEntry]) -> Iterator[Battle]:
    for end in _news(session, "fight-ended"):
        fallen = []
        for entry in session:
            if (
                entry.fight_id == end.fight_id
                and entry.live_effects
                and isinstance(entry, RollEntry | DamageEntry)
            ):
                changes = [
                    entry.wound,
                    entry.pilots_wound if isinstance(entry, DamageEntry) else None,
                ]
                fallen += [each.name for each in changes if each and each.after.fallen]
        yield Battle(end.subject, end.amount, tuple(dict.fromkeys(fallen)))


def _insanity(session: Sequence[AnyEntry]) -> dict[str, int]:
    changes = [c for e in _news(session, "tracked") if e.subject == INSANITY for c in e.counters]
    rolls = (each for each in session if isinstance(each, RollEntry) and each.live_effects)
    gained: Counter[str] = Counter()
    for change in [*changes, *(each.insanity for each in rolls if each.insanity)]:
        gained[change.name] += change.after - change.before
    return dict(+gained)


def _highlights(tx: Transaction, session: Sequence[AnyEntry]) -> Iterator[Highlight]:
    for entry in session:
        if isinstance(entry, RollEntry) and not (entry.undone or entry.refunded):
            outcome = _outcome(tx, entry)
            if outcome in CRITICAL:
                yield Highlight(entry.name, entry.label or entry.skill, outcome, tx.link_to(entry))


def _outcome(tx: Transaction, entry: RollEntry) -> Outcome | None:
    """As its card gives it to the table."""
    if entry.roll.outcome or not entry.contest_id:
        return entry.roll.outcome
    verdict, side, contest = None, Side.FIRST, tx.db.contests.get(entry.contest_id)
    if isinstance(contest, Opposed):
        verdict = verdicts.opposed_verdict(tx, contest)
        side = Side.FIRST if entry.id in contest.participants[0].roll_ids else Side.SECOND
    elif isinstance(contest, Call):
        sides = show_contest(tx, contest, secrets=False).participants
        verdict = next((p.verdict for p in sides if p.entry and p.entry.id == entry.id), None)
    return Outcome.of(verdict.margin) if verdict and verdict.winner is side else None
