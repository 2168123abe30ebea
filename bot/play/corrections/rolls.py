"""Correcting or voiding a roll that has a card of its own."""

from dataclasses import dataclass

from bot.play import ledger, lookup, permissions, remembered
from bot.play.contests.answers import tries_of
from bot.play.corrections.standing import announce
from bot.play.rolls.amending import amend, judge
from bot.play.rolls.attempts import SheetTest, as_typed, revised
from bot.play.rolls.rolling import RollRequest, lone_roll
from bot.play.transaction import Transaction, require_current
from bot.rules import Refusal, Sheet, Test
from bot.store.log import Effect, FirstRoll, RollEntry


@dataclass(frozen=True)
class StandingRoll:
    """A roll, as its Fix box shows and reads it."""

    revision: int
    test: Test | SheetTest
    difficulty: int | None
    label: str
    sheet: Sheet | None


def as_it_stands(tx: Transaction, roll_id: int) -> StandingRoll:
    """Give a roll as its Fix box shows it, to one who may fix it."""
    entry = _fixable(tx, roll_id)
    character = tx.db.characters.get(entry.character_id)
    if character:
        character = character.as_in(entry.form)
    elif not entry.npc:
        character = lookup.player_character(tx, entry.user_id)
    difficulty = None if entry.answer else entry.roll.difficulty
    sheet = character.present if character else None
    return StandingRoll(entry.revision, as_typed(entry), difficulty, entry.label, sheet)


def may_fix(tx: Transaction, roll_id: int) -> bool:
    entry = tx.db.log.roll(roll_id)
    return entry is not None and not entry.contest_id and permissions.may_fix_roll(tx, entry)


def fix(tx: Transaction, roll_id: int, shown_revision: int, wanted: RollRequest) -> None:
    """Make a roll and its second chances what was meant. The dice stand."""
    entry = _fixable(tx, roll_id)
    require_current(entry.revision, shown_revision)
    if (wanted.secret and not entry.secret) or wanted.faces or wanted.times > 1:
        raise Refusal("dice-stand")
    if entry.answer and wanted.difficulty not in (None, entry.roll.difficulty):
        raise Refusal("answered", name=entry.answer.name)
    tx.name_step("fix", entry.name)
    tries = tries_of(tx, entry)
    firsts = [FirstRoll(skill=each.skill, roll=each.roll) for each in tries]
    for each in tries:
        _fix_try(tx, each, wanted)
    if not entry.answer and wanted.difficulty != entry.roll.difficulty:
        judge(tx, tries, wanted.difficulty)
    for each, first in zip(tries, firsts, strict=True):
        if (each.skill, each.roll) != (first.skill, first.roll):
            each.first, each.corrected_by = each.first or first, tx.member.name
            tx.save(each)
    announce(tx, entry.secret)


def _fix_try(tx: Transaction, entry: RollEntry, wanted: RollRequest) -> None:
    had_kept, entry.kept_costs = bool(entry.kept_costs), _kept_costs(tx, entry)
    if isinstance(wanted.test, Test) and not entry.character_id:
        attempt = revised(tx, entry, wanted.test)
        attempt.skill = wanted.skill if wanted.label != entry.label else entry.skill
        amend(tx, entry, attempt)
        if entry.skill and not entry.npc:
            remembered.keep_numbers(tx, entry.skill, wanted.test, entry.user_id)
    else:
        amend(tx, entry, wanted.test)
    if wanted.label != entry.label or (had_kept and not entry.kept_costs):
        entry.corrected_by = entry.corrected_by if wanted.label == entry.label else tx.member.name
        entry.label = wanted.label
        ledger.record(tx, entry)


def void(tx: Transaction, roll_id: int) -> None:
    """Void a roll and its second chances. Its card keeps its dice."""
    entry = _fixable(tx, roll_id)
    tx.name_step("void", entry.name)
    for each in tries_of(tx, entry):
        each.kept_costs = _kept_costs(tx, each)
        ledger.void(tx, each)
    announce(tx, entry.secret)


def give_costs_back(tx: Transaction, roll_id: int) -> None:
    """Give back what a roll still costs after its player voided it, as a GM."""
    entry = tx.db.log.roll(roll_id)
    if entry is None or entry.channel_id != tx.channel_id:
        raise Refusal("gone")
    permissions.require_leads_party(tx)
    permissions.require_gm(tx, None, entry)
    tx.name_step("void", entry.name)
    entry.kept_costs = []
    ledger.record(tx, entry)
    announce(tx, entry.secret)


def _kept_costs(tx: Transaction, entry: RollEntry) -> list[Effect]:
    """List the costs that a correction leaves paid.

    Where the campaign has a GM, only a GM's correction gives them back.
    """
    is_gms = permissions.leads_party(tx) or entry.npc or not tx.has_gm
    return [] if is_gms else list(entry.live_effects)


def _fixable(tx: Transaction, roll_id: int) -> RollEntry:
    entry = lone_roll(tx, roll_id)
    if not permissions.may_fix_roll(tx, entry):
        raise Refusal("not-your-roll")
    permissions.require_may_amend(tx, entry)
    return entry
