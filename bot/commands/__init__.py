"""One cog for each feature, with its buttons and dialogs: read the input, and call `play`."""

from bot.commands import answer, dismiss, drama, fix, tracker  # noqa: F401 - controls only
from bot.commands.attack import Attacks
from bot.commands.call import Calls
from bot.commands.character import Sheets
from bot.commands.condition import Conditions
from bot.commands.damage import Wounding
from bot.commands.fight import Fights
from bot.commands.forget import Forgetting
from bot.commands.help import Help
from bot.commands.history import History
from bot.commands.odds import Chances
from bot.commands.opposed import OpposedTests
from bot.commands.party import Party
from bot.commands.roll import Rolling
from bot.commands.settings import HouseRules
from bot.commands.shift import Shifting

COGS = (
    Rolling,
    OpposedTests,
    Calls,
    Sheets,
    Party,
    Conditions,
    Shifting,
    Fights,
    Attacks,
    Wounding,
    Chances,
    History,
    HouseRules,
    Forgetting,
    Help,
)
