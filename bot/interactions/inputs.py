"""What was entered in a dialog or picked from a menu."""

from typing import Any

import discord

from bot.rules import Refusal
from bot.store.drafts import Person, Use

LARGEST_ID = 2**63 - 1


def use_in(data: dict[str, Any]) -> Use:
    """Read what Discord sent. A dialog's menu gives its pick, and an unticked box nothing."""
    parts = [each["component"] for each in data.get("components", []) if "component" in each]
    boxes = [each for each in parts if each["type"] == discord.ComponentType.text_input.value]
    return Use(
        name=data.get("custom_id", "").partition("#")[0],
        inputs={
            each["custom_id"]: str(each.get("value") or "".join(each.get("values", [])[:1]))
            for each in parts
        },
        lines=[each["custom_id"] for each in boxes],
        picks=list(data.get("values", [])),
        people=_people_in(data.get("resolved") or {}),
    )


def _people_in(resolved: dict[str, Any]) -> dict[int, Person]:
    people = {}
    for user_id, user in resolved.get("users", {}).items():
        nick = resolved.get("members", {}).get(user_id, {}).get("nick")
        name = nick or user.get("global_name") or user["username"]
        people[int(user_id)] = Person(int(user_id), name, is_bot=bool(user.get("bot")))
    return people


def read_id(text: str) -> int:
    if not text.isdecimal() or int(text) > LARGEST_ID:
        raise Refusal("gone")
    return int(text)
