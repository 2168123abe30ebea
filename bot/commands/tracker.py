"""The controls on a fight's tracker."""

from bot.commands.sheet_dialog import Purpose, open_sheet
from bot.interactions.inputs import all_picked, picked
from bot.interactions.questions import may_ask
from bot.interactions.request import Request, Response
from bot.interactions.router import FIGHT, control
from bot.play.characters import forms
from bot.play.fight import attacks, roster, turns
from bot.rules.attack import AIMING, COVER
from bot.views.tracker import gm_reply
from bot.views.tracker_controls import ACTIONS_A_PLACE, OtherAction


@control("join", on=FIGHT)
async def join(request: Request, fight_id: int) -> Response:
    return await _join(request, fight_id)


@may_ask("join")
async def _join(request: Request, given: int) -> Response:
    has_sheet = await request.act(roster.join, given)
    return (
        None
        if has_sheet
        else open_sheet(
            request,
            {"text": request.words("sheet-template", name=request.member.name)},
            Purpose(fight_id=given),
        )
    )


@control("begin", on=FIGHT)
async def begin(request: Request, fight_id: int, shown: int) -> None:
    await request.act(turns.begin, fight_id, shown)


@control("declare", on=FIGHT)
async def declare(
    request: Request, fight_id: int, shown: int, character_id: int, actions: int
) -> None:
    await request.act(turns.declare, fight_id, shown, character_id, actions)


@control("declare-npcs", on=FIGHT)
async def declare_for_npcs(request: Request, fight_id: int, shown: int, actions: int) -> None:
    await request.act(turns.declare_for_all, fight_id, shown, actions, npcs_only=True)


@control("declare-rest", on=FIGHT)
async def declare_for_the_rest(request: Request, fight_id: int, shown: int) -> None:
    await request.act(turns.declare_for_all, fight_id, shown, 1, npcs_only=False)


@control("end-action", on=FIGHT)
async def end_action(request: Request, fight_id: int, shown: int) -> None:
    await request.act(turns.end_action, fight_id, shown)


@control("cover", on=FIGHT)
async def take_cover(request: Request, fight_id: int, shown: int) -> None:
    await request.act(turns.take_up, fight_id, shown, COVER)


@control("leave-cover", on=FIGHT)
async def leave_cover(request: Request, fight_id: int, shown: int) -> None:
    await request.act(turns.leave_cover, fight_id, shown)


@control("other-action", on=FIGHT)
async def take_other_action(request: Request, fight_id: int, shown: int) -> Response:
    place, action = divmod(picked(request), ACTIONS_A_PLACE)
    match action:
        case OtherAction.JOIN:
            return await join(request, fight_id)
        case OtherAction.AIM:
            await request.act(turns.take_up, fight_id, shown, AIMING)
        case OtherAction.COVER:
            await take_cover(request, fight_id, shown)
        case OtherAction.LEAVE_COVER:
            await leave_cover(request, fight_id, shown)
        case OtherAction.RELOAD:
            await request.act(turns.reload, fight_id, shown, place)
        case OtherAction.WAIT:
            await request.act(turns.wait, fight_id, shown)
        case OtherAction.SHIFT:
            await request.act(forms.shift_on_turn, fight_id, shown, place)
    return None


@control("target", on=FIGHT)
async def attack(request: Request, fight_id: int, shown: int, _menu: int) -> None:
    await request.act(attacks.attack_from_menu, fight_id, shown, all_picked(request))


@control("fight-numbers", on=FIGHT)
async def show_numbers(request: Request, fight_id: int) -> Response:
    return gm_reply(request.words, await request.read(roster.gm_view, fight_id))
