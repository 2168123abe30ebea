from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import member_of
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
from bot.parsing.npcs import read_alias, read_npcs
from bot.parsing.sheet.improvised import improvise
from bot.parsing.text import tidy
from bot.parsing.values import read_name
from bot.play import lookup
from bot.play.characters.marking import Mark
from bot.play.corrections import fixing
from bot.play.fight import roster, undo
from bot.play.fight.roster import Arrival, Edit
from bot.rules import Applies, Overrides, Refusal
from bot.rules.attack import Ambush
from bot.views import roster as views
from bot.views.arms import attacks_reply
from bot.views.news import undone_reply
from bot.views.notice import announcement, notice
from bot.views.reply import Reply, in_place
from bot.views.tracker import ended_reply


class Fights(commands.Cog):
    combat = group("combat")

    @slash("start", within=combat)
    @app_commands.autocomplete(npcs=suggestions.encounters)
    async def start(
        self,
        request: Request,
        hidden: bool = False,
        npcs: str = "",
        together: bool = False,
        ambush: Ambush | None = None,
    ) -> Response:
        added = await request.act(
            roster.start, hidden, ambush, read_npcs(npcs, together), tidy(npcs)
        )
        warning = "" if request.delivery.may_use_channel else request.words("no-channel-access")
        if added.names:
            return views.added_reply(request.words, added, warning)
        return Reply(text=warning, private=True, last=True) if warning else None

    @slash("add", within=combat)
    @app_commands.rename(alias="as")
    @app_commands.autocomplete(npc=suggestions.characters(lookup.enlistable, or_new=True))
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
        arrival = Arrival(sheet or read_name(npc, "npc"), count, read_alias(alias), together)
        return views.added_reply(request.words, await request.act(roster.add, [arrival]))

    @slash("edit", within=combat)
    @app_commands.autocomplete(who=suggestions.combatants, remove=suggestions.conditions)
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
        mark = Mark(note, mod, applies, rounds) if mod or note else None
        remove_all = mark is None and mod == 0
        if not (mark or remove_all) and (applies or rounds or (surprised is None and not remove)):
            raise Refusal("nothing-to-edit")
        wanted = Edit(surprised, mark, read_condition_name(remove or ""), remove_all)
        names = await request.act(roster.edit, read_name(who, "who"), wanted)
        return views.edited_reply(request.words, names)

    @slash("fix", within=combat)
    async def fix(self, request: Request) -> Response:
        return attacks_reply(request.words, await request.read(fixing.earlier_attacks))

    @slash("remove", within=combat)
    @app_commands.autocomplete(who=suggestions.combatants)
    async def remove(self, request: Request, who: str) -> None:
        await request.act(roster.remove, read_name(who, "who"))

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
