"""What was typed and then refused or asked about, kept so that it need not be typed again."""

from dataclasses import dataclass

from pydantic import Field, JsonValue, TypeAdapter

from bot.store.records import ChannelRecord, Model, Records


@dataclass(frozen=True)
class Person:
    """Someone who was picked from one of Discord's lists."""

    id: int
    name: str
    is_member: bool = True
    is_bot: bool = False


class Use(Model):
    """One use of a command or a control, with all that it takes to run it again."""

    name: str
    """A command's name with its slash, or a control's id."""
    inputs: dict[str, JsonValue] = Field(default_factory=dict)
    """A command's options, or what a dialog held."""
    lines: list[str] = Field(default_factory=list)
    """The inputs that hold free text, which Edit… brings back."""
    picks: list[str] = Field(default_factory=list)
    """What was picked from a message's menu."""
    people: dict[int, Person] = Field(default_factory=dict)


class OpenQuestion(Model):
    """A question that waits for its answer, with the use that raised it."""

    use: Use
    word: str
    choices: list[str]
    decisions: dict[str, str]
    """The answers to the questions before it."""
    guesses: dict[str, list[str]] = Field(default_factory=dict)
    """In a sheet's review, what each word that was guessed at could mean."""


class Draft(ChannelRecord):
    """What a member typed into a dialog, or a question that they have been asked."""

    table = "drafts"

    user_id: int
    inputs: dict[str, str] = Field(default_factory=dict)
    decisions: dict[str, str] = Field(default_factory=dict)
    """What the member has chosen about those inputs."""
    question: OpenQuestion | None = None


class Drafts(Records[Draft]):
    table = Draft.table
    adapter = TypeAdapter(Draft)
