"""Responding to an interaction, and then bringing the chat up to date with what it changed."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.interactions.redrawing import DELIVERY_FAILURES
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST
from bot.play import messages
from bot.play.messages import Post
from bot.play.results import Shown
from bot.rules import limits
from bot.store.messages import Message
from bot.store.records import Key
from bot.store.worker import StoreUnavailable
from bot.views.cards import card_reply
from bot.views.notice import notice
from bot.views.reply import Reply


async def respond(request: Request, given: Response) -> None:
    """Answer in order: the pressed message, what was `given`, new cards, and last older ones."""
    drawing, delivery = request.drawing, request.delivery
    try:
        try:
            await _respond_first(request, given)
        finally:  # what was saved is posted, even if the answer came too late
            for post in drawing.posts:
                await _post(request, post)
        if isinstance(given, Reply) and given.last:
            await delivery.send(given)
        if names := ", ".join(dict.fromkeys(drawing.kept_out)):
            await delivery.send(notice(request.words, "kept-out", names=names, limit=limits.PARTY))
        await delivery.acknowledge()
    finally:
        drawing.outdated |= request.client.redrawer.take_delayed(request.channel_id)
        for message_id in drawing.outdated:
            request.client.redrawer.mark_outdated(message_id)
        stale = [*drawing.outdated.values(), *(drawing.pressed or ())[:1]]
        if stale:
            await asyncio.gather(*(_catch_up(request, message) for message in stale))
    if request.channel_id in request.client.closed_channels:
        await _warn_gm(request)


async def _warn_gm(request: Request) -> None:
    """Tell a fight's GM, once, that the bot cannot use the channel."""
    fight = await request.read(lambda tx: tx.fight_here)
    warned = request.client.closed_channels.warned
    if fight and fight.gm_id == request.member.id and fight.id not in warned:
        warned.add(fight.id)
        await request.delivery.send(notice(request.words, "no-channel-access"))


async def _respond_first(request: Request, given: Response) -> None:
    delivery, redrawer = request.delivery, request.client.redrawer
    if isinstance(given, discord.ui.Modal):
        return await delivery.open(given)
    if given and given.in_place:
        await delivery.edit_pressed(given)
        given = given.then
    elif request.drawing.pressed:
        message, shown = request.drawing.pressed
        await redrawer.respond(message.id, delivery.edit_pressed(draw(request, message, shown)))
        redrawer.keep_token(
            message.id, delivery.editing(request.interaction.edit_original_response)
        )
        request.drawing.outdated.pop(message.id, None)
    if given and not given.last:
        for reply in filter(None, [given, given.then]):
            await _send(request, reply)
    return None


async def _send(request: Request, reply: Reply) -> None:
    """Send an answer. If it is a private copy of a test, it is redrawn with that from now on."""
    message_id, edit = await request.delivery.send(reply)
    if test := reply.copy_of:
        request.client.redrawer.keep_token(message_id, edit)
        place = message_id, request.channel_id, request.words.language
        await _remember(request, Message(*place, True, Key(CONTEST, test.id)), test.revision)


def draw(request: Request, message: Message, shown: Shown) -> Reply:
    """Draw a message. It stays in the language in which it was posted, whoever changes it."""
    return card_reply(request.words_for(message.language), shown, private=message.private)


async def _post(request: Request, post: Post, may_replace: bool = True) -> None:
    reply = replace(card_reply(request.words, post.shown, private=post.private), ping=post.pings)
    redrawer = request.client.redrawer
    is_here = post.channel_id == request.channel_id
    try:
        if is_here:
            message_id, edit = await request.delivery.send(reply)
            redrawer.keep_token(message_id, edit)
        elif post.channel_id in request.client.closed_channels:
            return
        else:
            message_id = await request.delivery.send_in(post.channel_id, reply)
    except DELIVERY_FAILURES:
        # A fight in another channel is shown by the next thing that is done there.
        if is_here and not await _give_controls_back(request, post, reply):
            raise
        return
    posted = Message(message_id, post.channel_id, request.words.language, post.private, post.key)
    await _remember(request, posted, post.revision, may_replace)


async def _remember(
    request: Request, message: Message, revision: int, may_replace: bool = True
) -> None:
    """Note what a new message shows, and redraw whatever is outdated by now."""
    with suppress(StoreUnavailable):  # it is adopted when someone presses it
        remember = partial(messages.remember, message=message, revision=revision)
        for outdated in await request.transact(remember, write=True):
            request.client.redrawer.mark_outdated(outdated.id)
            await _catch_up(request, outdated, may_replace)


async def _give_controls_back(request: Request, post: Post, tracker: Reply) -> bool:
    """Put the tracker on the pressed message, as the next one could not be posted."""
    if not (request.drawing.pressed and messages.is_tracker(post.key)):
        return False
    message, shown = request.drawing.pressed
    await request.transact(lambda tx: messages.make_live(tx, message, post.key), write=True)
    embeds = [*draw(request, message, shown).embeds, *tracker.embeds]
    await request.delivery.edit_pressed(replace(tracker, embeds=embeds))
    return True


async def _catch_up(request: Request, message: Message, may_replace: bool = True) -> None:
    """Redraw an older message, and post a tracker anew if it is out of reach."""

    async def fresh() -> Reply | None:
        found = await request.read(messages.shown_on, message.id)
        return draw(request, *found) if found else None

    in_channel = request.delivery.channel_edit(message.channel_id, message.id)
    if await request.client.redrawer.catch_up(
        message, fresh, None if message.private else in_channel
    ):
        return
    # A fight cannot go on without its tracker, so one that is out of reach is replaced.
    is_tracker_here = (
        messages.is_tracker(message.shows) and message.channel_id == request.channel_id
    )
    if (
        may_replace
        and is_tracker_here
        and (post := await request.read(messages.post_of, message.shows))
    ):
        await _post(request, post, may_replace=False)
