from enum import StrEnum

from pydantic import TypeAdapter

from bot.rules import Botch
from bot.store.shelf import Record, Shelf


class Language(StrEnum):
    AUTO = "auto"
    EN = "en"
    FI = "fi"


class Settings(Record):
    """One server's house rules. The id is the server's."""

    botch: Botch = Botch.MAJORITY
    language: Language = Language.AUTO
    gm_role: int | None = None


class SettingsShelf(Shelf[Settings]):
    table = "settings"
    adapter = TypeAdapter(Settings)

    def of(self, server_id: int) -> Settings:
        return self.get(server_id) or Settings(id=server_id)

    def languages(self) -> dict[int, Language]:
        return {settings.id: settings.language for settings in self._where("TRUE")}
