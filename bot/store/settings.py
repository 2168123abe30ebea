from enum import StrEnum

from pydantic import TypeAdapter

from bot.rules import Botch, Declaring, Initiative
from bot.store.records import Record, Records


class Language(StrEnum):
    AUTO = "auto"
    EN = "en"
    FI = "fi"


class Settings(Record):
    """One server's house rules. The id is the server's."""

    table = "settings"

    botch: Botch = Botch.MAJORITY
    language: Language = Language.AUTO
    gm_role: int | None = None
    initiative: Initiative = Initiative.ROUND
    declare: Declaring = Declaring.ORDER
    defence_penalty: bool = False


class AllSettings(Records[Settings]):
    table = Settings.table
    adapter = TypeAdapter(Settings)

    def of(self, server_id: int) -> Settings:
        return self.get(server_id) or Settings(id=server_id)

    def languages(self) -> dict[int, Language]:
        return {settings.id: settings.language for settings in self._where("TRUE")}
