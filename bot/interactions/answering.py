"""Answering an interaction, and then bringing the chat up to date with what it changed."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.interactions.redrawing import DELIVERY_FAILURES, Edit
from bot.interactions.request import Answer, Request
from bot.play import messages
from bot.play.messages import Post
from bot.play.results import Shown
from bot.rules import Refusal
from bot.store.messages import Message
from bot.store.worker import StoreUnavailable
from bot.views.cards import card_reply
from bot.views.reply import Reply


async def answer(request: Request, given: Answer) -> None:
    """First the pressed message, then what was `given`, then new cards, and last older ones."""
    drawing, redrawer = request.drawing, request.client.redrawer
    try:
        if isinstance(given, discord.ui.Modal):
            await _open(request, given)
        elif given and given.in_place:
            await _edit_pressed(request, given)
        else:
            await _answer_press(request)
            if given:
                await send(request, given)
        while drawing.posts:
            await _post(request, drawing.posts.pop(0))
        if not request.interaction.response.is_done():
            await request.interaction.response.defer()
    finally:
        for message_id in drawing.outdated:
            redrawer.mark_outdated(message_id)
        pressed = [drawing.pressed[0]] if drawing.pressed else []
        await asyncio.gather(
            *(_catch_up(request, m) for m in [*drawing.outdated.values(), *pressed])
        )


async def send(request: Request, reply: Reply) -> tuple[int, Edit]:
    """Post a new message. Returns its id, and a way to edit it."""
    interaction = request.interaction
    if interaction.response.is_done():
        sent = await interaction.followup.send(**reply.as_message(), wait=True)
        return sent.id, partial(interaction.followup.edit_message, sent.id)
    response = await interaction.response.send_message(**reply.as_message())
    return response.message_id or 0, interaction.edit_original_response


async def _open(request: Request, dialog: discord.ui.Modal) -> None:
    if request.interaction.response.is_done():  # a dialog can only be the first answer
        raise Refusal("too-late-for-dialog")
    await request.interaction.response.send_modal(dialog)


async def _edit_pressed(request: Request, reply: Reply) -> None:
    interaction = request.interaction
    if interaction.response.is_done():
        await interaction.edit_original_response(**reply.as_edit())
    else:
        await interaction.response.edit_message(**reply.as_edit())


async def _answer_press(request: Request) -> None:
    if request.drawing.pressed:
        message, shown = request.drawing.pressed
        redrawer = request.client.redrawer
        await redrawer.answer(message.id, _edit_pressed(request, draw(request, message, shown)))
        redrawer.keep_token(message.id, request.interaction.edit_original_response)
        request.drawing.outdated.pop(message.id, None)


def draw(request: Request, message: Message, shown: Shown) -> Reply:
    """A message stays in the language in which it was posted, whoever changes it."""
    words = request.words_for(message.language) if message.language else request.words
    return card_reply(words, shown, private=message.private)


async def _post(request: Request, post: Post) -> None:
    reply = replace(card_reply(request.words, post.shown, private=post.private), ping=post.pings)
    try:
        if post.channel_id == request.channel_id:
            message_id, edit = await send(request, reply)
            request.client.redrawer.keep_token(message_id, edit)
        else:
            message_id = await _send_in_channel(request, post.channel_id, reply)
    except DELIVERY_FAILURES:
        # A fight in another channel is shown by the next thing that is done there.
        if post.channel_id == request.channel_id and not await _give_controls_back(
            request, post, reply
        ):
            raise
        return
    posted = Message(message_id, post.channel_id, request.words.language, post.private, post.key)
    with suppress(StoreUnavailable):  # it is adopted when someone presses it
        remember = partial(messages.remember, message=posted, revision=post.revision)
        for outdated in await request.transact(remember, write=True):
            request.client.redrawer.mark_outdated(outdated.id)
            await _catch_up(request, outdated)


async def _send_in_channel(request: Request, channel_id: int, reply: Reply) -> int:
    message = reply.as_message()
    del message["ephemeral"]
    return (await request.client.get_partial_messageable(channel_id).send(**message)).id


async def _give_controls_back(request: Request, post: Post, tracker: Reply) -> bool:
    """If the next tracker cannot be posted, the pressed message takes it on."""
    if not (request.drawing.pressed and messages.is_tracker(post.key)):
        return False
    message, shown = request.drawing.pressed
    await request.transact(lambda tx: messages.make_live(tx, message, post.key), write=True)
    embeds = [*draw(request, message, shown).embeds, *tracker.embeds]
    await _edit_pressed(request, replace(tracker, embeds=embeds))
    return True


async def _catch_up(request: Request, message: Message) -> None:
    async def fresh() -> Reply | None:
        found = await request.read(messages.shown_on, message.id)
        return draw(request, *found) if found else None

    in_channel = _channel_edit(request, message)
    if await request.client.redrawer.catch_up(message.id, fresh, in_channel):
        return
    # A fight cannot go on without its tracker, so one that is out of reach is replaced.
    if messages.is_tracker(message.shows) and message.channel_id == request.channel_id:
        post = await request.read(messages.post_of, message.shows)
        if post and not request.replaced_tracker:
            request.replaced_tracker = True
            await _post(request, post)


def _channel_edit(request: Request, message: Message) -> Edit | None:
    if message.private:
        return None
    channel = request.client.get_partial_messageable(message.channel_id)
    return channel.get_partial_message(message.id).edit
