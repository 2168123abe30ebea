"""What opposed tests and calls have in common: who takes part, and how they come to roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play import lookup, permissions, remembered
from bot.play.contests.sides import AS_ASKED, Entrant
from bot.play.news import news_entry
from bot.play.results import ShownContest
from bot.play.rolls.attempts import Roller, SheetTest, build_attempt
from bot.play.rolls.rolling import close_rolls, make_roll
from bot.play.show import show_contest
from bot.play.transaction import Member, Outdated, Transaction
from bot.play.verdicts import all_rolls
from bot.rules import Applies, Refusal, Sheet, Test, limits
from bot.rules.abilities import find_ability
from bot.rules.opposed import defender_by_skills
from bot.rules.refusal import Doubt
from bot.store.characters import Character
from bot.store.contests import Attack, Call, Cause, Contest, Opposed, Participant
from bot.store.log import Attempt

LONG_WAIT_SECONDS = 15 * 60


@dataclass(frozen=True)
class Question:
    """What a member who has yet to roll is asked for."""

    label: str
    skill: str
    on_sheet: bool
    last_numbers: Test | None


def load_contest(tx: Transaction, contest_id: int) -> Contest:
    contest = tx.db.contests.get(contest_id)
    if contest is None or not permissions.may_know_of(tx, contest):
        raise Refusal("gone")
    return tx.expect(type(contest), contest)


def load_open(tx: Transaction, contest_id: int) -> Opposed | Call:
    """Load a test that members enter by themselves, and that has not been cancelled."""
    contest = load_contest(tx, contest_id)
    if isinstance(contest, Attack):
        raise Refusal("gone")
    if contest.cancelled:
        raise Outdated
    return contest


def post_contest(tx: Transaction, contest: Opposed | Call) -> ShownContest | None:
    """Give a test its card. Returns the GM's view of it, if that card hides something."""
    tx.post(contest, [] if contest.secret else awaited_members(contest))
    shown = show_contest(tx, contest, secrets=True)
    return shown if shown.has_secrets and not contest.secret else None


def awaited_members(contest: Contest) -> list[int]:
    return list(dict.fromkeys(each.user_id for each in contest.participants if not each.attempt))


def npc_participant(attempt: Attempt) -> Participant:
    return Participant(user_id=attempt.user_id, name=attempt.name, npc=True, attempt=attempt)


def participants_of(contest: Opposed | Call, member: Member) -> list[Participant]:
    """List a member's places in a test.

    A newcomer to an open call gets one that is not in it yet.
    """
    players = [each for each in contest.participants if not each.npc]
    if own := [each for each in players if each.user_id == member.id]:
        return own
    if not (isinstance(contest, Call) and contest.takes_anyone):
        raise Refusal("not-in-test", name=member.name)
    if len(players) >= limits.PLAYERS_IN_CALL:
        raise Refusal("too-many-players", limit=limits.PLAYERS_IN_CALL)
    return [Participant(user_id=member.id, name=member.name, skill=contest.skill)]


def awaited_places(contest: Opposed | Call, member: Member) -> list[Participant]:
    """List those of a member's places in a test that have yet to roll."""
    return [each for each in participants_of(contest, member) if not each.attempt]


def participant_for(tx: Transaction, contest: Opposed | Call, member: Member) -> Participant:
    """Find the member's place that is yet to roll, or with none left their last."""
    return which(tx, awaited_places(contest, member) or participants_of(contest, member)[-1:])


def which(tx: Transaction, participants: Sequence[Participant]) -> Participant:
    """Pick the only one of a member's characters that could be meant, or else have them choose."""
    by_name = {each.name: each for each in participants}
    if len(by_name) == 1:
        return participants[0]
    doubt = Doubt("whose-roll", "which in the test", [f"name:{each}" for each in by_name])
    return by_name[doubt.answer_in(tx.decisions)[1]]


def question(tx: Transaction, contest_id: int) -> Question:
    contest = load_open(tx, contest_id)
    participant = next(iter(awaited_places(contest, tx.member)), None)
    if participant is None:
        raise Outdated
    on_sheet = _able_character(tx, participant) is not None
    last_numbers = remembered.numbers_for(tx, participant.skill) if participant.skill else None
    return Question(contest.label, participant.skill, on_sheet, last_numbers)


