"""Starting an opposed test, and the damage that may follow it."""

from bot.play.boards import OpposedBoard, opposed_board
from bot.play.damage import deal
from bot.play.seats import Npc, Person, close_rolls, npc_seat, save_contest, skill_to_ask
from bot.play.table import Table
from bot.rules import Hit, Refusal, Side
from bot.store.contests import Opposed, Seat


def start(
    table: Table,
    player: Person,
    rival: Person | Npc,
    *,
    skills: tuple[str, str],
    modifiers: tuple[int, int],
    defender: Side | None,
    label: str,
    hidden: bool,
) -> OpposedBoard:
    caller = table.member.id

    def seat(person: Person, side: Side) -> Seat:
        skill = skill_to_ask(table, skills[side])
        return Seat(user_id=person.id, name=person.name, modifier=modifiers[side], skill=skill)

    seats = [seat(player, Side.FIRST)]
    if isinstance(rival, Npc):
        seats.append(npc_seat(table, rival, modifiers[1]))
    elif rival.id == player.id:
        raise Refusal("same-side")
    elif hidden:
        raise Refusal("nothing-to-hide")
    else:
        seats.append(seat(rival, Side.SECOND))
    is_challenge = isinstance(rival, Person) and caller in (player.id, rival.id)
    test = Opposed(
        **table.place,
        gm_id=None if is_challenge else caller,
        challenger_id=caller if is_challenge else None,
        label=label,
        hidden=hidden,
        seats=seats,
        defender=defender,
    )
    save_contest(table, test)
    return opposed_board(table, test)


def offer_damage(table: Table, test_id: int) -> OpposedBoard:
    """The test as it stands, for a member who may roll its damage."""
    test = _load(table, test_id)
    attacker = test.seats[Side.SECOND if test.defender is Side.FIRST else Side.FIRST]
    if attacker.user_id != table.member.id and not table.acts_for(test.gm_id):
        raise Refusal("attacker-only")
    return opposed_board(table, test)


def roll_damage(table: Table, test_id: int, seen: int, hit: Hit, armor: int) -> OpposedBoard:
    """From numbers, so it wounds no sheet."""
    shown = offer_damage(table, test_id)
    if shown.damage or not shown.is_hit:
        return shown
    if shown.revision > seen:
        raise Refusal("margin-changed")
    test = _load(table, test_id)
    test.damage_id = deal(table, hit, armor, label=test.label).id
    close_rolls(table, test)
    save_contest(table, test)
    return opposed_board(table, test)


def _load(table: Table, test_id: int) -> Opposed:
    test = table.expect(Opposed, table.db.contests.get(test_id))
    if test.attack:
        raise Refusal("gone")
    return test
