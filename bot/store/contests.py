"""Tests that several people share. Their rolls are in the log."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules import Armor, Condition, Hit, Range, Side, Test, Weapon
from bot.rules.names import mob_name
from bot.store.log import Attempt, LearnedWord
from bot.store.records import ChannelRecord, Model, Records


class Participant(Model):
    """One side of a test, or one of those who are called."""

    user_id: int
    """The member who rolls. For an NPC, its GM."""
    name: str
    npc: bool = False
    adjustments: Test = Test()
    """What the GM adds to the test."""
    named_id: int | None = None
    """The character that was asked for, in place of the member's usual one."""
    skill: str = ""
    """The skill that is asked for. Whoever has a sheet rolls it in one click."""
    learned: tuple[LearnedWord, ...] = ()
    """The words by which that skill was asked for."""
    attempt: Attempt | None = None
    roll_ids: list[int] = Field(default_factory=list)
    """The roll, and any second chances."""

    @property
    def members(self) -> set[int]:
        return {self.user_id, self.attempt.user_id if self.attempt else self.user_id}

    @property
    def rolled_skill(self) -> str:
        """Give the skill that it rolls, or until then the one that is asked for."""
        return (self.attempt and self.attempt.ability_skill) or self.skill

    @property
    def form(self) -> str:
        return self.attempt.form if self.attempt else ""

    @property
    def character_id(self) -> int:
        """Give the id of its character, or 0 if it has no sheet in the test."""
        return (self.attempt and self.attempt.character_id) or 0


class Cause(Model):
    """Why the bot cancelled a contest."""

    what: Literal["fallen", "character-deleted"]
    name: str


class _Contest(ChannelRecord):
    table = "contests"

    gm_id: int | None
    label: str
    participants: list[Participant]
    secret: bool = False
    """Nothing is posted: it is rolled at once, for its GM's eyes."""
    cancelled: bool = False
    cause: Cause | None = None
    left_out: dict[str, str] = Field(default_factory=dict)
    """Why each of a group was passed over, by name."""

    @property
    def members(self) -> set[int | None]:
        return {self.gm_id, *(each.user_id for each in self.participants)}

    @property
    def title(self) -> str:
        return self.label or " – ".join(
            each.attempt.name if each.attempt else each.name for each in self.participants
        )

    @property
    def has_secrets(self) -> bool:
        return self.secret or any(p.attempt and p.attempt.secret for p in self.participants)

    @property
    def takes_anyone(self) -> bool:
        return False

    @property
    def known_difficulty(self) -> int | None:
        """Give the difficulty that the table knows.

        A hidden one stays out of the rolls, so that nothing that shows them can leak it.
        """
        return None

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """List the places of the sides that can take each other's dice."""
        return []


class Opposed(_Contest):
    """A test of two sides, whether it was called first or grew from a roll."""

    kind: Literal["opposed"] = "opposed"
    defender: Side | None
    skills_decide: bool = False
    """Nobody said who defends, so that follows the sides' skills, also when they are corrected."""
    answered_by: int | None = None
    """The member who gave the second side, if the first was a roll of its own until then."""
    challenger_id: int | None = None
    """A member who started the test as one of its sides, and so is not its GM."""
    has_gm: bool = True
    """Whether it has a GM. A challenge in a server that has no GM role has none."""
    damage_id: int | None = None
    damage_margin: int = 0
    """The real margin when its damage was last dealt, which may have been given another."""

    @property
    def answered_roll_id(self) -> int | None:
        """Give the roll that the test grew from, if it began as a roll of its own."""
        return self.participants[0].roll_ids[0] if self.answered_by else None

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return [(0, 1)]


class Call(_Contest):
    """A test for several players, against `difficulty` or the NPC that is its first participant."""

    kind: Literal["call"] = "call"
    difficulty: int | None
    hidden: bool
    open_to_all: bool
    auto: bool
    skill: str = ""
    points: int = 0
    """The Insanity points that failing costs."""
    condition: Condition | None = None
    condition_by: int = 0
    condition_allowed: list[int] = Field(default_factory=list)
    """A condition for those who fail, who gave it, and the characters that they are a GM of."""

    @property
    def title(self) -> str:
        return self.label or self.skill

    @property
    def has_secrets(self) -> bool:
        return self.hidden or super().has_secrets

    @property
    def takes_anyone(self) -> bool:
        return self.open_to_all

    @property
    def known_difficulty(self) -> int | None:
        return None if self.hidden else self.difficulty


