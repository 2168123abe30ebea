"""`/damage` and `/heal`."""

import re
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import people
from bot.interactions.options import Amount, ArmorDice, AttributeValue, Margin, WeaponDice
from bot.interactions.request import Request, Response
from bot.interactions.router import ROLL, control
from bot.interactions.slash import slash
from bot.parsing.sums import read_sum
from bot.parsing.values import read_label, read_name, read_number
from bot.play import who
from bot.play.characters import wounds
from bot.play.characters.wounds import WantedDamage
from bot.play.rolls.rolling import SumRequest
from bot.rules import DamageType, Hit, Refusal, limits
from bot.rules.sheet import Scale
from bot.views.notice import notice


class Wounding(commands.Cog):
    @slash("damage", mentions_in=("target",))
    @app_commands.rename(kind="type")
    @app_commands.autocomplete(target=suggestions.people(who.CHANGE, several=True))
    async def damage(
        self,
        request: Request,
        margin: Margin | None = None,
        weapon: WeaponDice = 0,
        strength: AttributeValue | None = None,
        armor: ArmorDice | None = None,
        target: str | None = None,
        kind: DamageType | None = None,
        amount: str | None = None,
        scale: Scale | None = None,
    ) -> Response:
        source = Hit(margin, weapon, strength) if margin else _read_amount(request, amount)
        if source is None or (amount and (margin or weapon or strength is not None)):
            raise Refusal("margin-or-amount")
        if armor and kind is DamageType.DIRECT:
            raise Refusal("armor-ignored")
        kind = kind or (DamageType.DIRECT if amount else DamageType.TRAUMA)
        wanted = WantedDamage(source, armor, await people(request, target), kind, scale)
        is_secret = await request.act(wounds.hurt, wanted)
        # Anyone can inspect the options of a command whose first answer is public.
        return notice(request.words, "rolled") if is_secret and armor else None

    @slash("heal", server_only=True, mentions_in=("target",))
    @app_commands.autocomplete(
        target=suggestions.people(who.HEAL, several=True), form=suggestions.form_names
    )
    async def heal(
        self, request: Request, amount: Amount, target: str | None = None, form: str | None = None
    ) -> None:
        await request.act(
            wounds.heal, await people(request, target), amount, read_name(form, "form")
        )


def _read_amount(request: Request, typed: str | None) -> int | SumRequest | None:
    """Read a number, or dice such as `2d10`."""
    if typed is None:
        return None
    if not re.search(r"(?i)[dn]\d", typed):
        return read_number(typed, limits.AMOUNT)
    dice = read_sum(typed, request.decisions)
    if dice.secret:
        raise Refusal("not-here", name="secret")
    return replace(dice, label=read_label(typed))


@control("accept", on=ROLL)
async def accept(request: Request, entry_id: int) -> None:
    await request.act(wounds.accept, entry_id)
