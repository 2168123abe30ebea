"""Mending a mistake. The dice stand, and whatever was voided gives back what it cost."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.play import contests, permissions, state, verdicts
from bot.play.attempts import Roller, SheetTest, build_attempt
from bot.play.rolls import character_of, count_faces
from bot.play.transaction import Transaction, require_current
from bot.rules import Refusal, Sheet, Test
from bot.store.contests import Contest, Opposed
from bot.store.log import Circumstances, DamageEntry, Entry, NewsEntry, RollEntry


def correct_roll(tx: Transaction, entry: RollEntry, test: Test) -> None:
    """More dice are rolled onto it, and fewer drop the last rolled."""
    before, character = entry.roll, tx.db.characters.get(entry.character_id)
    if test == before.test:
        return
    if character and test.pushes != before.test.pushes:
        permissions.require_change_state(tx, character)
    entry.roll, entry.corrected_by = before.corrected(test, tx.dice), tx.member.name
    if character and (more := entry.roll.push_damage - before.push_damage):
        change = state.push(tx, entry, character, more)
        entry.wound = (
            replace(change, before=(entry.wound or change).before) if test.pushes else None
        )
    tx.save(entry)
    count_faces(tx, entry, (Counter(entry.roll.all_faces) - Counter(before.all_faces)).elements())


def corrected_test(
    tx: Transaction, roll: Circumstances, old: Test, wanted: Test | SheetTest
) -> Test:
    """The typed part is new. Wounds, range and conditions stay as they were at the time."""
    if isinstance(wanted, SheetTest):
        character = character_of(tx, roll)
        roller = Roller(roll.user_id, roll.name, character and character.as_in(roll.form), roll.npc)
        wanted = replace(wanted, skill=wanted.skill or roll.skill.partition(" + ")[0])
        actions = max(old.actions, wanted.adjustments.actions)
        attempt = build_attempt(tx, roller, wanted)
        roll.skill, roll.specialization = attempt.skill, attempt.specialization
        wanted = replace(attempt.test, actions=actions)
    return replace(wanted, modifiers=old.modifiers)


def typed_part(entry: RollEntry) -> Test:
    """What was asked of a roll from a sheet, as opposed to what the sheet gave it."""
    test, special = entry.roll.test, entry.specialization
    extra_dice = test.extra_dice - (special.dice if special else 0)
    return Test(0, 0, test.modifier, extra_dice, test.complementary, test.pushes)


def tests_in(
    tx: Transaction, contest_id: int
) -> tuple[int, dict[int, tuple[str, Test, Sheet | None]]]:
    """For its GM: the revision, and by place the name, test and sheet of each who has entered."""
    contest, tests = _as_gm(tx, contest_id), {}
    for place, participant in enumerate(contest.participants):
        if attempt := participant.attempt:
            entry = verdicts.counted_roll(tx, participant)
            character = tx.db.characters.get(attempt.character_id)
            test = entry.roll.test if entry else attempt.test
            tests[place] = attempt.name, test, character.present if character else None
    return contest.revision, tests


def correct(
    tx: Transaction, contest_id: int, shown: int, wanted: Mapping[int, Test | SheetTest]
) -> None:
    """`wanted` is by the participants' places."""
    contest = _as_gm(tx, contest_id)
    before = verdicts.opposed_verdict(tx, contest) if isinstance(contest, Opposed) else None
    tx.name_step("fix", contest.label or contest.participants[0].name)
    for place, test in wanted.items():
        participant = contest.participants[place]
        if entry := verdicts.counted_roll(tx, participant):
            require_current(entry.revision, shown)
            correct_roll(tx, entry, corrected_test(tx, entry, entry.roll.test, test))
        elif attempt := participant.attempt:
            new = corrected_test(tx, attempt, attempt.test, test)
            if new.pushes > attempt.test.pushes and (character := character_of(tx, attempt)):
                permissions.require_change_state(tx, character)
            attempt.test = new
    if isinstance(contest, Opposed) and verdicts.opposed_verdict(tx, contest) != before:
        if damage := tx.db.log.get(contest.damage_id):
            void_entry(tx, damage)  # it was rolled for another margin
        contest.damage_id = None
    tx.save(contest)


def void_contest(tx: Transaction, contest_id: int) -> None:
    contest = _as_gm(tx, contest_id)
    tx.name_step("void", contest.label or contest.participants[0].name)
    damage = tx.db.log.get(contest.damage_id) if isinstance(contest, Opposed) else None
    for entry in filter(None, [*verdicts.all_rolls(tx, contest), damage]):
        void_entry(tx, entry)
    contest.undone, contest.voided_by = True, tx.member.name
    tx.save(contest)


def void(tx: Transaction, entry_id: int) -> None:
    """Damage, healing or any other change that has a card of its own."""
    entry = tx.expect(Entry, tx.db.log.get(entry_id))
    if not isinstance(entry, DamageEntry | NewsEntry) or entry.contest_id or not entry.effects:
        raise Refusal("gone")
    permissions.require_gm(tx, entry.user_id)
    for effect in entry.effects:
        if character := tx.db.characters.get(effect.character_id):
            permissions.require_change_state(tx, character)
            tx.name_step("void", character.name)
    void_entry(tx, entry)


def void_entry(tx: Transaction, entry: Entry) -> None:
    if not entry.undone:
        state.reverse(tx, entry)
        entry.undone, entry.voided_by = True, tx.member.name
        tx.save(entry)


def _as_gm(tx: Transaction, contest_id: int) -> Contest:
    contest = contests.load_open(tx, contest_id)
    permissions.require_gm(tx, contest.gm_id)
    return contest
