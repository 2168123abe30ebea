"""The yardstick: a discord.py bot that answers `/roll` with a fixed embed, and saves nothing."""

import os

import discord
from discord import app_commands

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = app_commands.CommandTree(client)


@tree.command()
async def roll(interaction: discord.Interaction, skill: int, attr: int, diff: str):
    embed = discord.Embed(title="Success +9", description="[ 7 8 9 ] 2\n24 + 3 = 27 against 18")
    await interaction.response.send_message(embed=embed)


client.run(os.environ["DISCORD_TOKEN"])
