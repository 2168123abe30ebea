"""The controls on a fight's tracker."""

from bot.commands.sheet_dialog import Purpose, open_sheet
from bot.interactions.request import Request, Response
from bot.interactions.router import FIGHT, control
from bot.play.characters import forms
from bot.play.fight import attacks, newcomers, roster, turns
from bot.rules.attack import AIMING, COVER
from bot.views.sheet import newcomers_text
from bot.views.tracker import gm_reply
from bot.views.tracker_controls import ACTIONS_A_PLACE, OtherAction


@control("join", on=FIGHT)
async def join(request: Request, fight_id: int) -> Response:
    """Join a fight, or with no sheet open one to fill in."""
    if await request.act(roster.join, fight_id):
        return None
    template = newcomers_text(request.words, await request.read(newcomers.newcomer))
    return open_sheet(request, {"text": template}, Purpose(fight_id=fight_id))


@control("begin", on=FIGHT)
async def begin(request: Request, fight_id: int, shown_revision: int) -> None:
    await request.act(turns.begin, fight_id, shown_revision)


@control("declare", on=FIGHT)
async def declare(
    request: Request, fight_id: int, shown_revision: int, character_id: int, actions: int
) -> None:
    await request.act(turns.declare, fight_id, shown_revision, character_id, actions)


@control("declare-npcs", on=FIGHT)
async def declare_for_npcs(
    request: Request, fight_id: int, shown_revision: int, actions: int
) -> None:
    await request.act(turns.declare_for_all, fight_id, shown_revision, actions, npcs_only=True)


@control("declare-rest", on=FIGHT)
async def declare_for_the_rest(request: Request, fight_id: int, shown_revision: int) -> None:
    await request.act(turns.declare_for_all, fight_id, shown_revision, 1, npcs_only=False)


@control("end-action", on=FIGHT)
async def end_action(request: Request, fight_id: int, shown_revision: int) -> None:
    await request.act(turns.end_action, fight_id, shown_revision)


@control("other-action", on=FIGHT)
async def take_other_action(request: Request, fight_id: int, shown_revision: int) -> Response:
    place, action = divmod(request.picked, ACTIONS_A_PLACE)
    match action:
        case OtherAction.JOIN:
            return await join(request, fight_id)
        case OtherAction.AIM:
            await request.act(turns.take_up, fight_id, shown_revision, AIMING)
        case OtherAction.COVER:
            await request.act(turns.take_up, fight_id, shown_revision, COVER)
        case OtherAction.LEAVE_COVER:
            await request.act(turns.leave_cover, fight_id, shown_revision)
        case OtherAction.RELOAD:
            await request.act(turns.reload, fight_id, shown_revision, place)
        case OtherAction.WAIT:
            await request.act(turns.wait, fight_id, shown_revision)
        case OtherAction.SHIFT:
            await request.act(forms.shift_on_turn, fight_id, shown_revision, place)
    return None


@control("target", on=FIGHT)
async def attack(request: Request, fight_id: int, shown_revision: int, _menu: int) -> None:
    await request.act(attacks.attack_from_menu, fight_id, shown_revision, request.all_picked)


@control("fight-numbers", on=FIGHT)
async def show_numbers(request: Request, fight_id: int) -> Response:
    return gm_reply(request.words, await request.read(roster.gm_view, fight_id))
