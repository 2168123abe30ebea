from collections import Counter
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from pydantic import TypeAdapter

from bot.rules import Combatant, Declaring, Fight, Initiative, Phase
from tests.dice import ScriptedDice

ADA, BO, CY = 1, 2, 3


def begun(faces, *combatants):
    dice = ScriptedDice(faces)
    fight = Fight(combatants).begun().advanced(dice)
    dice.check_spent()
    return fight


def play_out(fight):
    order = []
    while fight.actor:
        order.append(fight.actor.id)
        fight = fight.action_ended()
    return order


def test_the_example_round():
    fight = begun("9 6 4", Combatant(ADA, 5, 3), Combatant(BO, 5, 1), Combatant(CY, 5, 2))
    for who, actions in [(CY, 2), (ADA, 3)]:
        (declarer,) = fight.declarers(Declaring.ORDER)
        assert declarer.id == who
        fight = fight.declared(declarer, actions)
    assert play_out(fight) == [ADA, BO, CY, ADA, CY, ADA]


def test_ties_go_to_reflex_and_then_to_who_joined_first():
    fight = begun("5 5 4", Combatant(ADA, 5, 1), Combatant(BO, 5, 1), Combatant(CY, 6, 1))
    assert play_out(fight) == [CY, ADA, BO]


def test_a_wound_takes_actions_for_good_and_leaves_the_penalty():
    fight = begun("5", Combatant(ADA, 5, 3))
    fight = fight.declared(fight.get(ADA), 3).action_ended()
    ada = fight.get(ADA).able_to(5, 2).able_to(5, 3)
    assert (ada.left, ada.declared) == (1, 3)


def test_initiative_once_a_fight_rolls_only_for_latecomers():
    fight = begun("5", Combatant(ADA, 5, 1)).joined_by(Combatant(BO, 5, 1))
    assert play_out(fight) == [ADA]
    fight = fight.action_ended().advanced(ScriptedDice("9"), Initiative.FIGHT)
    assert [each.initiative[0] for each in fight.order] == [14, 10]


class Rounds(RuleBasedStateMachine):
    """Checks the fight against a plain account of who is owed which actions."""

    adapter = TypeAdapter(Fight)

    def __init__(self):
        super().__init__()
        self.random, self.fight, self.joined = Random(1), Fight(), 0
        self.owed, self.acted, self.last = {}, Counter(), None

    def change(self, fight):
        self.fight = fight.advanced(lambda sides: self.random.randint(1, sides))
        if (self.fight.round, self.fight.running) != (fight.round, fight.running):
            assert all(self.acted[who] >= owed for who, owed in self.owed.items()), "skipped"
            self.owed = {each.id: each.actions for each in self.fight.combatants}
            self.acted, self.last = Counter(), None

    @rule(reflex=st.integers(4, 6), actions=st.integers(1, 3))
    def join(self, reflex, actions):
        self.joined += 1
        if len(self.fight.combatants) < 6:
            self.change(self.fight.joined_by(Combatant(self.joined, reflex, actions)))

    @precondition(lambda self: self.fight.combatants)
    @rule(pick=st.integers(0, 5), actions=st.none() | st.integers(0, 3))
    def wound_heal_or_remove(self, pick, actions):
        who = self.fight.combatants[pick % len(self.fight.combatants)]
        if who.declared is None and (actions or 0) > 1:
            self.owed[who.id] = actions
        else:
            self.owed[who.id] = min(self.owed.get(who.id, 0), actions or 0)
        if actions is None:
            self.change(self.fight.without(who.id))
        else:
            self.change(self.fight.updated(who.able_to(who.reflex, actions)))

    @precondition(lambda self: any(each.actions for each in self.fight.combatants))
    @rule(wishes=st.lists(st.integers(1, 3), min_size=1, max_size=6))
    def go_on(self, wishes):
        for wish in wishes:
            if self.fight.phase is Phase.WAITING:
                self.change(self.fight.begun())
            elif self.fight.phase is Phase.DECLARING:
                (who,) = self.fight.declarers(Declaring.ORDER)
                self.owed[who.id] = min(wish, who.actions)
                self.change(self.fight.declared(who, self.owed[who.id]))
            else:
                self.act(self.fight.actor)

    def act(self, actor):
        assert self.acted[actor.id] < self.owed[actor.id]
        total, reflex = actor.initiative
        place = self.acted[actor.id], -total, -reflex, actor.id
        assert self.last is None or place > self.last, "out of order, or twice in a pass"
        self.acted[actor.id] += 1
        self.last = place
        self.change(self.fight.action_ended())

    @invariant()
    def never_stalls(self):
        assert not self.fight.running or self.fight.actor or self.fight.declarers(Declaring.ORDER)

    @invariant()
    def saving_and_loading_change_nothing(self):
        assert self.adapter.validate_json(self.adapter.dump_json(self.fight)) == self.fight


test_rounds = Rounds.TestCase
test_rounds.settings = settings(max_examples=60, stateful_step_count=30)
