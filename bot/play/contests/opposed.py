"""Starting an opposed test, and the side that its GM gives afterwards."""

from dataclasses import replace

from bot.play import permissions, remembered
from bot.play.contests import entering
from bot.play.contests.sides import (
    AS_ASKED,
    Entrant,
    Versus,
    answering_skill,
    is_known_npc,
    npc_attempt,
    skill_of,
    skill_to_ask,
)
from bot.play.results import ShownContest
from bot.play.rolls.attempts import SheetTest
from bot.play.transaction import Member, Outdated, Transaction
from bot.rules import Refusal, Side, Test
from bot.rules.skills import DODGE
from bot.store.contests import Opposed, Participant


def start(tx: Transaction, wanted: Versus) -> ShownContest | None:
    """Start a test. NPCs, and members whose numbers are given, enter at once. Others press Roll."""
    entrants = wanted.first, wanted.second
    members = [each.member.id for each in entrants if each.member]
    characters = {each.character_id for each in entrants} - {None}
    if len(members) == 2 and members[0] == members[1] and len(characters) < 2:
        raise Refusal("same-side")
    if wanted.hidden and len(members) == 2:
        raise Refusal("nothing-to-hide")
    if wanted.secret and set(members) - {tx.member.id}:
        permissions.require_leads_party(tx)
    test = _new_test(tx, wanted, [_participant(tx, wanted, side) for side in Side])
    for entrant, participant in zip(entrants, test.participants, strict=True):
        if entrant.member and isinstance(entrant.wanted, Test):
            permissions.require_may_give_numbers(tx, test, entrant.member)
            entering.take_part(tx, test, participant, entrant.member, entrant)
            entering.remember_numbers(tx, participant, entrant)
        elif test.secret and not participant.attempt:
            _enter_in_secret(tx, test, participant)
    entering.roll_if_ready(tx, test, test.participants[0])
    return entering.post_contest(tx, test)


def _new_test(tx: Transaction, wanted: Versus, sides: list[Participant]) -> Opposed:
    """Make the record of a test.

    Whoever starts it is its GM, unless they face a member or an NPC of the GM's.
    """
    gms_npc = next((each for each in sides if each.npc and not each.attempt), None)
    is_duel = not any(each.npc for each in sides) and tx.member.id in (s.user_id for s in sides)
    is_challenge = bool(gms_npc or is_duel) and not wanted.secret
    return Opposed(
        **tx.place,
        campaign_gms=tx.campaign_gms,
        gm_id=(gms_npc.user_id if gms_npc else None) if is_challenge else tx.member.id,
        challenger_id=tx.member.id if is_challenge else None,
        has_gm=not is_challenge or gms_npc is not None or tx.has_gm,
        label=wanted.label,
        secret=wanted.secret,
        participants=sides,
        defender=wanted.defender,
        skills_decide=wanted.defender is None and not wanted.nobody_defends,
    )


def _participant(tx: Transaction, wanted: Versus, side: Side) -> Participant:
    entrants = wanted.first, wanted.second
    entrant, other = entrants[side], entrants[side.other]
    others_skill = skill_to_ask(tx, skill_of(other))
    if entrant.member is None:
        is_own_test = other.member is not None and other.member.id == tx.member.id
        if is_own_test and (gm_id := gm_to_ask(tx)) and not is_known_npc(tx, entrant):
            return _asked(tx, entrant, Member(gm_id, ""), "")
        hidden = wanted.hidden or wanted.secret
        attempt = npc_attempt(tx, entrant, others_skill=others_skill, hidden=hidden)
        return entering.npc_participant(attempt)
    # A hidden NPC's skill is a secret, so nobody is asked for the same.
    is_hidden = wanted.hidden and other.member is None
    is_dodged = others_skill == DODGE and isinstance(entrant.wanted, Test)
    usual = "" if is_hidden or is_dodged else answering_skill(others_skill)
    return _asked(tx, entrant, entrant.member, usual)


def _asked(tx: Transaction, entrant: Entrant, member: Member, usual_skill: str) -> Participant:
    """Make a side that a member is yet to roll."""
    asked = entrant.wanted
    if isinstance(asked, SheetTest) and asked.attribute:
        raise Refusal("not-here", name="attr")
    skill = skill_to_ask(tx, skill_of(entrant)) or usual_skill
    return Participant(
        user_id=member.id,
        name=entrant.name or member.name,
        npc=entrant.member is None,
        named_id=entrant.character_id,
        adjustments=asked.adjustments if isinstance(asked, SheetTest) else Test(),
        skill=skill,
        learned=remembered.words_used_for(tx, skill),
    )


def gm_to_ask(tx: Transaction) -> int | None:
    """Find the GM who has the numbers of this channel's NPCs, unless the member is one."""
    gm_ids = [tx.fight_here.gm_id] if tx.fight_here else tx.campaign.gm_ids
    return (
        None if tx.member.id in gm_ids or permissions.leads_party(tx) else next(iter(gm_ids), None)
    )


def _enter_in_secret(tx: Transaction, test: Opposed, side: Participant) -> None:
    if side.npc or not entering.can_roll_from_sheet(tx, side):
        raise Refusal("secret-needs-sheet", name=side.name)
    entering.take_part(tx, test, side, Member(side.user_id, side.name), AS_ASKED)


def awaited_npc(tx: Transaction, test_id: int) -> tuple[Opposed, Participant]:
    """Load a test that a player started and the side that waits for numbers, as its GM."""
    test = tx.expect(Opposed, entering.load_open(tx, test_id))
    permissions.require_runs(tx, test)
    npc = next((each for each in test.participants if each.npc and not each.attempt), None)
    if npc is None:
        raise Outdated
    return test, npc


def enter_npc(tx: Transaction, test_id: int, npc: Entrant, hidden: bool) -> None:
    """Give the side that a test waits for, from a sheet or from numbers."""
    test, side = awaited_npc(tx, test_id)
    if npc.member:
        raise Refusal("same-kind-of-side")
    other = next(each for each in test.participants if each is not side)
    npc = replace(npc, name=npc.name or side.name)
    side.attempt = npc_attempt(tx, npc, others_skill=other.rolled_skill, hidden=hidden)
    side.user_id, side.name, side.skill = tx.member.id, side.attempt.name, ""
    side.adjustments = Test()
    if npc.defends:
        test.defender, test.skills_decide = Side(test.participants.index(side)), False
    entering.roll_if_ready(tx, test, side)
    entering.tell_if_decided(tx, test)
