"""Private answers about who is in a fight. Anyone could inspect a public command's options."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.locales import Words
from bot.play.fight.roster import Added
from bot.views import sizes
from bot.views.reply import Reply, button, fitting
from bot.views.text import clip_name, escape, lines


def added_reply(words: Words, added: Added, warning: str = "") -> Reply:
    lasting = words("added.saved", names=_names(added.saved)) if added.saved else ""
    calls = [
        button(words("call-fear", name=clip_name(name, 24)), "call-fear", npc_id)
        for npc_id, name in list(added.horrors.items())[: sizes.BUTTONS_IN_ROW]
    ]
    text = lines(words("added", names=_names(added.names)), lasting, warning)
    return Reply(rows=[calls], text=text, private=True)


def edited_reply(words: Words, names: list[str]) -> Reply:
    return Reply(text=words("edited", names=_names(names)), private=True)


def _names(names: list[str]) -> str:
    return fitting(
        (", ".join(escape(clip_name(each, n)) for each in names) for n in (50, 20, 8)), 800
    )


def end_question(words: Words, channels: Mapping[int, int], here: int) -> Reply:
    """Ask which fight to end, or whether to. `channels` gives each fight's channel by its id."""
    fights = list(channels.items())[: sizes.BUTTONS_IN_ROW - 1]
    if fights[0][1] == here:
        question = words("end-question")
        labels = [words("end-question.button")]
    else:
        listed = (f"{n}. <#{channel}>" for n, (_, channel) in enumerate(fights, start=1))
        question = lines(words("end-question.elsewhere"), *listed)
        labels = [f"{words('end-question.button')} ({n + 1})" for n in range(len(fights))]
    buttons = [
        button(label, "end-fight", fight_id, style=ButtonStyle.danger)
        for label, (fight_id, _) in zip(labels, fights, strict=True)
    ]
    return Reply(
        rows=[[*buttons, button(words("keep-button"), "dismiss")]], text=question, private=True
    )
