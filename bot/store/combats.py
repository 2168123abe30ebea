"""Fights that are under way, and the steps by which they can be undone."""

from pydantic import Field, TypeAdapter

from bot.rules import Fight
from bot.rules.fight import Moment
from bot.store.shelf import Model, Posted, Record, Shelf


class Scene(Model):
    """All of a fight that undo puts back."""

    fight: Fight = Fight()
    attack_id: int | None = None
    """The opposed test that awaits resolving."""
    moment: Moment = Fight().moment
    """The fight's moment when it was last saved, kept in order to notice that it has passed."""
    action_id: int = 0
    """Marks the rolls that belong to that moment."""
    pushed: bool = False
    """The actor's latest wound is from pushing, and must not take away the action it paid for."""


class Combat(Posted):
    gm_id: int
    hidden: bool
    scene: Scene = Field(default_factory=Scene)
    turn: int = 0
    """The revision that guards the tracker's controls. It only grows, even through undo."""
    awaited: list[int] = Field(default_factory=list)
    message_id: int | None = None


class Combats(Shelf[Combat]):
    table = "combats"
    adapter = TypeAdapter(Combat)

    def in_server(self, server_id: int) -> list[Combat]:
        return self._where("server_id = ?", server_id)


class Change(Model):
    """A difference, not a value, as the character may have left the fight and changed since."""

    character_id: int
    damage: int
    drama: int


class Step(Record):
    combat_id: int
    what: str
    name: str
    before: Scene
    changes: list[Change] = Field(default_factory=list)
    drama_die: tuple[int, int] | None = None
    """The roll that was given a die, and the die's place in it."""


class Steps(Shelf[Step]):
    table = "steps"
    adapter = TypeAdapter(Step)

    def latest(self, combat_id: int) -> Step | None:
        return self._first("combat_id = ? ORDER BY id DESC", combat_id)

    def of(self, combat_id: int) -> list[Step]:
        return self._where("combat_id = ?", combat_id)

    def keep_latest(self, combat_id: int, count: int) -> None:
        self._sql(
            "DELETE FROM steps WHERE id IN"
            " (SELECT id FROM steps WHERE combat_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (combat_id, count),
        )
