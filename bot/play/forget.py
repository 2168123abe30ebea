"""Deleting what a member has in one server."""

from dataclasses import dataclass
from zlib import crc32

from bot.play import cast
from bot.play.fight.roster import discard
from bot.play.fight.steps import touch
from bot.play.seats import save_contest
from bot.play.table import Table
from bot.store.contests import Call


@dataclass(frozen=True)
class Belongings:
    characters: list[str]
    fights: int
    """Those that the member runs."""
    tests: int
    rolls: int
    at_stake: int
    """A checksum of the characters and fights, so that a confirmation covers only those listed."""


def belongings(table: Table) -> Belongings:
    server_id, user_id = table.member.server_id, table.member.id
    own, fights = cast.own(table), [each.id for each in table.combats if each.gm_id == user_id]
    return Belongings(
        characters=[character.name for character in own],
        fights=len(fights),
        at_stake=crc32(repr([[character.id for character in own], fights]).encode()),
        tests=len(table.db.contests.involving(server_id, user_id)),
        rolls=table.db.log.count(server_id, user_id),
    )


def forget(table: Table, at_stake: int) -> Belongings | None:
    """None when it is done. If the list has changed, nothing is deleted and it is given anew."""
    listed = belongings(table)
    if listed.at_stake != at_stake and (listed.characters or listed.fights):
        return listed
    _leave_fights(table)
    _leave_contests(table)
    table.db.forget(table.member.server_id, table.member.id)
    return None


def _leave_fights(table: Table) -> None:
    own = [character.id for character in cast.own(table)]
    for combat in list(table.combats):
        scenes = [combat.scene, *(step.before for step in table.db.steps.of(combat.id))]
        if combat.gm_id == table.member.id:
            discard(table, combat)
        elif any(scene.fight.get(each) for scene in scenes for each in own):
            for character_id in own:
                combat.scene.fight = combat.scene.fight.without(character_id)
            table.db.steps.keep_latest(combat.id, 0)  # the steps name the characters
            touch(table, combat)


def _leave_contests(table: Table) -> None:
    """Someone else's call goes on without them. Any other test cannot."""
    user_id = table.member.id
    for contest in table.db.contests.involving(table.member.server_id, user_id):
        if isinstance(contest, Call) and contest.gm_id != user_id:
            contest.seats = [seat for seat in contest.seats if seat.user_id != user_id]
            save_contest(table, contest)
        else:
            table.db.contests.delete(contest.id)
            for combat in table.combats:
                if combat.scene.attack_id == contest.id:
                    touch(table, combat)
