"""What was entered in a dialog or picked from a menu."""

from bot.interactions.request import Request
from bot.interactions.router import read_id
from bot.play.transaction import Member


def submitted(request: Request) -> dict[str, str]:
    """A dialog's inputs by name. A menu gives what was picked, and an unticked box nothing."""
    parts = request.data.get("components", [])
    inputs = (part["component"] for part in parts if "component" in part)
    return {
        each["custom_id"]: str(each.get("value") or "".join(each.get("values", [])[:1]))
        for each in inputs
    }


def picked(request: Request) -> int:
    """The id that was picked from a message's menu."""
    return read_id("".join(request.data.get("values", [])[:1]))


def picked_member(request: Request, name: str) -> Member:
    user_id = submitted(request)[name]
    resolved = request.data["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
    return Member(
        read_id(user_id), member.get("nick") or user.get("global_name") or user["username"]
    )
