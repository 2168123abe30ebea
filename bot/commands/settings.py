"""`/settings`."""

from discord import app_commands
from discord.ext import commands

from bot.interactions.options import RoleId
from bot.interactions.request import Request, Response
from bot.interactions.slash import slash
from bot.play import settings
from bot.rules import Botch, Declaring, Initiative
from bot.store.settings import Language, Settings
from bot.views.settings import settings_reply


class HouseRules(commands.Cog):
    @slash("settings", server_only=True)
    @app_commands.default_permissions(manage_guild=True)
    async def settings(
        self,
        request: Request,
        botch: Botch | None = None,
        language: Language | None = None,
        gm_role: RoleId | None = None,
        initiative: Initiative | None = None,
        declare: Declaring | None = None,
        defence_penalty: bool | None = None,
        text_verdicts: bool | None = None,
    ) -> Response:
        given: dict[str, object] = {
            "botch": botch,
            "language": language,
            "initiative": initiative,
            "declare": declare,
            "defence_penalty": defence_penalty,
            "text_verdicts": text_verdicts,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if gm_role:
            changes["gm_role"] = None if gm_role == request.server_id else gm_role  # @everyone
        rules, is_news = await (request.act if changes else request.read)(settings.change, changes)
        request.client.settings[request.server_id] = Settings(**rules)
        return settings_reply(request.words, rules, is_news)
