"""What was entered in a dialog or picked from a menu."""

from typing import Any, cast

from bot.commands.context import Interaction
from bot.commands.router import read_id
from bot.play.seats import Person


def submitted(interaction: Interaction) -> dict[str, str]:
    """A dialog's inputs by name. A menu gives what was picked, and an unticked box nothing."""
    inputs = (part["component"] for part in _data(interaction)["components"] if "component" in part)
    return {
        each["custom_id"]: str(each.get("value") or "".join(each.get("values", [])[:1]))
        for each in inputs
    }


def picked(interaction: Interaction) -> int:
    """The id that was picked from a message's menu."""
    return read_id("".join(_data(interaction).get("values", [])[:1]))


def picked_person(interaction: Interaction, name: str) -> Person:
    user_id = submitted(interaction)[name]
    resolved = _data(interaction)["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
    return Person(
        read_id(user_id), member.get("nick") or user.get("global_name") or user["username"]
    )


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast("dict[str, Any]", interaction.data)
