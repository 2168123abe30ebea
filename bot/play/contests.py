"""What opposed tests and calls have in common: who takes part, and how they come to roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play import lookup, permissions
from bot.play.attempts import Roller, SheetTest, build_attempt
from bot.play.results import ShownContest
from bot.play.rolls import close_rolls, make_roll
from bot.play.show import show_contest
from bot.play.state import require_conscious
from bot.play.transaction import Member, Outdated, Transaction
from bot.play.verdicts import all_rolls
from bot.rules import Applies, Refusal, Sheet, Test, limits
from bot.rules.abilities import abilities, abilities_by_name, ability_key
from bot.rules.names import nearest
from bot.store.characters import Character
from bot.store.contests import Attack, Call, Cause, Contest, Opposed, Participant
from bot.store.log import Attempt


@dataclass(frozen=True)
class Npc:
    name: str
    test: Test | None
    """None for a saved NPC, which rolls `skill` from its sheet."""
    skill: str = ""


@dataclass(frozen=True)
class Question:
    """What a member who has yet to roll is asked for."""

    label: str
    skill: str
    on_sheet: bool


def load_contest(tx: Transaction, contest_id: int) -> Contest:
    contest = tx.db.contests.get(contest_id)
    if contest is None:
        raise Refusal("gone")
    return tx.expect(type(contest), contest)


def load_open(tx: Transaction, contest_id: int) -> Opposed | Call:
    """One that members enter by themselves, and that has not been cancelled."""
    contest = load_contest(tx, contest_id)
    if isinstance(contest, Attack):
        raise Refusal("gone")
    if contest.cancelled:
        raise Outdated
    return contest


def post_contest(tx: Transaction, contest: Opposed | Call) -> ShownContest | None:
    """Returns the GM's view of it, if it has secrets."""
    tx.post(contest, [each.user_id for each in contest.participants if not each.npc])
    shown = show_contest(tx, contest, secrets=True)
    return shown if shown.has_secrets else None


def npc_participant(
    tx: Transaction,
    npc: Npc,
    *,
    hidden: bool,
    shows_total: bool,
    modifier: int = 0,
    use: Applies = Applies.ALL,
) -> Participant:
    wanted: Test | SheetTest
    if npc.test:
        roller = Roller(tx.member.id, npc.name, npc=True)
        wanted, skill = replace(npc.test, modifier=modifier), skill_to_ask(tx, npc.skill)
    elif npc.skill and lookup.npcs(tx):
        character = lookup.find(tx, lookup.npcs, npc.name)
        require_conscious(character)
        roller = Roller.of(tx.member, character)
        wanted, skill = SheetTest(npc.skill, Test(modifier=modifier)), ""
    else:
        raise Refusal("npc-needs-numbers")
    attempt = build_attempt(tx, roller, wanted, use=use, secret=hidden, shows_total=shows_total)
    attempt.skill = attempt.skill or skill
    return Participant(user_id=tx.member.id, name=attempt.name, npc=True, attempt=attempt)


def askable_skills(tx: Transaction) -> list[str]:
    """Those on the sheets that the member may see, and the known skills and Feats."""
    own = [skill.name for each in lookup.visible(tx) for skill in each.sheet.skills]
    return list(dict.fromkeys([*own, *(ability.name for ability in abilities(Sheet("")))]))


def skill_to_ask(tx: Transaction, typed: str) -> str:
    """A table with paper sheets may ask for any skill, so only a likely typo is refused."""
    if not typed:
        return ""
    names = askable_skills(tx)
    for name in names:
        if ability_key(typed) in (ability_key(name), ability_key(name.removesuffix(" Feat"))):
            return name
    if "(" not in typed and (meant := nearest(typed, names, likeness=0.65)):
        raise Refusal("unknown-skill", word=typed, nearest=meant)
    return typed


