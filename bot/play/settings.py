from collections.abc import Mapping

from bot.play.table import Table
from bot.rules import Refusal
from bot.store.settings import Settings


def current(table: Table) -> Settings:
    return table.settings


def change(table: Table, changes: Mapping[str, object]) -> Settings:
    if not table.member.manages_server:
        raise Refusal("needs-manage-server")
    settings = table.settings.model_copy(update=changes)
    if changes:
        table.db.settings.save(settings)
    return settings
