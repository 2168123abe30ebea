"""Drama dice, on a lone roll or in a contest."""

from bot.commands.contest import show_gm_view
from bot.commands.context import Interaction, look, play, words_for
from bot.commands.inputs import submitted
from bot.commands.respond import ask, send, update
from bot.commands.router import control, read_id
from bot.play import calls, drama
from bot.play.drama import Offer
from bot.views.board import board_reply
from bot.views.contest import ally_dialog, choose_roll_dialog
from bot.views.notice import notice
from bot.views.reply import Reply, control_id


@control("drama")
async def press(interaction: Interaction, roll_id: int, seen: int) -> None:
    await _add_die(interaction, roll_id, seen, confirmed=False)


@control("ally-drama")
async def confirm(interaction: Interaction, roll_id: int, seen: int) -> None:
    await _add_die(interaction, roll_id, seen, confirmed=True)


@control("own-drama")
async def add_to_own_roll(interaction: Interaction, call_id: int, seen: int) -> None:
    entry = await look(interaction, calls.own_roll, call_id)
    await press(interaction, entry.id, seen)


@control("others-drama")
async def choose_roll(interaction: Interaction, call_id: int) -> None:
    seen, rolls = await look(interaction, drama.helpable, call_id)
    dialog_id = control_id("chosen-drama", seen)
    await ask(interaction, choose_roll_dialog(words_for(interaction), "drama", dialog_id, rolls))


@control("chosen-drama")
async def add_to_chosen_roll(interaction: Interaction, seen: int) -> None:
    await confirm(interaction, read_id(submitted(interaction)["roll"]), seen)


async def _add_die(interaction: Interaction, roll_id: int, seen: int, confirmed: bool) -> None:
    words = words_for(interaction)
    result = await play(interaction, drama.add_die, roll_id, seen, confirmed)
    if isinstance(result, Offer):
        await ask(interaction, ally_dialog(words, result, roll_id, seen))
        return
    reply = board_reply(words, result.shown)
    await update(interaction, reply)
    if result.became_a_hit and reply.ping:  # an edit pings nobody
        await send(interaction, Reply(text=reply.text, ping=reply.ping))
    if result.added and result.unseen:
        await show_gm_view(interaction, result.shown.id)
    elif not result.added and (confirmed or result.closed):
        await send(interaction, notice(words, "no-die-added"))
