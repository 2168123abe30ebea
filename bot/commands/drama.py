"""Drama dice, on a lone roll or in a contest."""

from bot.interactions.inputs import read_id
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, ROLL, control
from bot.play.contests import calls
from bot.play.corrections import drama
from bot.play.corrections.drama import Offer, Spending
from bot.rules import Refusal
from bot.views.cards import gm_view_reply
from bot.views.contest import ally_dialog, choose_roll_dialog, spending_labels
from bot.views.reply import control_id


@control("drama", on=ROLL)
async def press(request: Request, roll_id: int, shown_revision: int) -> Response:
    return await _spend(request, Spending(roll_id), shown_revision, confirmed=False)


@control("take-die", on=CONTEST)
async def press_take(request: Request, contest_id: int, shown_revision: int) -> Response:
    """Take a die from one's opponent. A GM picks who spends, and on what."""
    if roll_id := await request.read(drama.opponents_roll, contest_id):
        return await _spend(request, Spending(roll_id, takes=True), shown_revision, confirmed=False)
    shown_revision, open_rolls = await request.read(drama.open_rolls, contest_id)
    if not open_rolls:
        raise Refusal("nothing-to-spend")
    rolls = spending_labels(request.words, open_rolls, verbs=True)
    return choose_roll_dialog(
        request.words, "spending", control_id("chosen-drama", shown_revision), rolls
    )


@control("ally-drama", on=ROLL)
async def confirm(request: Request, roll_id: int, shown_revision: int, takes: int) -> Response:
    return await _spend(request, Spending(roll_id, bool(takes)), shown_revision, confirmed=True)


@control("own-drama", on=CONTEST)
async def add_to_own_roll(request: Request, call_id: int, shown_revision: int) -> Response:
    return await press(
        request, await request.read(calls.own_roll_for_drama, call_id), shown_revision
    )


@control("others-drama", on=CONTEST)
async def choose_roll(request: Request, contest_id: int) -> Response:
    shown_revision, open_rolls = await request.read(drama.open_rolls, contest_id)
    rolls = spending_labels(request.words, open_rolls)
    if not rolls:
        raise Refusal("nobody-to-help")
    return choose_roll_dialog(
        request.words, "drama", control_id("chosen-drama", shown_revision), rolls
    )


@control("chosen-drama")
async def add_to_chosen_roll(request: Request, shown_revision: int) -> Response:
    roll_id, _, takes = request.submitted.get("roll", "").partition(":")
    if not roll_id:
        raise Refusal("nobody-to-help")
    return await _spend(
        request, Spending(read_id(roll_id), bool(takes)), shown_revision, confirmed=True
    )


async def _spend(
    request: Request, spending: Spending, shown_revision: int, confirmed: bool
) -> Response:
    result = await request.act(drama.spend, spending, shown_revision, confirmed)
    if isinstance(result, Offer):
        return ally_dialog(request.words, result, spending.roll_id, shown_revision)
    return gm_view_reply(request.words, result)
