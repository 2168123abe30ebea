"""`python -m tests.loopback.launch PORT MODULE [ARGUMENT...]`: run the bot against the stand-in."""

import runpy
import sys

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

port, module, *arguments = sys.argv[1:]
Route.BASE = f"http://127.0.0.1:{port}/api"
DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}")
sys.argv[1:] = arguments
runpy.run_module(module, run_name="__main__")
