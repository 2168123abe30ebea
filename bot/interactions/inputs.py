"""What was entered in a dialog or picked from a menu."""

from bot.interactions.request import Request
from bot.interactions.router import read_id
from bot.play.transaction import Member
from bot.rules import Refusal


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


def all_picked(request: Request) -> list[int]:
    return [read_id(each) for each in request.data.get("values", [])]


def picked_member(request: Request, name: str) -> Member | None:
    return resolved_member(request, submitted(request).get(name, ""))


def resolved_member(request: Request, user_id: str) -> Member | None:
    """One whose details came with the interaction."""
    resolved = request.data.get("resolved") or {}
    user = resolved.get("users", {}).get(user_id)
    if user is None:
        return None
    nick = resolved.get("members", {}).get(user_id, {}).get("nick")
    name = nick or user.get("global_name") or user["username"]
    if user.get("bot"):
        raise Refusal("bot-cannot-roll", name=name)
    return Member(read_id(user_id), name)
