"""Fights that are under way, and the steps by which they can be undone."""

from typing import ClassVar

from pydantic import Field, JsonValue, TypeAdapter

from bot.rules import Fight
from bot.rules.attack import Ambush
from bot.rules.fight import Moment
from bot.store.records import ChannelRecord, Key, Model, Records


class FightRecord(ChannelRecord):
    """A fight that is under way in a channel."""

    table = "fights"
    kept_by_undo: ClassVar = {"revision", "gm_id", "turn", "awaited", "undone_initiative"}

    gm_id: int
    hidden: bool
    campaign_id: int
    ambush: Ambush | None = None
    state: Fight = Fight()
    attack_id: int | None = None
    """The attack that awaits resolving."""
    moment: Moment = Fight().moment
    """The fight's moment when it was last saved, kept in order to notice that it has passed."""
    action_id: int = 0
    """The id that the rolls of that moment carry."""
    pushed: bool = False
    """The actor's latest wound is from pushing, and must not take away the action it paid for."""
    mended: list[int] = Field(default_factory=list)
    """The combatants whose wounds have been corrected, until they have their actions back."""
    round_began: int | None = None
    """The position in the ledger at which the present round began."""
    foes: dict[int, str] = Field(default_factory=dict)
    """The names of the NPCs who have been in it while it ran, by id."""
    turn: int = 0
    """The revision that guards the tracker's controls."""
    awaited: list[int] = Field(default_factory=list)
    undone_initiative: dict[int, dict[int, tuple[int, int]]] = Field(default_factory=dict)
    """The initiative of undone rounds by round and combatant, for when they are reached again."""


class Fights(Records[FightRecord]):
    table = FightRecord.table
    adapter = TypeAdapter(FightRecord)

    def in_server(self, server_id: int) -> list[FightRecord]:
        return self._where("server_id = ?", server_id)


class Change(Model):
    """The fields of one record that a step changed."""

    key: Key
    before: dict[str, JsonValue] | None
    """The fields as the step found them. None if the step made the record."""
    after: dict[str, JsonValue] = Field(default_factory=dict)
    """The fields as the step left them.

    If they differ now, something outside the fight has changed the record since.
    """


class Step(ChannelRecord):
    """One action in a fight, as undo can take it back."""

    table = "steps"

    what: str
    name: str
    amount: int = 0
    changes: list[Change]
    by_difference: bool = False
    """It is older than the ledger, so its entries may not tell all that it did to characters."""


class Steps(Records[Step]):
    table = Step.table
    adapter = TypeAdapter(Step)

    def latest(self, fight_id: int) -> Step | None:
        """Load a fight's newest step that can still be undone."""
        return self._first("fight_id = ? AND NOT undone ORDER BY id DESC", fight_id)

    def of(self, fight_id: int) -> list[Step]:
        return self._where("fight_id = ?", fight_id)

    def keep_latest(self, fight_id: int, count: int) -> None:
        """Delete a fight's oldest steps.

        Undone steps are not counted, and go when they are older than all that are kept.
        """
        self._sql(
            "DELETE FROM steps WHERE fight_id = :fight AND id <= (SELECT id FROM steps"
            " WHERE fight_id = :fight AND NOT undone ORDER BY id DESC LIMIT 1 OFFSET :count)",
            {"fight": fight_id, "count": count},
        )

    def clear(self, fight_id: int) -> None:
        self._sql("DELETE FROM steps WHERE fight_id = ?", (fight_id,))
