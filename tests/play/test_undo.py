"""Any sequence of steps in a fight, on a real database, can be undone one by one."""

from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from bot.parsing.sheet import read_sheet
from bot.play import cast, damage, drama
from bot.play.fight import advancing, attacks, roster, trackers, turns, undo
from bot.play.table import Member, Table
from bot.rules import DamageType, Refusal, Test
from bot.store.database import Database
from bot.store.file import connect

GM = Member(id=1, name="GM", server_id=1, channel_id=1)
THUG = read_sheet({"name": "Thug", "skills": "Fighting 2", "protection": "Actions 3, Drama 2"})
FRESH = 2**62
names = st.sampled_from(["Thug 1", "Thug 2", "Thug 3"])


class Undoing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.connection = connect(Path(self.folder.name) / "game.sqlite3")
        self.connection.execute("PRAGMA synchronous = OFF")
        self.db, self.random, self.revision = Database(self.connection), Random(1), 0
        self.history = []

    def teardown(self):
        self.connection.close()
        self.folder.cleanup()

    def table(self):
        return Table(self.db, GM, lambda sides: self.random.randint(1, sides), 0, self.revision)

    def state(self):
        table = self.table()
        attack = trackers.tracker(table, table.combat_here).attack
        rolls = attack and [(s.entry and s.entry.roll, s.open_roll_id) for s in attack.seats]
        return table.combat_here.scene, cast.fighters(table), rolls

    def run(self, action, *arguments):
        self.revision += 1
        table = self.table()
        with suppress(Refusal), self.connection:
            self.connection.execute("BEGIN")
            action(table, *arguments)
            advancing.conclude(table)

    def step(self, action, *arguments):
        before, steps = self.state(), self.db.steps.latest(1)
        self.run(action, *arguments)
        if self.db.steps.latest(1) != steps:
            self.history.append(before)
        else:
            assert self.state() == before, "a change that is not a step"

    @initialize()
    def start(self):
        self.run(roster.start, False)
        self.step(roster.add, THUG, 3)
        self.step(turns.begin, 1, FRESH)

    @rule(actions=st.integers(1, 3))
    def go_on(self, actions):
        for combatant in self.state()[0].fight.order[::-1]:
            self.step(turns.declare, 1, FRESH, combatant.id, actions)
        self.step(turns.end_action, 1, FRESH)

    @rule(name=names, pushes=st.integers(0, 5))
    def attack(self, name, pushes):
        self.step(attacks.attack, name, None, attacks.Manner(adjustments=Test(pushes=pushes)))

    @precondition(lambda self: self.state()[2])
    @rule(side=st.integers(0, 1))
    def add_drama(self, side):
        self.step(drama.add_die, self.state()[2][side][1] or 0, FRESH, True)

    @rule()
    def resolve(self):
        self.step(attacks.resolve, self.state()[0].attack_id or 0, FRESH)

    @rule(name=names, amount=st.integers(-30, 30))
    def hurt_or_heal(self, name, amount):
        if amount > 0:
            self.step(damage.hurt, amount, None, name, DamageType.DIRECT)
        else:
            self.step(damage.heal, name, -amount)

    @rule(name=names)
    def replace(self, name):
        self.step(roster.remove, name)
        self.step(roster.add, THUG, 1)

    @precondition(lambda self: self.history and self.db.steps.latest(1))
    @rule(times=st.integers(1, 3))
    def undo(self, times):
        for _ in range(times):
            if self.db.steps.latest(1):
                self.run(undo.undo)
                assert self.state() == self.history.pop()


test_undoing = Undoing.TestCase
test_undoing.settings = settings(max_examples=40, stateful_step_count=25)
