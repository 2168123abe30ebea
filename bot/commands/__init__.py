"""One cog for each feature, with its buttons and dialogs: read, call `play`, send a view."""

from bot.commands.help import Help
from bot.commands.roll import Rolling
from bot.commands.settings import HouseRules

COGS = (Rolling, HouseRules, Help)
