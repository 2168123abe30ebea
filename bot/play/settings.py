from collections.abc import Mapping
from typing import Any

from bot.play import permissions
from bot.play.transaction import Transaction

HouseRules = Mapping[str, Any]
"""A server's settings, by the names of their options."""


def current(tx: Transaction) -> HouseRules:
    return tx.settings.model_dump(exclude={"revision"})


def change(tx: Transaction, changes: HouseRules) -> HouseRules:
    permissions.require_manager(tx)
    for name, value in changes.items():
        setattr(tx.settings, name, value)
    if changes:
        tx.save(tx.settings)
    return current(tx)