def asked_of(tx: Transaction, contest_id: int, member: Member) -> tuple[str, Sheet | None]:
    """Give the skill that a member is asked for, and the sheet from which they would roll it."""
    participant = participant_for(tx, load_open(tx, contest_id), member)
    character = character_in(tx, participant)
    return participant.skill, character.present if character else None


def enter(tx: Transaction, contest_id: int, side: Entrant, absent: Member | None = None) -> None:
    """Take one's own test, or as the GM an `absent` member's."""
    contest = load_open(tx, contest_id)
    if absent:
        permissions.require_runs(tx, contest)
    member = absent or tx.member
    awaited = awaited_places(contest, member)
    if not awaited:
        raise Refusal("has-rolled", name=member.name) if absent else Outdated()
    # A plain press of Roll is for all of the member's characters, and anything typed for one.
    for participant in awaited if side == AS_ASKED else [which(tx, awaited)]:
        enter_as(tx, contest, participant, member, side)
    tell_if_decided(tx, contest)


def enter_as(
    tx: Transaction, contest: Opposed | Call, place: Participant, member: Member, side: Entrant
) -> None:
    """Fill one place, and roll if nothing else is awaited for that."""
    tx.name_step("roll", take_part(tx, contest, place, member, side).name)
    remember_numbers(tx, place, side)
    roll_if_ready(tx, contest, place)


def remember_numbers(tx: Transaction, place: Participant, side: Entrant) -> None:
    """Keep the numbers that a member gave for a skill of their own, for the next time."""
    skill = side.skill or place.skill
    if isinstance(side.wanted, Test) and skill and place.user_id == tx.member.id:
        remembered.keep_numbers(tx, skill, side.wanted)


def roll_if_ready(tx: Transaction, contest: Opposed | Call, entered: Participant) -> None:
    # An opposed test throws no dice until both sides are in, so there is nothing to leak.
    due = [entered] if isinstance(contest, Call) else contest.participants
    if isinstance(contest, Opposed):
        choose_defender(contest)
    if cause := why_unable(tx, due):
        call_off(tx, contest, cause)
    elif all(each.attempt for each in due):
        roll_for(tx, contest, due)
    tx.save(contest)


def choose_defender(test: Opposed) -> None:
    """Say who defends. A side that has yet to roll gets the conditions that go with that."""
    if test.skills_decide:
        test.defender = defender_by_skills(*(each.rolled_skill for each in test.participants))
    for place, side in enumerate(test.participants):
        if side.attempt and side.attempt.use and not side.roll_ids and place == test.defender:
            side.attempt.use = Applies.DEFENCE


def tell_if_decided(tx: Transaction, contest: Opposed | Call) -> None:
    """Post that a test has its result, if it is old.

    It is then far up in the chat, and an edit notifies nobody.
    """
    waits = contest.takes_anyone or not all(each.attempt for each in contest.participants)
    if not waits and tx.now - contest.at > LONG_WAIT_SECONDS:
        caller = contest.challenger_id if isinstance(contest, Opposed) else None
        names = ", ".join(each.attempt.name for each in contest.participants if each.attempt)
        entry = news_entry(tx, "settled", contest.label or names)
        entry.link, told_id = tx.link_to(contest), caller or contest.gm_id or 0
        entry.mention = 0 if told_id == tx.member.id else told_id
        tx.post(entry, [entry.mention] if entry.mention else [])


def remind(tx: Transaction, contest_id: int) -> None:
    """Ping those whom a test still awaits, as its GM."""
    contest = load_open(tx, contest_id)
    permissions.require_runs(tx, contest)
    awaited = [each for each in awaited_members(contest) if each != tx.member.id]
    if contest.secret or not awaited:
        raise Refusal("nobody-awaited")
    entry = news_entry(tx, "reminded")
    entry.link, entry.pinged_ids = tx.link_to(contest), awaited
    tx.post(entry, awaited)


