"""The one error handler. Whatever went wrong, the user learns whether anything changed."""

import logging

import aiohttp
import discord

from bot.commands.context import Interaction, words_for
from bot.commands.respond import send
from bot.rules import Refusal
from bot.store.database import AlreadyHandled
from bot.store.worker import StoreUnavailable
from bot.views.notice import notice, refusal_reply
from bot.views.reply import Reply

log = logging.getLogger(__name__)

DELIVERY_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
BROKE_A_LIMIT = 50035  # the fault is ours


async def report(interaction: Interaction, error: Exception) -> None:
    if isinstance(error, AlreadyHandled):
        return
    try:
        await send(interaction, _explain(interaction, error))
    except DELIVERY_FAILURES as failure:
        _log_delivery(interaction, failure)


def _log_delivery(interaction: Interaction, error: Exception) -> None:
    # A network error's own text may hold the address, and with it the interaction's token.
    cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
    log.warning("Could not answer interaction %s: %s", interaction.id, cause)


def _explain(interaction: Interaction, error: Exception) -> Reply:
    words = words_for(interaction)
    if isinstance(error, Refusal):
        log.debug("Refused interaction %s: %s", interaction.id, error.reason)
        return refusal_reply(words, error)
    saved = "revision" in interaction.extras
    if isinstance(error, StoreUnavailable):
        log.error("The database is unavailable: %s", error)
        return notice(words, "saved-but-not-shown" if saved else "store-unavailable")
    if isinstance(error, DELIVERY_FAILURES) and getattr(error, "code", None) != BROKE_A_LIMIT:
        _log_delivery(interaction, error)
    else:
        log.error("Interaction %s failed", interaction.id, exc_info=error)
    return notice(words, "saved-but-not-shown" if saved else "unexpected-error")
