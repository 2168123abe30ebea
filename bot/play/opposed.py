"""Starting an opposed test, and the damage that may follow it."""

from bot.play import contests, permissions, verdicts
from bot.play.contests import Npc
from bot.play.damage import deal
from bot.play.results import ShownContest
from bot.play.rolls import close_rolls
from bot.play.transaction import Member, Outdated, Transaction, require_current
from bot.rules import Applies, Hit, Refusal, Side
from bot.store.contests import Opposed, Participant


def start(
    tx: Transaction,
    player: Member,
    rival: Member | Npc,
    *,
    skills: tuple[str, str],
    modifiers: tuple[int, int],
    defender: Side | None,
    label: str,
    hidden: bool,
) -> ShownContest | None:
    caller = tx.member.id

    def asked(member: Member, side: Side) -> Participant:
        skill = contests.skill_to_ask(tx, skills[side])
        return Participant(
            user_id=member.id, name=member.name, modifier=modifiers[side], skill=skill
        )

    first = asked(player, Side.FIRST)
    if isinstance(rival, Npc):
        use = Applies.DEFENCE if defender is Side.SECOND else Applies.ALL
        second = contests.npc_participant(
            tx, rival, hidden=hidden, shows_total=True, modifier=modifiers[1], use=use
        )
    elif rival.id == player.id:
        raise Refusal("same-side")
    elif hidden:
        raise Refusal("nothing-to-hide")
    else:
        second = asked(rival, Side.SECOND)
    is_challenge = isinstance(rival, Member) and caller in (player.id, rival.id)
    test = Opposed(
        **tx.place,
        gm_id=None if is_challenge else caller,
        challenger_id=caller if is_challenge else None,
        has_gm=not is_challenge or tx.settings.gm_role is not None,
        label=label,
        participants=[first, second],
        defender=defender,
    )
    return contests.post_contest(tx, test)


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
    test.damage_id = deal(tx, hit, armor, attack=attack, defence=defence).id
    close_rolls(tx, verdicts.all_rolls(tx, test))
    tx.save(test)


def _hit(tx: Transaction, test_id: int) -> tuple[Opposed, Participant, Participant]:
    """A test whose damage is yet to be rolled, with its attacker and defender."""
    test = tx.expect(Opposed, tx.db.contests.get(test_id))
    attacker, defender = test.participants[:: -1 if test.defender is Side.FIRST else 1]
    if not permissions.decides_for(tx, test, attacker):
        raise Refusal("attacker-only")
    if test.damage_id or not verdicts.is_hit(tx, test):
        raise Outdated
    return test, attacker, defender
