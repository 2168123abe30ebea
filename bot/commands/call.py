"""`/call`, and the controls on a call's card."""

from collections.abc import Callable
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.commands.contest import enter_line, read_npc, show_gm_view
from bot.commands.drama import add_to_chosen_roll
from bot.commands.fix import correct
from bot.interactions import suggestions
from bot.interactions.inputs import read_id
from bot.interactions.members import people, picked_member
from bot.interactions.options import AttributeValue, InsanityPoints, Level
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, control
from bot.interactions.slash import slash
from bot.parsing.conditions import read_condition
from bot.parsing.dialogs import required
from bot.parsing.values import read_difficulty, read_label, read_name, read_number
from bot.play.contests import calls, entering, revealing
from bot.play.contests.calls import CallRequest
from bot.play.corrections import contests, drama
from bot.play.results import ShownCall
from bot.play.transaction import Member, Transaction
from bot.play.who import RUN_NPC, TEST
from bot.rules import Refusal, limits
from bot.views.call import (
    automatic_dialog,
    correction_reply,
    gm_dialog,
    more_dialog,
)
from bot.views.cards import gm_view_reply, started_reply
from bot.views.contest import choose_roll_dialog, spending_labels
from bot.views.corrections import fix_offer
from bot.views.reply import control_id

WITH_NO_INPUT: dict[str, Callable[[Transaction, int], None]] = {
    "reveal-call": revealing.reveal,
    "remind": entering.remind,
    "cancel": entering.cancel,
    "void": contests.void_contest,
}


class Calls(commands.Cog):
    @slash("call", server_only=True, mentions_in=("who",))
    @app_commands.autocomplete(
        skill=suggestions.askable_skills,
        diff=suggestions.difficulties,
        who=suggestions.people(TEST, or_new=True, several=True),
        npc=suggestions.people(RUN_NPC, or_new=True),
        rival_skill=suggestions.askable_skills,
    )
    async def call(
        self,
        request: Request,
        skill: str = "",
        label: str = "",
        diff: str | None = None,
        who: str | None = None,
        npc: str | None = None,
        rival_skill: str = "",
        npc_skill: Level | None = None,
        npc_attr: AttributeValue | None = None,
        auto: bool = False,
        hidden: bool = False,
        secret: bool = False,
        points: InsanityPoints | None = None,
    ) -> Response:
        rival = read_npc(request, npc, rival_skill, npc_skill, npc_attr)
        difficulty = read_difficulty(diff)
        against = rival or difficulty
        if against is None or (difficulty and (rival or rival_skill)):
            raise Refusal("one-obstacle")
        players = await people(request, who if who and who.strip() else None)
        names = read_name(skill, "skill"), read_label(label)
        wanted = CallRequest(against, players, *names, auto, hidden, secret, points or 0)
        return started_reply(request.words, await request.act(calls.start, wanted))


@control("call-fear")
async def call_fear(request: Request, npc_id: int) -> Response:
    return started_reply(request.words, await request.act(calls.call_fear, npc_id))


@control("call-gm", on=CONTEST)
async def press_gm(request: Request, call_id: int) -> Response:
    call = await _gm_view(request, call_id)
    return gm_dialog(request.words, call)


@control("call-more", on=CONTEST)
async def press_more(request: Request, call_id: int) -> Response:
    call = await request.read(calls.table_view, call_id)
    _, rolls = await request.read(drama.open_rolls, call_id)
    return more_dialog(request.words, call, spending_labels(request.words, rolls))


@control("call-action", on=CONTEST)
async def take_action(request: Request, call_id: int, shown_revision: int) -> Response:
    """Do what was chosen behind GM… or More…. Each action checks who may take it."""
    inputs = request.submitted
    member = picked_member(request, "who")
    line = inputs.get("line", "")
    match inputs["action"]:
        case "roll-for" if member is None:
            raise Refusal("pick-a-member")
        case "roll-for" | "adjust":
            await enter_line(request, call_id, line, member)
        case "fix":
            return await _fix(request, call_id, shown_revision, member, line)
        case "correct":
            return await _correct_difficulty(request, call_id, line)
        case "auto":
            attribute = read_number(line, limits.ATTRIBUTE) if line.strip() else None
            await request.act(calls.succeed_automatically, call_id, attribute)
        case "others-drama":
            return await add_to_chosen_roll(request, shown_revision)
        case "gm-view":
            return await show_gm_view(request, call_id)
        case "condition":
            await request.act(calls.give_condition, call_id, read_condition(line))
        case action if action in WITH_NO_INPUT:
            await request.act(WITH_NO_INPUT[action], call_id)
    return None


async def _fix(
    request: Request, call_id: int, shown_revision: int, member: Member | None, line: str
) -> Response:
    place = await request.read(calls.place_of, call_id, member)
    if line.strip():
        return await correct(request, call_id, shown_revision, {place: line})
    call = await request.read(contests.as_it_stands, call_id)
    return fix_offer(request.words, call_id, place, call.sides[place])


@control("own-retry", on=CONTEST)
async def second_chance(request: Request, call_id: int, shown_revision: int) -> Response:
    if rolls := await request.read(calls.retriable, call_id):
        dialog_id = control_id("chosen-retry", call_id, shown_revision)
        return choose_roll_dialog(request.words, "retry", dialog_id, rolls)
    roll_id = await request.read(calls.own_roll_to_retry, call_id)
    await request.act(calls.second_chance, call_id, roll_id, shown_revision)
    return None


@control("chosen-retry", on=CONTEST)
async def second_chance_for(request: Request, call_id: int, shown_revision: int) -> None:
    await request.act(
        calls.second_chance, call_id, read_id(request.submitted["roll"]), shown_revision
    )


@control("auto", on=CONTEST)
async def press_automatic(request: Request, call_id: int) -> Response:
    if not (await request.read(entering.question, call_id)).on_sheet:
        return automatic_dialog(request.words, call_id)
    await request.act(calls.succeed_automatically, call_id, None)
    return None


@control("take-auto", on=CONTEST)
async def take_automatic(request: Request, call_id: int) -> None:
    attribute = required(request.submitted, limits.ATTRIBUTE)
    await request.act(calls.succeed_automatically, call_id, attribute)


async def _gm_view(request: Request, call_id: int) -> ShownCall:
    call = await request.read(entering.gm_view, call_id)
    if not isinstance(call, ShownCall):
        raise Refusal("gone")
    return call


async def _correct_difficulty(request: Request, call_id: int, typed: str) -> Response:
    call = await request.act(contests.correct_difficulty, call_id, read_difficulty(typed))
    if call is None or call.secret:
        return None
    news = correction_reply(request.words, call, request.member.name)
    own = gm_view_reply(request.words, call) if call.hidden else None
    return replace(own, then=news) if own else news


@control("reveal-call", on=CONTEST)
async def reveal(request: Request, call_id: int) -> None:
    await request.act(revealing.reveal, call_id)
