"""Deleting what a member has in one server."""

from dataclasses import dataclass
from zlib import crc32

from bot.play import lookup
from bot.play.fight import roster, undo
from bot.play.transaction import Transaction
from bot.store.contests import Call

CONTESTS_AT_ONCE = 50


@dataclass(frozen=True)
class Belongings:
    """What `/forget` would delete."""

    characters: list[str]
    fights: int
    """How many fights the member runs."""
    tests: int
    rolls: int
    at_stake: int
    """A checksum of the characters and fights, so that a confirmation covers only those listed."""


def belongings(tx: Transaction) -> Belongings:
    own = lookup.own(tx)
    fights = [each.id for each in tx.fights if each.gm_id == tx.member.id]
    return Belongings(
        characters=[character.name for character in own],
        fights=len(fights),
        at_stake=crc32(repr([[character.id for character in own], fights]).encode()),
        tests=tx.db.contests.count_involving(tx.server_id, tx.member.id),
        rolls=tx.db.log.count(tx.server_id, tx.member.id),
    )


def forget(tx: Transaction, at_stake: int) -> Belongings | None:
    """Begin to delete what a member has.

    If the list has changed, nothing is deleted and it is returned anew.
    """
    listed = belongings(tx)
    if listed.at_stake != at_stake and (listed.characters or listed.fights):
        return listed
    tx.undoable = False
    _leave_fights(tx)
    forget_more(tx)
    return None


def forget_more(tx: Transaction) -> bool:
    """Delete a little more of a long history, so that no one waits.

    Returns False when it is all gone.
    """
    more_contests = _leave_contests(tx)
    return tx.db.forget(tx.server_id, tx.member.id) or more_contests


def _leave_fights(tx: Transaction) -> None:
    own = {character.id for character in lookup.own(tx)}
    for fight in list(tx.fights):
        attack = tx.waiting_attack(fight)
        if attack and tx.member.id in attack.members:
            fight.attack_id = None
            tx.save(fight)
        if fight.gm_id == tx.member.id:
            roster.discard(tx, fight)
            continue
        if undo.could_bring_back(tx, fight, tx.member.id, own):
            tx.db.steps.clear(fight.id)
        for character_id in filter(fight.state.get, own):
            fight.state = fight.state.without(character_id)
            tx.save(fight)


def _leave_contests(tx: Transaction) -> bool:
    """Take the member out of some tests, and say whether there may be more.

    Someone else's call goes on without them. Any other test is deleted.
    """
    user_id = tx.member.id
    contests = tx.db.contests.involving(tx.server_id, user_id, CONTESTS_AT_ONCE)
    for contest in contests:
        if isinstance(contest, Call) and contest.gm_id != user_id:
            contest.participants = [p for p in contest.participants if user_id not in p.members]
            tx.db.contests.save(contest)  # the chat keeps its messages as they are
        else:
            tx.db.contests.delete(contest.id)
    return len(contests) == CONTESTS_AT_ONCE
