"""Correcting and voiding opposed tests and calls."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.play import ledger, lookup, permissions, verdicts
from bot.play.contests import calls, entering, hits, stakes
from bot.play.contests.sides import Entrant, is_same_side, npc_attempt, same_side_test, skill_of
from bot.play.corrections.standing import announce
from bot.play.results import ShownCall, ShownContest
from bot.play.rolls.amending import amend_side, standing
from bot.play.rolls.attempts import SheetTest, as_typed
from bot.play.show import show_contest
from bot.play.transaction import Transaction, require_current
from bot.rules import Refusal, Sheet, Side, Test
from bot.store.contests import Call, Opposed, Participant


@dataclass(frozen=True)
class StandingSide:
    """One who has entered a test, as a Fix box shows and reads them."""

    name: str
    test: Test | SheetTest
    sheet: Sheet | None


@dataclass(frozen=True)
class Standing:
    """A test, as its Fix dialog shows it."""

    revision: int
    sides: dict[int, StandingSide]
    """The sides that have entered, by place."""
    damage: hits.Figures | None
    answered_roll: int | None
    """The roll that it grew from, whose answer could also be a difficulty."""


def as_it_stands(tx: Transaction, contest_id: int) -> Standing:
    """Give a test as its Fix dialog shows it, as its GM."""
    contest = _as_gm(tx, contest_id)
    sides = {}
    for place, participant in enumerate(contest.participants):
        if attempt := standing(tx, participant):
            character = tx.db.characters.get(attempt.character_id)
            if character:
                character = character.as_in(attempt.form)
            elif not attempt.npc:
                character = lookup.player_character(tx, participant.user_id)
            sides[place] = StandingSide(
                attempt.name, as_typed(attempt), character.present if character else None
            )
    if not isinstance(contest, Opposed):
        return Standing(contest.revision, sides, None, None)
    return Standing(contest.revision, sides, hits.figures_of(tx, contest), contest.answered_roll_id)


def correct(
    tx: Transaction,
    contest_id: int,
    shown_revision: int,
    wanted: Mapping[int, tuple[Entrant, bool]],
    damage: hits.Figures,
) -> ShownContest | None:
    """Correct a test. Returns its GM's view, if its card hides what has changed.

    `wanted` is by the participants' places, and says whether the side is to be hidden.
    """
    contest = _as_gm(tx, contest_id)
    tx.name_step("fix", contest.title)
    for place in wanted:
        rolls = verdicts.rolls_of(tx, contest.participants[place])
        require_current(max((each.revision for each in rolls), default=0), shown_revision)
    for place, (entrant, hidden) in wanted.items():
        _correct_side(tx, contest, contest.participants[place], entrant, hidden)
        if entrant.defends and isinstance(contest, Call):
            raise Refusal("call-takes-skill")
        if entrant.defends and isinstance(contest, Opposed):
            contest.defender, contest.skills_decide = Side(place), False
    if isinstance(contest, Opposed):
        entering.choose_defender(contest)
        if wanted or damage != hits.Figures():
            hits.correct_damage(tx, contest, damage)
    if contest != tx.earlier(contest):
        tx.save(contest)
    stakes.charge(tx)
    announce(tx, contest.secret)
    is_hidden = isinstance(contest, Call) and contest.hidden and contest.key in tx.saved
    return show_contest(tx, contest, secrets=True) if is_hidden else None


def _correct_side(
    tx: Transaction, contest: Opposed | Call, side: Participant, entrant: Entrant, hidden: bool
) -> None:
    old = standing(tx, side)
    assert old
    permissions.require_may_amend(tx, old)
    if is_same_side(old, side.user_id, entrant) and (old.secret or not hidden):
        amend_side(tx, side, same_side_test(tx, old, entrant))
        return
    if side.npc == bool(entrant.member) and isinstance(contest, Call):
        raise Refusal("same-kind-of-side")
    if entrant.member:
        if any(
            each.user_id == entrant.member.id and entrant.character_id in (None, each.character_id)
            for each in contest.participants
            if each is not side and not each.npc
        ):
            raise Refusal("same-side")
        side.user_id, side.named_id, side.npc = entrant.member.id, entrant.character_id, False
        side.skill, side.adjustments = skill_of(entrant) or old.parts.ability or side.skill, Test()
        attempt = entering.attempt_for(tx, contest, side, entrant.member, entrant)
    else:
        attempt = npc_attempt(
            tx,
            replace(entrant, name=entrant.name or old.name, skill=entrant.skill or old.skill),
            others_skill=old.ability_skill,
            hidden=hidden or old.secret,
            shows_total=old.shows_total or not old.secret,
        )
        side.user_id, side.named_id, side.npc = attempt.user_id, None, True
    side.name = attempt.name
    amend_side(tx, side, attempt)


def void_contest(tx: Transaction, contest_id: int) -> None:
    contest = _as_gm(tx, contest_id)
    tx.name_step("void", contest.title)
    damage = tx.db.log.get(contest.damage_id) if isinstance(contest, Opposed) else None
    for entry in filter(None, [*verdicts.all_rolls(tx, contest), damage]):
        ledger.void(tx, entry)
    contest.undone, contest.voided_by = True, tx.member.name
    tx.save(contest)
    announce(tx, contest.secret)


def correct_difficulty(tx: Transaction, call_id: int, difficulty: int) -> ShownCall | None:
    """Correct a call's difficulty. Returns the call as its GM sees it, if that is news."""
    shown = calls.correct(tx, call_id, difficulty)
    stakes.charge(tx)
    announce(tx, bool(shown and shown.secret))
    return shown


def _as_gm(tx: Transaction, contest_id: int) -> Opposed | Call:
    contest = entering.load_open(tx, contest_id)
    permissions.require_runs(tx, contest)
    return contest
