"""`/opposed` and `/vs`, and the controls that only an opposed test has."""

from enum import StrEnum

from discord import app_commands
from discord.ext import commands

from bot.commands.contest import read_npc
from bot.interactions import lines, suggestions
from bot.interactions.members import member_of, side_reader
from bot.interactions.options import AttributeValue, Level, Modifier, User
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, control
from bot.interactions.slash import slash
from bot.parsing.dialogs import read_figures
from bot.parsing.line import write_test
from bot.parsing.values import read_label, read_name
from bot.play import remembered, who
from bot.play.contests import calls, hits, opposed
from bot.play.contests.sides import Entrant, Versus
from bot.play.results import ShownContest
from bot.play.rolls.attempts import SheetTest
from bot.play.transaction import Member, Transaction
from bot.rules import Refusal, Side, Test
from bot.views.cards import started_reply
from bot.views.opposed import damage_dialog, npc_dialog


class Defender(StrEnum):
    PLAYER = "player"
    RIVAL = "rival"
    NOBODY = "nobody"


SIDES = {Defender.PLAYER: Side.FIRST, Defender.RIVAL: Side.SECOND}


class OpposedTests(commands.Cog):
    @slash("opposed", server_only=True)
    @app_commands.autocomplete(
        skill=suggestions.askable_skills,
        rival_skill=suggestions.askable_skills,
        npc=suggestions.people(who.RUN_NPC, or_new=True),
    )
    async def opposed(
        self,
        request: Request,
        player: User | None = None,
        rival: User | None = None,
        skill: str = "",
        rival_skill: str = "",
        label: str = "",
        npc: str | None = None,
        npc_skill: Level | None = None,
        npc_attr: AttributeValue | None = None,
        mod: Modifier = 0,
        rival_mod: Modifier = 0,
        defender: Defender | None = None,
        hidden: bool = False,
    ) -> Response:
        named_npc = read_npc(request, npc, rival_skill, npc_skill, npc_attr, rival_mod)
        other = _asked(member_of(rival), rival_skill, rival_mod) if rival else named_npc
        if other is None or (rival and named_npc):
            raise Refusal("one-rival")
        first = _asked(member_of(player) if player else request.member, skill, mod)
        side = SIDES.get(defender) if defender else None
        wanted = Versus(first, other, read_label(label), hidden, side, defender is Defender.NOBODY)
        return started_reply(request.words, await request.act(opposed.start, wanted))

    @slash("vs", server_only=True, mentions_in=("text",))
    @app_commands.autocomplete(text=suggestions.versus_lines)
    async def vs(self, request: Request, text: str) -> Response:
        wanted, line, members = await lines.versus_in(request, text)

        def start(tx: Transaction) -> ShownContest | None:
            remembered.keep_line(tx, line, remembered.VERSUS)
            remembered.keep_members(tx, members)
            if isinstance(wanted, Versus):
                return opposed.start(tx, wanted)
            return calls.start(tx, wanted)

        return started_reply(request.words, await request.act(start))


def _asked(member: Member, skill: str, modifier: int) -> Entrant:
    return Entrant(SheetTest(read_name(skill, "skill"), Test(modifier=modifier)), member)


@control("roll-npc", on=CONTEST)
async def press_roll_npc(request: Request, test_id: int) -> Response:
    _, npc = await request.read(opposed.awaited_npc, test_id)
    typed = f"{npc.name} {write_test(SheetTest(npc.skill, npc.adjustments))}"
    return npc_dialog(request.words, test_id, typed.strip())


@control("enter-npc", on=CONTEST)
async def submit_npc(request: Request, test_id: int) -> None:
    line, reader = await side_reader(request, request.submitted.get("npc-side", ""))
    await request.act(opposed.enter_npc, test_id, *reader.alone(line, None))


@control("damage", on=CONTEST)
async def press_damage(request: Request, test_id: int) -> Response:
    return damage_dialog(request.words, test_id, await request.read(hits.question, test_id))


@control("roll-damage", on=CONTEST)
async def roll_damage(request: Request, test_id: int, shown_revision: int) -> None:
    await request.act(hits.roll_damage, test_id, shown_revision, read_figures(request.submitted))


@control("accept-damage", on=CONTEST)
async def accept_damage(request: Request, test_id: int) -> None:
    await request.act(hits.accept, test_id)
