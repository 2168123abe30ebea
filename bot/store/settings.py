"""Each server's house rules."""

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
    text_verdicts: bool = False
    """Whether verdicts are also plain text, for members who have link previews off."""


class AllSettings(Records[Settings]):
    table = Settings.table
    adapter = TypeAdapter(Settings)

    def of(self, server_id: int) -> Settings:
        return self.get(server_id) or Settings(id=server_id)

    def all(self) -> dict[int, Settings]:
        return {settings.id: settings for settings in self._where("TRUE")}
