from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.contest import post, read_npc, read_skills, redraw
from bot.commands.context import Interaction, look, play, words_for
from bot.commands.describe import slash
from bot.commands.inputs import submitted
from bot.commands.members import member_ids
from bot.commands.options import AttributeValue, Level
from bot.commands.respond import ask, send
from bot.commands.router import control, read_id
from bot.parsing.dialogs import required
from bot.parsing.values import read_difficulty, read_label
from bot.play import calls, cast, contests
from bot.play.boards import CallBoard
from bot.play.contests import Question
from bot.rules import Refusal, limits
from bot.views.call import automatic_dialog, correction_dialog, correction_reply
from bot.views.contest import choose_roll_dialog
from bot.views.reply import control_id


class Calls(commands.Cog):
    @slash("call", server_only=True)
    @app_commands.autocomplete(
        skill=suggestions.askable_skills,
        diff=suggestions.difficulties,
        npc=suggestions.characters(cast.npcs),
        rival_skill=suggestions.askable_skills,
    )
    async def call(
        self,
        interaction: Interaction,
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
    ) -> None:
        skill, rivals_skill = read_skills(skill, rival_skill)
        rival, difficulty = read_npc(npc, rivals_skill, npc_skill, npc_attr), read_difficulty(diff)
        against = rival or difficulty
        if against is None or (difficulty and (rival or rival_skill)):
            raise Refusal("one-obstacle")
        board = await play(
            interaction,
            calls.start,
            against,
            await member_ids(interaction, who),
            skill=skill,
            label=read_label(label),
            auto=auto,
            hidden=hidden,
        )
        await post(interaction, board)


@control("own-retry")
async def second_chance(interaction: Interaction, call_id: int, seen: int) -> None:
    failed = await look(interaction, calls.retriable, call_id)
    if any(entry.user_id != interaction.user.id for entry in failed):
        rolls = {entry.id: entry.name for entry in failed}
        dialog_id = control_id("chosen-retry", call_id, seen)
        await ask(
            interaction, choose_roll_dialog(words_for(interaction), "retry", dialog_id, rolls)
        )
    else:
        own = await look(interaction, calls.own_roll, call_id)
        await redraw(
            interaction, await play(interaction, calls.second_chance, call_id, own.id, seen)
        )


@control("chosen-retry")
async def second_chance_for(interaction: Interaction, call_id: int, seen: int) -> None:
    roll_id = read_id(submitted(interaction)["roll"])
    await redraw(interaction, await play(interaction, calls.second_chance, call_id, roll_id, seen))


@control("auto")
async def press_automatic(interaction: Interaction, call_id: int) -> None:
    asked = await look(interaction, contests.question, call_id)
    if isinstance(asked, Question) and not asked.on_sheet:
        await ask(interaction, automatic_dialog(words_for(interaction), call_id))
    else:
        await redraw(
            interaction, await play(interaction, calls.succeed_automatically, call_id, None)
        )


@control("take-auto")
async def take_automatic(interaction: Interaction, call_id: int) -> None:
    attribute = required(submitted(interaction), limits.ATTRIBUTE)
    board = await play(interaction, calls.succeed_automatically, call_id, attribute)
    await redraw(interaction, board)


@control("correct")
async def press_correct(interaction: Interaction, call_id: int) -> None:
    board = await look(interaction, contests.gm_view, call_id)
    if not isinstance(board, CallBoard):
        raise Refusal("gone")
    await ask(interaction, correction_dialog(words_for(interaction), board))


@control("set-difficulty")
async def set_difficulty(interaction: Interaction, call_id: int) -> None:
    difficulty = read_difficulty(submitted(interaction)[limits.DIFFICULTY.name])
    board, changed = await play(interaction, calls.correct, call_id, difficulty)
    await redraw(interaction, board)
    if changed:
        gm = interaction.user.display_name
        await send(interaction, correction_reply(words_for(interaction), board, gm))


@control("reveal-call")
async def reveal(interaction: Interaction, call_id: int) -> None:
    await redraw(interaction, await play(interaction, calls.reveal, call_id))