def participant_for(contest: Opposed | Call, member: Member) -> Participant:
    """A newcomer to a call that is open to all gets one that is not in the call yet."""
    players = [each for each in contest.participants if not each.npc]
    if found := next((each for each in players if each.user_id == member.id), None):
        return found
    if not (isinstance(contest, Call) and contest.open_to_all):
        raise Refusal("not-in-test", name=member.name)
    if len(players) >= limits.PLAYERS_IN_CALL:
        raise Refusal("too-many-players", limit=limits.PLAYERS_IN_CALL)
    return Participant(user_id=member.id, name=member.name, skill=contest.skill)


def question(tx: Transaction, contest_id: int) -> Question:
    contest = load_open(tx, contest_id)
    participant = participant_for(contest, tx.member)
    if participant.attempt:
        raise Outdated
    return Question(contest.label, participant.skill, bool(_able_character(tx, participant)))


def enter(
    tx: Transaction, contest_id: int, wanted: Test | SheetTest, absent: Member | None = None
) -> None:
    """Take one's own test, or as the GM an `absent` member's."""
    contest = load_open(tx, contest_id)
    if absent:
        permissions.require_gm(tx, contest.gm_id)
    member = absent or tx.member
    participant = participant_for(contest, member)
    if participant.attempt:
        raise Refusal("has-rolled", name=member.name) if absent else Outdated()
    attempt = take_part(tx, contest, participant, member, wanted)
    attempt.stand_in = tx.member.id if absent else None
    # An opposed test throws no dice until both sides are in, so there is nothing to leak.
    due = [participant] if isinstance(contest, Call) else contest.participants
    if cause := why_unable(tx, due):
        call_off(tx, contest, cause)
    elif all(each.attempt for each in due):
        roll_for(tx, contest, due)
    tx.save(contest)


def take_part(
    tx: Transaction,
    contest: Opposed | Call,
    participant: Participant,
    member: Member,
    wanted: Test | SheetTest,
) -> Attempt:
    """A sheet's test that names no skill is of the one that was asked for."""
    if participant not in contest.participants:
        contest.participants.append(participant)
    character = None
    if isinstance(wanted, SheetTest):
        wanted = replace(wanted, skill=wanted.skill or participant.skill)
        if character := _able_character(tx, participant):
            require_conscious(character)
    defends = isinstance(contest, Opposed) and contest.defender == contest.participants.index(
        participant
    )
    use = Applies.DEFENCE if defends else Applies.ALL
    attempt = build_attempt(tx, Roller.of(member, character), wanted, use=use)
    attempt.test = replace(attempt.test, modifier=attempt.test.modifier + participant.modifier)
    participant.attempt = attempt
    return attempt


def _able_character(tx: Transaction, participant: Participant) -> Character | None:
    """The participant's character, if it can roll what is asked for."""
    character = lookup.player_character(tx, participant.user_id)
    if not (character and participant.skill):
        return None
    known = abilities_by_name(character.sheet)
    return character if ability_key(participant.skill) in known else None


def why_unable(tx: Transaction, participants: Sequence[Participant]) -> Cause | None:
    """One who was ready may have fallen or been deleted since."""
    for attempt in (each.attempt for each in participants):
        if attempt and attempt.character_id:
            character = tx.db.characters.get(attempt.character_id)
            if character is None:
                return Cause(what="character-deleted", name=attempt.name)
            if character.wounds.fallen:
                return Cause(what="fallen", name=attempt.name)
    return None


def roll_for(tx: Transaction, contest: Contest, participants: Sequence[Participant]) -> None:
    # A hidden difficulty stays out of the roll, so that nothing that shows the roll can leak it.
    known = contest.difficulty if isinstance(contest, Call) and not contest.hidden else None
    if not contest.id:
        tx.save(contest)  # gives it the id that its rolls refer to
    for each in participants:
        assert each.attempt
        entry = make_roll(tx, each.attempt, known, label=contest.label, contest_id=contest.id)
        each.roll_ids.append(entry.id)
    tx.save(contest)


def gm_view(tx: Transaction, contest_id: int) -> ShownContest:
    contest = load_contest(tx, contest_id)
    permissions.require_gm(tx, permissions.gm_of(tx, contest))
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
