"""`/combat` and its subcommands."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import member_of, people
from bot.interactions.options import (
    Actions,
    AttributeValue,
    Copies,
    Level,
    Modifier,
    Reflex,
    Rounds,
    User,
    Vitality,
    WeaponDice,
)
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import group, slash
from bot.parsing.conditions import read_condition_name
from bot.parsing.people import read_alias
from bot.parsing.sheet.improvised import improvise
from bot.parsing.text import tidy
from bot.play.characters.condition_changes import WantedCondition
from bot.play.corrections import fixing
from bot.play.fight import roster, undo
from bot.play.fight.roster import Edit, WantedCombatant
from bot.play.who import ENLIST, IN_FIGHT, REMOVE, Name
from bot.rules import Applies, Overrides, Refusal
from bot.rules.attack import Ambush
from bot.views import roster as views
from bot.views import sizes
from bot.views.arms import attacks_reply
from bot.views.left_out import with_left_out
from bot.views.news import undone_reply
from bot.views.notice import announcement, notice
from bot.views.reply import Reply, in_place
from bot.views.tracker import ended_reply


class Fights(commands.Cog):
    combat = group("combat")

    @slash("start", within=combat, mentions_in=("npcs",))
    @app_commands.autocomplete(npcs=suggestions.encounters)
    async def start(
        self,
        request: Request,
        hidden: bool = False,
        npcs: str = "",
        together: bool = False,
        ambush: Ambush | None = None,
    ) -> Response:
        named = await people(request, npcs) if npcs.strip() else ()
        joining = [WantedCombatant(each, together=together) for each in named]
        added = await request.act(roster.start, hidden, ambush, joining, tidy(npcs))
        warning = "" if request.delivery.may_use_channel else request.words("no-channel-access")
        if added.names:
            return views.added_reply(request.words, added, warning)
        return Reply(text=warning, private=True, last=True) if warning else None

    @slash("add", within=combat, mentions_in=("npc",))
    @app_commands.rename(alias="as")
    @app_commands.autocomplete(npc=suggestions.people(ENLIST, or_new=True))
    async def add(
        self,
        request: Request,
        npc: str,
        count: Copies | None = None,
        skill: Level | None = None,
        attr: AttributeValue | None = None,
        weapon: WeaponDice | None = None,
        ranged: bool | None = None,
        armor: str | None = None,
        vitality: Vitality | None = None,
        reflex: Reflex | None = None,
        actions: Actions | None = None,
        together: bool = False,
        alias: str = "",
        integrity: Vitality | None = None,
    ) -> Response:
        overrides = Overrides(vitality, reflex, actions)
        sheet = improvise(npc, skill, attr, weapon, ranged, armor, overrides, integrity)
        joining = []
        for name in [Name.of(sheet.name)] if sheet else await people(request, npc):
            asked = replace(name, count=count or name.count, alias=read_alias(alias) or name.alias)
            joining.append(WantedCombatant(asked, sheet, together))
        return views.added_reply(request.words, await request.act(roster.add, joining))

    @slash("edit", within=combat, mentions_in=("who",))
    @app_commands.autocomplete(
        who=suggestions.people(IN_FIGHT, several=True), remove=suggestions.conditions
    )
    async def edit(
        self,
        request: Request,
        who: str,
        surprised: bool | None = None,
        mod: Modifier | None = None,
        note: str = "",
        applies: Applies | None = None,
        rounds: Rounds | None = None,
        remove: str | None = None,
    ) -> Response:
        note = read_condition_name(note)
        condition = WantedCondition(note, mod, applies, rounds) if mod or note else None
        remove_all = condition is None and mod == 0
        if not (condition or remove_all) and (
            applies or rounds or (surprised is None and not remove)
        ):
            raise Refusal("nothing-to-edit")
        wanted = Edit(surprised, condition, read_condition_name(remove or ""), remove_all)
        names, left_out = await request.act(roster.edit, await people(request, who), wanted)
        return with_left_out(request.words, views.edited_reply(request.words, names), left_out)

    @slash("fix", within=combat)
    async def fix(self, request: Request) -> Response:
        return attacks_reply(
            request.words, await request.read(fixing.earlier_attacks, sizes.CHOICES)
        )

    @slash("remove", within=combat, mentions_in=("who",))
    @app_commands.autocomplete(who=suggestions.people(REMOVE, several=True))
    async def remove(self, request: Request, who: str) -> None:
        await request.act(roster.remove, await people(request, who))

    @slash("status", within=combat)
    async def status(self, request: Request) -> None:
        await request.act(roster.status)

    @slash("undo", within=combat)
    async def undo(self, request: Request) -> Response:
        return undone_reply(request.words, *await request.act(undo.undo))

    @slash("handover", within=combat)
    async def handover(self, request: Request, to: User) -> Response:
        heir = member_of(to)
        await request.act(roster.hand_over, heir)
        return announcement(request.words, "handed-over", name=heir.name)

    @slash("end", within=combat)
    async def end(self, request: Request) -> Response:
        if fights := await request.read(roster.to_confirm):
            return views.end_question(request.words, fights, request.channel_id)
        return ended_reply(request.words, await request.act(roster.end))


@control("end-fight")
async def confirm_end(request: Request, fight_id: int) -> Response:
    ended = ended_reply(request.words, await request.act(roster.end, fight_id))
    return replace(in_place(notice(request.words, "done")), then=ended)