class Strike(Model):
    """One attack roll against one defence. A helpless target's defence is 0."""

    attacker: int
    target: int
    """Both sides are given by their places among the attack's participants."""
    surprised: bool
    helpless: bool
    damage_id: int | None = None


class Attack(_Contest):
    """An attack in a fight, which is a list of strikes."""

    kind: Literal["attack"] = "attack"
    weapon: Weapon
    range: Range | None
    hit: Hit
    """The weapon's and Strength's share of the damage. The margin is yet to be known."""
    strikes: list[Strike]
    in_turn: bool
    is_burst: bool = False
    hits: int = 0
    """The hits of a burst, once they are rolled."""
    accepted_by: list[int] = Field(default_factory=list)
    """The members who have pressed Resolve."""
    resolved: bool = False
    given_up: bool = False
    """Its own attacker cancelled it."""
    armor: dict[int, Armor] = Field(default_factory=dict)
    """The armor that each target had when the attack was resolved."""
    surprised_ids: list[int] = Field(default_factory=list)
    """Who was surprised when it was rolled, in case its target is corrected."""
    resolved_at: int | None = None
    """The position of its damage in the ledger."""
    corrected_at: int = 0
    corrected_by: str = ""

    @property
    def attacker_name(self) -> str:
        first = self.participants[0].name
        count = len({each.attacker for each in self.strikes})
        return mob_name(first, count)

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return [(each.attacker, each.target) for each in self.strikes]


Contest = Opposed | Call | Attack


_SECRET = "coalesce(json_extract(data, '$.secret'), 0)"
_GM = "json_extract(data, '$.gm_id')"
_PUBLIC = f"NOT {_SECRET} AND NOT coalesce(json_extract(data, '$.undone'), 0)"
_INVOLVING = "server_id = ? AND (instr(data, ?) OR instr(data, ?))"


def _involving(server_id: int, user_id: int) -> tuple[int, str, str]:
    return server_id, f'"user_id":{user_id},', f'"gm_id":{user_id},'


class Contests(Records[Contest]):
    table = _Contest.table
    adapter = TypeAdapter(Annotated[Contest, Field(discriminator="kind")])

    def involving(self, server_id: int, user_id: int, count: int = -1) -> list[Contest]:
        return self._where(f"{_INVOLVING} LIMIT ?", *_involving(server_id, user_id), count)

    def count_involving(self, server_id: int, user_id: int) -> int:
        """Count a member's tests, less the secret ones that they do not know of."""
        query = f"SELECT count(*) FROM contests WHERE {_INVOLVING} AND (NOT {_SECRET} OR {_GM} = ?)"
        return int(self._sql(query, (*_involving(server_id, user_id), user_id)).fetchone()[0])

    def waiting(self, channel_id: int, count: int) -> list[Contest]:
        """List the public tests in which someone has yet to roll, newest first."""
        return self._where(
            f"waiting_in = ? AND {_PUBLIC} ORDER BY id DESC LIMIT ?", channel_id, count
        )

    def open_for_rolls(self, channel_id: int, waiting: int, open_to_all: int) -> list[Contest]:
        """List public tests that wait, and calls that anyone may answer, newest first."""
        newest = (
            "SELECT id FROM (SELECT id FROM contests"
            f" WHERE {{}} = ? AND {_PUBLIC} ORDER BY id DESC LIMIT ?)"
        )
        ids = f"{newest.format('waiting_in')} UNION {newest.format('open_in')}"
        return self._where(
            f"id IN ({ids}) ORDER BY id DESC", channel_id, waiting, channel_id, open_to_all
        )

    def attacks_of(self, fight_id: int, count: int) -> list[Attack]:
        """List a fight's attacks, newest first."""
        found = self._where("fight_id = ? ORDER BY id DESC LIMIT ?", fight_id, count)
        return [each for each in found if isinstance(each, Attack)]
