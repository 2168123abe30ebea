"""A typed roll: it is the member's roll in a test that awaits them, or else one of its own."""

from dataclasses import dataclass, replace

from bot.play import lookup, remembered, who
from bot.play.contests import entering
from bot.play.contests.sides import Entrant
from bot.play.results import ShownContest
from bot.play.rolls import partial_sheets, rolling
from bot.play.rolls.attempts import SheetTest, skill_meant
from bot.play.rolls.rolling import RollRequest
from bot.play.show import show_contest
from bot.play.transaction import NO_SERVER, Transaction
from bot.rules import Refusal, Sheet, Test, limits
from bot.rules.abilities import ability_named, find_ability
from bot.rules.refusal import Doubt
from bot.store.characters import Character
from bot.store.contests import Call, Opposed, Participant

MOST_WAITING, MOST_OFFERED = 30, 3
OLD_AFTER_SECONDS = 24 * 60 * 60
ON_ITS_OWN = "alone:"


@dataclass(frozen=True)
class Joined:
    """A test that a typed roll has joined, as the table sees it."""

    contest: ShownContest
    place: int
    link: str


@dataclass(frozen=True)
class _Place:
    contest: Opposed | Call
    participant: Participant


def roll(tx: Transaction, wanted: RollRequest, line: str = "") -> Joined | None:
    """Roll what was typed. The `line` that it was typed as is suggested again."""
    if line:
        remembered.keep_line(tx, line)
    wanted = with_remembered_numbers(tx, wanted)
    if isinstance(wanted.test, Test) and wanted.skill:
        remembered.keep_numbers(tx, wanted.skill, wanted.test)
        if partial_sheets.take_numbers(tx, wanted.skill, wanted.test):
            adjustments = replace(wanted.test, skill=0, attribute=0)
            wanted = replace(wanted, test=SheetTest(wanted.skill, adjustments))
    found = _place_for(tx, wanted)
    if found is None:
        rolling.roll(tx, wanted)
        return None
    contest = found.contest
    side = Entrant(wanted.test, skill=wanted.skill)
    entering.enter_as(tx, contest, found.participant, tx.member, side)
    entering.tell_if_decided(tx, contest)
    place = contest.participants.index(found.participant)
    return Joined(show_contest(tx, contest, secrets=False), place, tx.link_to(contest))


def with_remembered_numbers(tx: Transaction, wanted: RollRequest) -> RollRequest:
    """Fill in the numbers that a member with no sheet last gave for the skill that they name."""
    test = wanted.test
    if isinstance(test, Test) or wanted.who or lookup.active(tx):
        return wanted
    skill = skill_meant(tx, Sheet(""), test.skill)
    numbers = remembered.numbers_for(tx, skill)
    if numbers is None and lookup.own(tx):
        raise Refusal("no-active-character")
    if numbers is None or test.attribute:
        raise Refusal("skill-without-sheet", word=skill)
    return replace(wanted, test=numbers.adjusted(test.adjustments), skill=skill)


def _place_for(tx: Transaction, wanted: RollRequest) -> _Place | None:
    """Find the place in a test that the roll takes.

    Unless that is certain, the member is asked, once a test.
    """
    if wanted.secret or wanted.faces or wanted.times > 1 or tx.server_id == NO_SERVER:
        return None
    if not (awaiting := _awaiting(tx)):
        return None
    places = _fitting(tx, wanted, awaiting)
    if len(places) == 1 and _is_certain(tx, wanted, places[0]):
        return places[0]
    declined = remembered.declined(tx)
    offered = {_choice(each): each for each in places if each.contest.id not in declined}
    if not offered:
        return None
    choices = [*list(offered)[:MOST_OFFERED], ON_ITS_OWN]
    choice = ":".join(Doubt("join-test", "join?", choices).answer_in(tx.decisions))
    if choice != ON_ITS_OWN:
        return offered[choice]
    for each in offered.values():
        remembered.decline(tx, each.contest.id)
    return None


def _awaiting(tx: Transaction) -> list[_Place]:
    """List the member's places that are yet to roll in this channel, newest first."""
    places = []
    for contest in tx.db.contests.open_for_rolls(tx.channel_id, MOST_WAITING, MOST_OFFERED):
        if isinstance(contest, Opposed | Call) and _could_enter(tx, contest):
            places += [_Place(contest, p) for p in entering.awaited_places(contest, tx.member)]
    return places


def _could_enter(tx: Transaction, contest: Opposed | Call) -> bool:
    """Say whether a test has a place for the member.

    An open call is for anyone but its own GM, while it has room.
    """
    players = [each.user_id for each in contest.participants if not each.npc]
    is_open = contest.takes_anyone and len(players) < limits.PLAYERS_IN_CALL
    return tx.member.id in players or (is_open and contest.gm_id != tx.member.id)


def _fitting(tx: Transaction, wanted: RollRequest, places: list[_Place]) -> list[_Place]:
    """Keep the places that are for the same character, and for no other skill."""
    if isinstance(wanted.test, Test):
        firsts = {each.contest.id: each for each in reversed(places)}
        places = [each for each in places if firsts[each.contest.id] is each]
        return [each for each in places if _is_skill(None, wanted.skill, each.participant.skill)]
    roller, *others = who.find(tx, wanted.who, who.COMMAND).characters
    skill = skill_meant(tx, roller.present, wanted.test.skill)
    return [
        each
        for each in ([] if others else places)
        if entering.character_in(tx, each.participant) is roller
        and _is_skill(roller, skill, each.participant.skill)
    ]


def _is_skill(roller: Character | None, rolled: str, asked: str) -> bool:
    """Say whether a roll could be the one asked for.

    A specialization counts, and a power does not.
    """
    if not (rolled and asked) or rolled == asked:
        return True
    sheet = roller.present if roller else Sheet("")
    ours = ability_named(sheet, rolled)
    theirs = find_ability(sheet, asked)
    return theirs is not None and (ours.skill, ours.power) == (theirs.skill, theirs.power)


def _is_certain(tx: Transaction, wanted: RollRequest, place: _Place) -> bool:
    """Say whether a roll is surely meant for a place.

    A hidden difficulty never counts as the typed one, or the question would give it away.
    """
    contest = place.contest
    names_skill = isinstance(wanted.test, SheetTest) or wanted.skill
    return (
        bool(names_skill and place.participant.skill)
        and wanted.difficulty in (None, contest.known_difficulty)
        and not contest.takes_anyone
        and tx.now - contest.at <= OLD_AFTER_SECONDS
    )


def _choice(place: _Place) -> str:
    contest, side = place.contest, place.participant
    npcs = [each.name for each in contest.participants if each.npc]
    about = [side.skill, contest.label, *npcs, str(contest.known_difficulty or "")]
    return f"join:{' · '.join(filter(None, about)) or side.name}#{contest.id}"
