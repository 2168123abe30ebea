from discord import app_commands
from discord.ext import commands

from bot.commands.contest import read_npc, read_skills
from bot.interactions import suggestions
from bot.interactions.inputs import submitted
from bot.interactions.members import member_ids
from bot.interactions.options import AttributeValue, Level
from bot.interactions.request import Answer, Request
from bot.interactions.router import CONTEST, control, read_id
from bot.interactions.slash import slash
from bot.parsing.dialogs import required
from bot.parsing.values import read_difficulty, read_label
from bot.play import calls, contests, lookup
from bot.play.results import ShownCall
from bot.rules import Refusal, limits
from bot.views.call import automatic_dialog, correction_dialog, correction_reply
from bot.views.cards import gm_view_reply
from bot.views.contest import choose_roll_dialog
from bot.views.reply import control_id


class Calls(commands.Cog):
    @slash("call", server_only=True)
    @app_commands.autocomplete(
        skill=suggestions.askable_skills,
        diff=suggestions.difficulties,
        npc=suggestions.characters(lookup.npcs),
        rival_skill=suggestions.askable_skills,
    )
    async def call(
        self,
        request: Request,
        skill: str = "",
        label: str = "",
        diff: str | None = None,
        who: str = "",
        npc: str | None = None,
        rival_skill: str = "",
        npc_skill: Level | None = None,
        npc_attr: AttributeValue | None = None,
        auto: bool = False,
        hidden: bool = False,
    ) -> Answer:
        skill, rivals_skill = read_skills(skill, rival_skill)
        rival, difficulty = read_npc(npc, rivals_skill, npc_skill, npc_attr), read_difficulty(diff)
        against = rival or difficulty
        if against is None or (difficulty and (rival or rival_skill)):
            raise Refusal("one-obstacle")
        secrets = await request.act(
            calls.start,
            against,
            await member_ids(request, who),
            skill=skill,
            label=read_label(label),
            auto=auto,
            hidden=hidden,
        )
        return gm_view_reply(request.words, secrets)


@control("own-retry", on=CONTEST)
async def second_chance(request: Request, call_id: int, shown: int) -> Answer:
    if rolls := await request.read(calls.retriable, call_id):
        dialog_id = control_id("chosen-retry", call_id, shown)
        return choose_roll_dialog(request.words, "retry", dialog_id, rolls)
    roll_id = await request.read(calls.own_roll_id, call_id)
    await request.act(calls.second_chance, call_id, roll_id, shown)
    return None


@control("chosen-retry", on=CONTEST)
async def second_chance_for(request: Request, call_id: int, shown: int) -> None:
    await request.act(calls.second_chance, call_id, read_id(submitted(request)["roll"]), shown)


@control("auto", on=CONTEST)
async def press_automatic(request: Request, call_id: int) -> Answer:
    if not (await request.read(contests.question, call_id)).on_sheet:
        return automatic_dialog(request.words, call_id)
    await request.act(calls.succeed_automatically, call_id, None)
    return None


@control("take-auto", on=CONTEST)
async def take_automatic(request: Request, call_id: int) -> None:
    attribute = required(submitted(request), limits.ATTRIBUTE)
    await request.act(calls.succeed_automatically, call_id, attribute)


@control("correct", on=CONTEST)
async def press_correct(request: Request, call_id: int) -> Answer:
    call = await request.read(contests.gm_view, call_id)
    if not isinstance(call, ShownCall):
        raise Refusal("gone")
    return correction_dialog(request.words, call)


@control("set-difficulty", on=CONTEST)
async def set_difficulty(request: Request, call_id: int) -> Answer:
    difficulty = read_difficulty(submitted(request)[limits.DIFFICULTY.name])
    call = await request.act(calls.correct, call_id, difficulty)
    return correction_reply(request.words, call, request.member.name) if call else None


@control("reveal-call", on=CONTEST)
async def reveal(request: Request, call_id: int) -> None:
    await request.act(calls.reveal, call_id)
