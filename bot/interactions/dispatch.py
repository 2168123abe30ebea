"""What surrounds every command and control. Whatever goes wrong, the user learns what changed."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import discord

from bot.interactions import questions, router
from bot.interactions.redrawing import DELIVERY_FAILURES
from bot.interactions.request import Interaction, Request, Response
from bot.interactions.responding import draw, respond
from bot.play import actions
from bot.play.transaction import Outdated
from bot.rules import Refusal
from bot.rules.refusal import Doubt, UnknownName
from bot.store.database import AlreadyHandled
from bot.store.worker import StoreUnavailable
from bot.views.notice import notice, refusal_reply
from bot.views.reply import Reply

log = logging.getLogger(__name__)

BROKE_A_LIMIT = 50035  # the fault is ours


async def dispatch(
    interaction: Interaction, work: Callable[[Request], Awaitable[Response]]
) -> None:
    """Run a command or a control, and answer it whatever comes of that."""
    request = Request(interaction)
    limiter = interaction.client.limiter
    with limiter.tracking():
        try:
            limiter.admit(request.member.id)
            if request.client.resuming:
                await request.hold_on()  # it may be long past: then this fails, before any effect
            try:
                given = await questions.run_or_ask(request, work)
                if questions.is_from_question(request):
                    given = questions.in_place_of_question(request, given)
            except Refusal as refusal:
                given = await _refuse(request, refusal)
            await respond(request, given)
        except Exception as error:  # noqa: BLE001 - `report` logs it
            await report(request, error)


async def _refuse(request: Request, refusal: Refusal) -> Reply | None:
    """Word a refusal. Whatever it is, a pressed message that is out of date is redrawn."""
    is_question = isinstance(refusal, Doubt) and not isinstance(refusal, UnknownName)
    verb = "Asked about" if is_question else "Refused"
    log.debug("%s interaction %s: %s", verb, request.interaction.id, refusal.reason)
    reply = await questions.explain(request, refusal)
    if request.pressed is None:
        return reply
    if request.revision:  # the question or a draft was saved, which left the message as it was
        request.drawing.pressed = request.drawing.pressed if request.use.picks else None
        return reply
    _, drawing = await request.transact(
        lambda tx: actions.run(tx, lambda _: None, request.pressed), write=True
    )
    request.drawing = drawing
    if drawing.pressed is None:
        return reply
    is_button = request.data.get("component_type") == discord.ComponentType.button.value
    if is_button and isinstance(refusal, Outdated):
        return None  # the redrawn card says it all
    is_menu = "values" in request.data and not is_button  # it keeps its pick until it is edited
    if _is_as_shown(request, draw(request, *drawing.pressed)) and not is_menu:
        request.drawing = replace(drawing, pressed=None)
    return reply


def _is_as_shown(request: Request, drawn: Reply) -> bool:
    """Say whether the pressed message already has a drawing's words and controls."""

    def said(embeds: Sequence[discord.Embed]) -> list[object]:
        return [(e.title or "", e.description or "", [f.value for f in e.fields]) for e in embeds]

    message = request.interaction.message
    has_words = message is not None and said(message.embeds) == said(drawn.embeds)
    return has_words and drawn.control_ids == router.control_ids(request)


async def report(request: Request, error: Exception) -> None:
    if isinstance(error, AlreadyHandled):
        return
    try:
        await request.delivery.send(_explain(request, error))
    except DELIVERY_FAILURES as failure:
        _log_delivery(request, failure)


def _log_delivery(request: Request, error: Exception) -> None:
    # A network error's own text may hold the address, and with it the interaction's token.
    cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
    log.warning("Could not answer interaction %s: %s", request.interaction.id, cause)


def _explain(request: Request, error: Exception) -> Reply:
    words = request.words
    if isinstance(error, Refusal):
        return refusal_reply(words, error)
    if isinstance(error, StoreUnavailable):
        log.error("The database is unavailable: %s", error)
        return notice(words, "saved-but-not-shown" if request.revision else "store-unavailable")
    if isinstance(error, DELIVERY_FAILURES) and getattr(error, "code", None) != BROKE_A_LIMIT:
        _log_delivery(request, error)
    else:
        log.error("Interaction %s failed", request.interaction.id, exc_info=error)
    return notice(words, "saved-but-not-shown" if request.revision else "unexpected-error")
