"""A Discord dice bot for CthulhuTech. `bot.rules` is the public API; the rest is internal."""
