"""A server's house rules, as `/settings` and `/rules` list them."""

from bot.locales import Words
from bot.play.settings import HouseRules
from bot.views.reply import Reply, card
from bot.views.text import lines


def settings_reply(words: Words, settings: HouseRules, changed: bool) -> Reply:
    """List the house rules. A change concerns the whole table, so it is public."""
    title = words("settings-changed" if changed else "settings-title")
    return Reply([card(title, house_rules(words, settings))], private=not changed)


def house_rules(words: Words, settings: HouseRules) -> str:
    values = {
        "botch": words(f"setting-botch.{settings['botch']}"),
        "language": words(f"choice-language.{settings['language']}"),
        "gm_role": f"<@&{settings['gm_role']}>" if settings["gm_role"] else words("no-gm-role"),
        "initiative": words(f"setting-initiative.{settings['initiative']}"),
        "declare": words(f"setting-declare.{settings['declare']}"),
        "defence_penalty": words(
            f"defence-penalty.{'on' if settings['defence_penalty'] else 'off'}"
        ),
        "text_verdicts": words(f"text-verdicts.{'on' if settings['text_verdicts'] else 'off'}"),
    }
    return lines(*(f"`{name}` {value}" for name, value in values.items()))
