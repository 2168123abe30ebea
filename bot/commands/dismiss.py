"""Saying no to any question that asks for confirmation."""

from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.views.notice import notice
from bot.views.reply import in_place


@control("dismiss")
async def dismiss(request: Request) -> Response:
    return in_place(notice(request.words, "dismissed"))
