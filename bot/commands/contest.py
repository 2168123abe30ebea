"""The controls that opposed tests and calls share."""

from bot.interactions.members import picked_member
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, control
from bot.parsing.line import read_own_test
from bot.parsing.people import read_people
from bot.parsing.text import limited
from bot.parsing.values import read_name
from bot.play.contests import entering
from bot.play.contests.sides import AS_ASKED, Entrant
from bot.play.rolls.attempts import SheetTest
from bot.play.transaction import Member
from bot.rules import Refusal, Test, limits
from bot.views.cards import gm_view_reply
from bot.views.contest import roll_dialog, stand_in_dialog


def read_npc(
    request: Request,
    name: str | None,
    skill: str,
    level: int | None,
    attribute: int | None,
    modifier: int = 0,
) -> Entrant | None:
    """Read an NPC from numbers, or without them name a saved or remembered one."""
    skill = read_name(skill, "rival_skill")
    if level is None and attribute is None:
        if name is None:
            return None
        typed = read_people(name, {}, request.member)
        wanted = SheetTest(skill, Test(modifier=modifier))
        return Entrant(wanted, name=read_name(name, "npc"), typed=typed)
    if level is None or attribute is None:
        raise Refusal("npc-needs-numbers")
    name = limited(name or "", "npc", limits.NAME_LENGTH)
    return Entrant(Test(level, attribute, modifier), name=name, skill=skill)


@control("roll", on=CONTEST)
async def press_roll(request: Request, contest_id: int) -> Response:
    asked = await request.read(entering.question, contest_id)
    if not asked.on_sheet:
        return roll_dialog(request.words, contest_id, asked)
    await request.act(entering.enter, contest_id, AS_ASKED)
    return None


@control("adjust", on=CONTEST)
async def press_adjust(request: Request, contest_id: int) -> Response:
    return roll_dialog(request.words, contest_id, await request.read(entering.question, contest_id))


@control("roll-for", on=CONTEST)
async def press_roll_for(request: Request, contest_id: int) -> Response:
    return stand_in_dialog(request.words, await request.read(entering.gm_view, contest_id))


@control("enter-line", on=CONTEST)
async def submit_line(request: Request, contest_id: int) -> None:
    """Roll in a contest. With a member picked in the dialog, the GM rolls for them."""
    if request.submitted.get("remind"):
        await request.act(entering.remind, contest_id)
        return
    await enter_line(request, contest_id, request.submitted["line"], picked_member(request, "who"))


async def enter_line(request: Request, contest_id: int, line: str, absent: Member | None) -> None:
    side = AS_ASKED
    if line.strip():
        skill, sheet = await request.read(entering.asked_of, contest_id, absent or request.member)
        side = read_own_test(line, skill, sheet, request.decisions)
    await request.act(entering.enter, contest_id, side, absent)


@control("gm-view", on=CONTEST)
async def show_gm_view(request: Request, contest_id: int) -> Response:
    return gm_view_reply(request.words, await request.read(entering.gm_view, contest_id))


@control("cancel", on=CONTEST)
async def cancel(request: Request, contest_id: int) -> None:
    await request.act(entering.cancel, contest_id)
