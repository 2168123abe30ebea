"""A stand-in for Discord's gateway and REST API, on loopback, for running the real process."""

import asyncio
import itertools
import json
from collections import Counter, defaultdict

import discord
from aiohttp import web

TOKEN = "loopback.test.token"
APPLICATION_ID = "4242"


class Person(str):
    """A member's id, as the value of an option."""


OPTION_TYPES = {str: 3, int: 4, bool: 5, Person: 6, bytes: 11}
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
DEFERRED_UPDATE, UPDATE = 6, 7


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def message(message_id, channel_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(APPLICATION_ID),
        "type": 0,
        "content": "",
        "flags": 0,
        "components": [],
    }


def reply(body, status=200, **headers):
    headers["Content-Type"] = "application/json"  # discord.py accepts no charset after it
    return web.Response(body=json.dumps(body), status=status, headers=headers)


class DiscordServer:
    def __init__(self):
        self.port = 0
        self.commands = []
        self.gateway_events = Counter()
        self.close_codes = []
        self.identifies_left = 1000
        self.failures = []
        """(status, code) pairs with which to answer the next interaction responses."""
        self.lost_replies = 0
        """How many of the next responses arrive, but are answered with a 502."""
        self.expired = set()
        """The tokens of interactions whose three seconds are over."""
        self.missed = []
        """Interactions to replay on the next resume."""
        self.registering_fails = None
        self.permissions = 0
        """The bot's, in every channel."""
        self.private_thread = False
        """The permissions show, but every channel route refuses."""
        self.requests = self.refusals = 0
        self.files = {}
        self._answered = set()
        self.delay = 0
        """Seconds that an interaction response takes."""
        self.answering = asyncio.Event()
        self.ready = asyncio.Event()
        self.socket = None
        self._answers = defaultdict(asyncio.Queue)
        self._controls, self._originals = {}, {}
        self.messages = {}
        """By id, what each shows now."""
        self._ids = itertools.count(1_000_000)

    async def start(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_routes(
            [
                web.get("/", self._gateway),
                web.get("/api/users/@me", self._login),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._gateway_address),
                web.put("/api/applications/{id}/commands", self._register),
                web.post("/api/interactions/{id}/{token}/callback", self._answer),
                web.post("/api/webhooks/{id}/{token}", self._answer),
                web.route("*", "/api/webhooks/{id}/{token}/messages/{message}", self._answer),
                web.route("*", "/api/channels/{channel}/messages", self._in_channel),
                web.route("*", "/api/channels/{channel}/messages/{message}", self._in_channel),
                web.get("/files/{name}", self._file),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    def slash(self, command, /, *, by=1, server=1, typing=None, roles=(), **values):
        """A command's payload. With `typing`, an autocomplete request for that option."""
        people = [each for each in values.values() if isinstance(each, Person)]
        resolved = {
            "users": {each: user(each) for each in people},
            "members": {each: {"roles": [], "flags": 0} for each in people},
        }
        if "file" in values:
            resolved["attachments"] = {"1": self._attachment(values["file"])}
            values["file"] = b"1"
        options = [
            {
                "name": name.removesuffix("_"),  # for an option called `by`
                "type": OPTION_TYPES[type(value)],
                "value": "1" if name == "file" else value,
            }
            | {"focused": name == typing}
            for name, value in values.items()
        ]
        name, _, subcommand = command.partition(" ")
        if subcommand:
            options = [{"name": subcommand, "type": 1, "options": options}]
        data = {"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved}
        interaction = self._interaction(4 if typing else 2, data, by, server)
        interaction["member"]["roles"] = [str(each) for each in roles]
        return interaction

    def _attachment(self, content):
        name = str(next(self._ids))
        self.files[name], url = content, f"http://127.0.0.1:{self.port}/files/{name}"
        return {"id": "1", "filename": "a.json", "size": len(content), "url": url, "proxy_url": url}

    async def _file(self, request):
        return web.Response(body=self.files.pop(request.match_info["name"]))

    def click(self, custom_id, *values, on=None, by=1, server=1):
        """Press a control `on` a message: by default, the last one that was seen to have it."""
        on = on or self._controls.get(custom_id) or next(self._ids)
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        interaction = self._interaction(3, data, by, server) | {"message": message(on, server)}
        self._originals[interaction["token"]] = on
        return interaction

    def submit(self, custom_id, on, by=1, server=1, **inputs):
        """Send a dialog that was opened from the message `on`, if any."""
        boxes = [{"type": 4, "custom_id": name, "value": text} for name, text in inputs.items()]
        data = {"custom_id": custom_id, "components": [{"type": 18, "component": b} for b in boxes]}
        interaction = self._interaction(5, data, by, server)
        if on:
            interaction["message"], self._originals[interaction["token"]] = message(on, server), on
        return interaction

    async def hang_up(self, code):
        # Not `close`, which may cut the connection before the bot has taken in the code.
        await self.socket.send_frame(code.to_bytes(2), web.WSMsgType.CLOSE)

    async def deliver(self, interaction):
        await self._dispatch("INTERACTION_CREATE", interaction)

    async def answer_to(self, interaction, patience=10):
        """The next response, follow-up or edit that was made with the interaction's token."""
        answers = self._answers[interaction["token"]]
        async with asyncio.timeout(patience):
            return await answers.get()

    def unread(self, interaction):
        return self._answers[interaction["token"]].qsize()

    async def last_answer_to(self, interaction, patience=120):
        """Past any "thinking" and "one moment"."""
        while True:
            answer = await self.answer_to(interaction, patience)
            says = answer.get("embeds") or "One moment" not in (
                answer.get("content") or "One moment"
            )
            if says or "choices" in answer or "custom_id" in answer:
                return answer

    async def ask(self, interaction):
        await self.deliver(interaction)
        return await self.answer_to(interaction)

    def _interaction(self, kind, data, by, server):
        number = str(next(self._ids))
        return {
            "id": number,
            "token": f"token{number}",
            "type": kind,
            "data": data,
            "application_id": APPLICATION_ID,
            "app_permissions": str(self.permissions),
            "version": 1,
            "locale": "en-US",
            "guild_id": str(server),
            "channel": {"id": str(server), "type": 0, "name": "table", "position": 0},
            "member": {"user": user(by), "roles": [], "flags": 0, "permissions": "0"},
            "attachment_size_limit": 10_000_000,
        }

    async def _dispatch(self, event, data):
        await self.socket.send_json({"op": DISPATCH, "t": event, "s": next(self._ids), "d": data})

    async def _gateway(self, request):
        socket = self.socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op = frame.json()["op"]
            self.gateway_events[op] += 1
            if op == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif op in (IDENTIFY, RESUME):
                while op == RESUME and self.missed:
                    await self.deliver(self.missed.pop(0))
                await self._dispatch("READY" if op == IDENTIFY else "RESUMED", self._session())
                self.ready.set()
        self.close_codes.append(socket.close_code)
        return socket

    def _session(self):
        return {
            "user": user(APPLICATION_ID),
            "guilds": [],
            "session_id": "session",
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}",
            "shard": [0, 1],
        }

    async def _login(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return reply(user(APPLICATION_ID))

    async def _application(self, _):
        details = {"name": "bot", "description": "", "icon": None, "verify_key": ""}
        access = {"bot_public": True, "bot_require_code_grant": False, "owner": user(1)}
        return reply({"id": APPLICATION_ID} | details | access)

    async def _gateway_address(self, _):
        limit = {"total": 1000, "remaining": self.identifies_left, "reset_after": 3_600_000}
        limit["max_concurrency"] = 1
        url = f"ws://127.0.0.1:{self.port}"
        return reply({"url": url, "shards": 1, "session_start_limit": limit})

    async def _register(self, request):
        if self.registering_fails:
            status, body = self.registering_fails
            return reply(body, status, Via="1.1 x")
        self.commands = await request.json()
        return reply([])

    async def _answer(self, request):
        self.answering.set()
        self.requests += 1
        if self.delay:
            await asyncio.sleep(self.delay)
        if self.failures:
            status, code = self.failures.pop(0)
            return reply({"message": "No", "code": code, "retry_after": 0.05}, status, Via="1.1 x")
        token, is_first = request.match_info["token"], request.path.endswith("/callback")
        if token in self.expired:
            return reply({"message": "Unknown", "code": 10062 if is_first else 10015}, 404)
        if is_first and token in self._answered:
            return reply({"message": "Already acknowledged", "code": 40060}, 400)
        if request.method == "GET":
            return reply(message(self._originals[token], 1))
        return await self._accept(request, token, is_first)

    async def _accept(self, request, token, is_first):
        self._answered.add(token)
        if request.content_type == "application/json":
            body = await request.json()
        else:
            body = json.loads((await request.post())["payload_json"])
        shown = body.get("data", body)
        if request.method == "PATCH":
            named = request.match_info["message"]
            message_id = int(named) if named.isdecimal() else self._originals[token]
        elif body.get("type") in (DEFERRED_UPDATE, UPDATE):
            message_id = self._originals[token]
        else:
            message_id = next(self._ids)
            self._originals.setdefault(token, message_id)
        if "components" in shown and "custom_id" not in shown:  # a dialog is no message
            self._show(message_id, shown)
        self._answers[token].put_nowait(shown)
        if is_first and self.lost_replies:
            self.lost_replies -= 1
            return reply({"message": "Bad gateway"}, 502)
        if is_first:
            posted = {"response_message_id": str(message_id)}
            return reply({"interaction": {"id": request.match_info["id"]} | posted})
        return reply(message(message_id, 1))

    def _show(self, message_id, shown):
        self.messages[message_id] = shown
        for row in shown["components"]:
            self._controls |= {each["custom_id"]: message_id for each in row["components"]}

    async def _in_channel(self, request):
        """Without Send Messages, an edit is accepted but leaves the embeds as they were."""
        self.requests += 1
        may, shown = discord.Permissions(self.permissions), await request.json()
        may_not_send = request.method == "POST" and not may.send_messages
        if self.private_thread or not may.view_channel or may_not_send:
            self.refusals += 1
            return reply({"message": "Missing Access", "code": 50001}, 403)
        message_id = int(request.match_info.get("message") or next(self._ids))
        if not may.send_messages:
            shown["embeds"] = self.messages[message_id]["embeds"]
        self._show(message_id, {"components": []} | shown)
        self._answers["channel"].put_nowait(shown)
        return reply(message(message_id, request.match_info["channel"]))
