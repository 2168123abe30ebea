"""What every test goes through, whether it stands alone or is part of a contest."""

from collections.abc import Sequence
from dataclasses import replace

from bot.play import cast, condition
from bot.play.history import count_faces
from bot.play.table import Table
from bot.rules import Refusal, roll_test
from bot.store.characters import Character
from bot.store.log import Attempt, RollEntry


def make_roll(
    table: Table,
    attempt: Attempt,
    difficulty: int | None = None,
    *,
    label: str = "",
    secret: bool = False,
    faces: Sequence[int] | None = None,
    contest_id: int | None = None,
    is_retry: bool = False,
) -> RollEntry:
    """A character rolls with the wounds that it has now, and then pays for any pushing."""
    test, character = attempt.test, character_of(table, attempt)
    if character:
        condition.require_conscious(character)
        test = replace(test, wounds=character.wounds.penalty)
    entry = RollEntry(
        **table.place,
        **attempt.model_dump(exclude={"test"}),
        roll=roll_test(test, table.dice, difficulty, table.settings.botch, faces),
        label=label,
        secret=secret,
        contest_id=contest_id,
        is_retry=is_retry,
        revision=table.revision,
    )
    if character and test.pushes:
        entry.wound = condition.wound(
            table, character, entry.roll.push_damage, bool(attempt.action_id)
        )
    table.db.log.save(entry)
    count_faces(table, entry, entry.roll.push_faces + (() if faces else entry.roll.faces))
    return entry


def character_of(table: Table, roll: Attempt | RollEntry) -> Character | None:
    """None for a roll from numbers, and for a character that has been deleted."""
    return table.db.characters.get(roll.character_id) if roll.character_id else None


def load_roll(table: Table, roll_id: int) -> RollEntry:
    entry = table.expect(RollEntry, table.db.log.get(roll_id))
    if entry.action_id and all(c.scene.action_id != entry.action_id for c in table.combats):
        entry.closed, entry.action_id = True, None
    return entry


def save_roll(table: Table, entry: RollEntry) -> None:
    entry.revision = table.revision
    table.db.log.save(entry)


def is_roller(table: Table, entry: RollEntry) -> bool:
    character = character_of(table, entry)
    if character and cast.obeys(table, character) and (entry.contest_id or not entry.secret):
        return True
    if entry.npc:
        return table.acts_for(entry.user_id)
    stands_in = entry.stand_in is not None and table.acts_for(entry.stand_in)
    return stands_in or table.member.id == entry.user_id


def require_roller(table: Table, entry: RollEntry) -> None:
    if not is_roller(table, entry):
        raise Refusal("not-your-roll")


def try_again(table: Table, entry: RollEntry, seen: int) -> RollEntry | None:
    """Roll the second chance, unless the click was stale."""
    require_roller(table, entry)
    difficulty = entry.roll.second_chance
    if entry.revision > seen or entry.retried or difficulty is None:
        return None
    entry.closed = entry.retried = True
    save_roll(table, entry)
    roller = entry.model_dump(include=set(Attempt.model_fields))
    return make_roll(
        table,
        Attempt(**roller, test=replace(entry.roll.test, pushes=0)),
        difficulty,
        label=entry.label,
        secret=entry.secret,
        contest_id=entry.contest_id,
        is_retry=True,
    )
