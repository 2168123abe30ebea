from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.options import Modifier, Pushes
from bot.interactions.request import Answer, Request
from bot.interactions.router import CONTEST, control
from bot.interactions.slash import slash
from bot.parsing.values import read_name
from bot.play import lookup
from bot.play.fight import attacks
from bot.play.fight.attacks import AttackOptions
from bot.rules import Range, Test
from bot.views.notice import notice


class Attacks(commands.Cog):
    @slash("attack", server_only=True)
    @app_commands.rename(distance="range")
    @app_commands.autocomplete(
        target=suggestions.characters(lookup.combatants),
        weapon=suggestions.weapons,
        attacker=suggestions.characters(lookup.combatants),
    )
    async def attack(
        self,
        request: Request,
        target: str,
        weapon: str | None = None,
        distance: Range | None = None,
        mod: Modifier = 0,
        push: Pushes = 0,
        complementary: bool = False,
        surprised: bool = False,
        attacker: str | None = None,
    ) -> Answer:
        adjustments = Test(modifier=mod, pushes=push, complementary=complementary)
        options = AttackOptions(read_name(weapon, "weapon"), distance, adjustments, surprised)
        names = read_name(target, "target"), read_name(attacker, "attacker")
        is_secret = await request.act(attacks.attack, *names, options)
        # Anyone can inspect the options of a command whose first answer is public.
        return notice(request.words, "rolled") if is_secret else None


@control("resolve", on=CONTEST)
async def resolve(request: Request, attack_id: int, shown: int) -> None:
    await request.act(attacks.resolve, attack_id, shown)