def take_part(
    tx: Transaction,
    contest: Opposed | Call,
    participant: Participant,
    member: Member,
    side: Entrant,
) -> Attempt:
    """Put a member's test in its place, without rolling it."""
    if participant not in contest.participants:
        contest.participants.append(participant)
    participant.attempt = attempt_for(tx, contest, participant, member, side)
    return participant.attempt


def attempt_for(
    tx: Transaction,
    contest: Opposed | Call,
    participant: Participant,
    member: Member,
    side: Entrant,
) -> Attempt:
    """Build a member's test.

    One from a sheet that names no skill is of the skill that was asked for.
    """
    wanted, character = side.wanted, None
    if isinstance(wanted, SheetTest):
        if member.id == tx.member.id and not participant.named_id:
            lookup.require_decided(tx)
        character = (
            character_in(tx, participant) if wanted.skill else _able_character(tx, participant)
        )
        wanted = replace(wanted, skill=wanted.skill or participant.skill)
        if character:
            permissions.require_conscious(character)
    place = contest.participants.index(participant)
    defends = isinstance(contest, Opposed) and contest.defender == place
    asked = find_ability(character.present if character else Sheet(""), participant.skill)
    attempt = build_attempt(
        tx,
        Roller.of(member, character),
        wanted.adjusted(participant.adjustments),
        use=Applies.DEFENCE if defends else Applies.ALL,
        secret=contest.secret,
        name="" if side.skill == participant.skill else side.skill,
        horror=asked.horror if asked else None,
    )
    if attempt.parts.ability in ("", participant.skill):
        attempt.learned += participant.learned
    attempt.stand_in = None if member.id == tx.member.id else tx.member.id
    if contest.secret and attempt.stand_in:
        attempt.user_id, attempt.withheld = tx.member.id, True  # or it would be in their log
    return attempt


def can_roll_from_sheet(tx: Transaction, participant: Participant) -> bool:
    character = _able_character(tx, participant)
    return character is not None and not character.wounds.fallen


def character_in(tx: Transaction, participant: Participant) -> Character | None:
    """Find the character that rolls for a participant."""
    named = tx.db.characters.get(participant.named_id)
    is_theirs = named and not named.npc and named.user_id == participant.user_id
    return named if is_theirs else lookup.player_character(tx, participant.user_id)


def _able_character(tx: Transaction, participant: Participant) -> Character | None:
    """Find the participant's character, if it can roll what is asked for."""
    character = character_in(tx, participant)
    return character if character and find_ability(character.present, participant.skill) else None


def why_unable(tx: Transaction, participants: Sequence[Participant]) -> Cause | None:
    """Say why a test cannot be rolled, if one who was ready has fallen or been deleted since."""
    for attempt in (each.attempt for each in participants):
        if attempt and attempt.character_id:
            character = tx.db.characters.get(attempt.character_id)
            if character is None:
                return Cause(what="character-deleted", name=attempt.name)
            if character.wounds.fallen:
                return Cause(what="fallen", name=attempt.name)
    return None


def roll_for(tx: Transaction, contest: Contest, participants: Sequence[Participant]) -> None:
    if not contest.id:
        tx.save(contest)  # gives it the id that its rolls refer to
    for each in participants:
        assert each.attempt
        each.attempt.withheld |= contest.secret and each.npc
        entry = make_roll(
            tx, each.attempt, contest.known_difficulty, label=contest.label, contest=contest
        )
        each.roll_ids.append(entry.id)
    tx.save(contest)


def gm_view(tx: Transaction, contest_id: int) -> ShownContest:
    contest = load_contest(tx, contest_id)
    permissions.require_may_see_all(tx, contest)
    return show_contest(tx, contest, secrets=True)


def cancel(tx: Transaction, contest_id: int) -> None:
    contest = load_open(tx, contest_id)
    permissions.require_may_cancel(tx, contest)
    if isinstance(contest, Opposed) and all_rolls(tx, contest):
        raise Outdated
    call_off(tx, contest)


def call_off(tx: Transaction, contest: Contest, cause: Cause | None = None) -> None:
    contest.cancelled, contest.cause = True, cause
    close_rolls(tx, all_rolls(tx, contest))
    tx.save(contest)
