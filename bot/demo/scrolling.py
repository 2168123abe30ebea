"""Making the simulator's page follow new messages, as Discord does."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from aiohttp import web
from simcord.preview._server import PreviewServer

_SCRIPT = """
{
  const list = document.getElementById("channel-message-list");
  const timeline = document.getElementById("channel-timeline");
  let newest;
  new MutationObserver(() => {
    const id = [...list.querySelectorAll("[data-message-id]")].at(-1)?.dataset.messageId;
    if (id !== newest) setTimeout(() => { timeline.scrollTop = timeline.scrollHeight; }, 150);
    newest = id;
  }).observe(list, { childList: true });
}
"""


@contextmanager
def following_new_messages() -> Iterator[None]:
    """Have the page follow new messages, by a patch: simcord has no setting, and is pinned."""
    serve = PreviewServer._static

    async def with_script(server: PreviewServer, request: web.Request) -> web.Response:
        response: web.Response = await serve(server, request)
        if request.path == "/app.js":
            response.text = (response.text or "") + _SCRIPT
        return response

    with patch.object(PreviewServer, "_static", with_script):
        yield
