from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.contest import redraw
from bot.commands.context import Interaction, play, words_for
from bot.commands.describe import slash
from bot.commands.options import Modifier, Pushes
from bot.commands.respond import send
from bot.commands.router import control
from bot.commands.tracker_message import show_trackers
from bot.parsing.values import read_name
from bot.play import cast
from bot.play.fight import attacks
from bot.play.fight.attacks import Manner
from bot.rules import Range, Test
from bot.views.board import board_reply
from bot.views.notice import notice


class Attacks(commands.Cog):
    @slash("attack", server_only=True)
    @app_commands.rename(distance="range")
    @app_commands.autocomplete(
        target=suggestions.characters(cast.fighters),
        weapon=suggestions.weapons,
        attacker=suggestions.characters(cast.fighters),
    )
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        weapon: str | None = None,
        distance: Range | None = None,
        mod: Modifier = 0,
        push: Pushes = 0,
        complementary: bool = False,
        surprised: bool = False,
        attacker: str | None = None,
    ) -> None:
        words = words_for(interaction)
        adjustments = Test(modifier=mod, pushes=push, complementary=complementary)
        manner = Manner(read_name(weapon, "weapon"), distance, adjustments, surprised)
        names = read_name(target, "target"), read_name(attacker, "attacker")
        board = await play(interaction, attacks.attack, *names, manner)
        if board.hidden and board.seats[0].npc:
            # Anyone can inspect the options of a command whose first answer is public.
            await send(interaction, notice(words, "attack-rolled"))
        await send(interaction, board_reply(words, board))


@control("resolve")
async def resolve(interaction: Interaction, test_id: int, seen: int) -> None:
    board, resolved = await play(interaction, attacks.resolve, test_id, seen)
    await redraw(interaction, board)
    await show_trackers(interaction, repost=resolved)  # the attack has pushed it out of sight
