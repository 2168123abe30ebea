"""Starting an opposed test, and the damage that may follow it."""

from bot.play import permissions, remembered, verdicts
from bot.play.contests import entering
from bot.play.contests.sides import Versus, npc_attempt, skill_of, skill_to_ask
from bot.play.results import ShownContest
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.damage import deal
from bot.play.rolls.rolling import close_rolls
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import Applies, Hit, Refusal, Side, Test
from bot.store.contests import Opposed, Participant


def start(tx: Transaction, wanted: Versus) -> ShownContest | None:
    """NPCs, and members whose numbers are given, enter at once. Other members press Roll."""
    entrants = wanted.first, wanted.second
    members = [each.member.id for each in entrants if each.member]
    characters = {each.character_id for each in entrants} - {None}
    if len(members) == 2 and members[0] == members[1] and len(characters) < 2:
        raise Refusal("same-side")
    if wanted.hidden and len(members) == 2:
        raise Refusal("nothing-to-hide")
    is_challenge = len(members) == 2 and tx.member.id in members
    test = Opposed(
        **tx.place,
        campaign_gms=tx.campaign_gms,
        gm_id=None if is_challenge else tx.member.id,
        challenger_id=tx.member.id if is_challenge else None,
        has_gm=not is_challenge or tx.settings.gm_role is not None or bool(tx.campaign.gm_ids),
        label=wanted.label,
        participants=[_participant(tx, wanted, side) for side in Side],
        defender=wanted.defender,
    )
    for entrant, participant in zip(entrants, test.participants, strict=True):
        if entrant.member and isinstance(entrant.wanted, Test):
            permissions.require_may_give_numbers(tx, test, entrant.member)
            entering.take_part(tx, test, participant, entrant.member, entrant.wanted)
    entering.roll_if_ready(tx, test, test.participants[0])
    return entering.post_contest(tx, test)


def _participant(tx: Transaction, wanted: Versus, side: Side) -> Participant:
    entrant, other = (wanted.first, wanted.second)[:: -1 if side else 1]
    others_skill = skill_to_ask(tx, skill_of(other))
    if entrant.member is None:
        use = Applies.DEFENCE if wanted.defender is side else Applies.ALL
        attempt = npc_attempt(tx, entrant, others_skill=others_skill, hidden=wanted.hidden, use=use)
        return entering.npc_participant(attempt)
    asked = entrant.wanted
    # A hidden NPC's skill is a secret, so nobody is asked for the same.
    shared = "" if wanted.hidden and other.member is None else others_skill
    if isinstance(asked, SheetTest) and asked.attribute:
        raise Refusal("not-here", name="attr")
    skill = skill_to_ask(tx, skill_of(entrant)) or shared
    return Participant(
        user_id=entrant.member.id,
        name=entrant.name or entrant.member.name,
        named_id=entrant.character_id,
        adjustments=asked.adjustments if isinstance(asked, SheetTest) else Test(),
        skill=skill,
        learned=remembered.words_used_for(tx, skill),
    )


def offer_damage(tx: Transaction, test_id: int) -> tuple[int, int]:
    """The test's revision and margin, for a member who may roll its damage."""
    test, _, _ = _hit(tx, test_id)
    verdict = verdicts.opposed_verdict(tx, test)
    return test.revision, verdict.margin if verdict else 0


def roll_damage(tx: Transaction, test_id: int, shown: int, hit: Hit, armor: int) -> None:
    """From numbers, so it wounds no sheet."""
    test, attacker, defender = _hit(tx, test_id)
    require_current(test.revision, shown)
    attack, defence = verdicts.counted_roll(tx, attacker), verdicts.counted_roll(tx, defender)
    character = tx.db.characters.get(attacker.character_id)
    scale = character.as_in(attacker.form).present.scale if character else None
    test.damage_id = deal(tx, hit, armor, scale=scale, attack=attack, defence=defence).id
    close_rolls(tx, verdicts.all_rolls(tx, test))
    tx.save(test)


def _hit(tx: Transaction, test_id: int) -> tuple[Opposed, Participant, Participant]:
    """A test whose damage is yet to be rolled, with its attacker and defender."""
    test = tx.expect(Opposed, tx.db.contests.get(test_id))
    attacker, defender = test.participants[:: -1 if test.defender is Side.FIRST else 1]
    permissions.require_attacker(tx, test, attacker)
    if test.damage_id or not verdicts.is_hit(tx, test):
        raise Outdated
    return test, attacker, defender
