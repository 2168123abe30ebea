"""What opposed tests and calls have in common: seats, and the rolls made in them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play import cast
from bot.play.attempts import SheetTest, attempt_by
from bot.play.condition import require_conscious
from bot.play.rolling import make_roll, save_roll
from bot.play.table import Table
from bot.rules import Refusal, Sheet, Test, limits
from bot.rules.abilities import abilities, ability_key
from bot.rules.names import nearest
from bot.store.contests import Call, Contest, Seat
from bot.store.log import Attempt, RollEntry


@dataclass(frozen=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True)
class Npc:
    name: str
    test: Test | None
    """None for a saved NPC, which rolls `skill` from its sheet."""
    skill: str = ""


def load_contest(table: Table, contest_id: int) -> Contest:
    contest = table.db.contests.get(contest_id)
    if contest is None:
        raise Refusal("gone")
    return table.expect(type(contest), contest)


def save_contest(table: Table, contest: Contest) -> None:
    contest.revision = table.revision
    table.db.contests.save(contest)


def npc_seat(table: Table, npc: Npc, modifier: int = 0) -> Seat:
    gm_id = table.member.id
    if npc.test:
        test = replace(npc.test, modifier=modifier)
        skill = skill_to_ask(table, npc.skill)
        attempt = Attempt(user_id=gm_id, name=npc.name, test=test, npc=True, skill=skill)
    else:
        if not (npc.skill and cast.npcs(table)):
            raise Refusal("npc-needs-numbers")
        character = cast.find(table, cast.npcs, npc.name)
        require_conscious(character)
        attempt = attempt_by(table, character, gm_id, SheetTest(npc.skill, Test(modifier=modifier)))
    return Seat(user_id=gm_id, name=attempt.name, npc=True, attempt=attempt)


def askable_skills(table: Table) -> list[str]:
    """Those on the sheets that the member may see, and the known skills and Feats."""
    own = [skill.name for each in cast.visible(table) for skill in each.sheet.skills]
    return list(dict.fromkeys([*own, *(ability.name for ability in abilities(Sheet("")))]))


def skill_to_ask(table: Table, typed: str) -> str:
    """A table with paper sheets may ask for any skill, so only a likely typo is refused."""
    if not typed:
        return ""
    names = askable_skills(table)
    for name in names:
        if ability_key(typed) in (ability_key(name), ability_key(name.removesuffix(" Feat"))):
            return name
    if "(" not in typed and (meant := nearest(typed, names, likeness=0.65)):
        raise Refusal("unknown-skill", word=typed, nearest=meant)
    return typed


def seat_of(contest: Contest, person: Person) -> Seat:
    """The person's seat. In a call that is open to all, a newcomer is given one."""
    players = [seat for seat in contest.seats if not seat.npc]
    if seat := next((seat for seat in players if seat.user_id == person.id), None):
        return seat
    if not (isinstance(contest, Call) and contest.open_to_all):
        raise Refusal("not-in-test", name=person.name)
    if len(players) >= limits.PLAYERS_IN_CALL:
        raise Refusal("too-many-players", limit=limits.PLAYERS_IN_CALL)
    contest.seats.append(Seat(user_id=person.id, name=person.name, skill=contest.skill))
    return contest.seats[-1]


def me(table: Table) -> Person:
    return Person(table.member.id, table.member.name)


def open_contest(table: Table, contest: Contest, rolling: Sequence[Seat]) -> None:
    """Save a new contest, some of whose seats roll at once."""
    save_contest(table, contest)  # gives it the id that its rolls refer to
    roll_seats(table, contest, rolling)
    save_contest(table, contest)


def roll_seats(table: Table, contest: Contest, seats: Sequence[Seat]) -> None:
    # A hidden difficulty stays out of the roll, so that nothing that shows the roll can leak it.
    known = contest.difficulty if isinstance(contest, Call) and not contest.hidden else None
    for seat in seats:
        assert seat.attempt
        secret = contest.hidden and seat.npc
        entry = make_roll(
            table, seat.attempt, known, label=contest.label, secret=secret, contest_id=contest.id
        )
        seat.roll_ids.append(entry.id)


def rolls_of(table: Table, seat: Seat) -> list[RollEntry]:
    return list(filter(None, map(table.db.log.roll, seat.roll_ids)))


def standing_roll(tries: list[RollEntry]) -> RollEntry | None:
    """The latest try, unless a corrected difficulty has made an earlier one succeed."""
    return next((entry for entry in tries if entry.roll.succeeded), tries[-1] if tries else None)


def close_rolls(table: Table, contest: Contest) -> None:
    for seat in contest.seats:
        for entry in rolls_of(table, seat):
            entry.closed = True
            save_roll(table, entry)
