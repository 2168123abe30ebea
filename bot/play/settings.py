"""Reading and changing a server's house rules."""

from collections.abc import Mapping
from typing import Any

from bot.play import permissions
from bot.play.transaction import Transaction

HouseRules = Mapping[str, Any]
"""A server's settings, by the names of their options."""


def current(tx: Transaction) -> HouseRules:
    return tx.settings.model_dump(exclude={"revision"})


def change(tx: Transaction, changes: HouseRules) -> tuple[HouseRules, bool]:
    """Change house rules. Returns them all, and whether any is different now."""
    permissions.require_manager(tx)
    before = current(tx)
    for name, value in changes.items():
        setattr(tx.settings, name, value)
    is_news = current(tx) != before
    if is_news:
        tx.save(tx.settings)
    return current(tx), is_news
