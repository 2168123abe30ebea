from discord import ButtonStyle, Embed

from bot.locales import Words
from bot.play.results import ShownAttack, ShownStrike
from bot.views.contest import cancelled_note, drama_buttons, gm_button, side_field
from bot.views.damage import BLOOD, damage_details, damage_title
from bot.views.reply import FADED, Control, Reply, button, card
from bot.views.text import dotted, escape


def attack_reply(words: Words, attack: ShownAttack) -> Reply:
    """An attack that is over. One that waits is part of the tracker's message."""
    controls = [gm_button(words, attack, "gm-view")] if attack.has_secrets else []
    return Reply([attack_card(words, attack)], [controls])


def attack_card(words: Words, attack: ShownAttack) -> Embed:
    return card(
        _verdict(words, attack),
        cancelled_note(words, attack),
        heading=dotted(
            attack.label, attack.weapon, words(f"range.{attack.range}") if attack.range else ""
        ),
        colour=BLOOD if _hits(attack) and not attack.cancelled else FADED,
        fields=[field for strike in attack.strikes for field in _fields(words, strike)],
    )


def attack_buttons(words: Words, attack: ShownAttack) -> list[Control]:
    label = words("resolve.hit" if _hits(attack) else "resolve.miss")
    resolve = button(label, "resolve", attack.id, attack.revision, style=ButtonStyle.primary)
    return [resolve, *drama_buttons(words, attack)]


def _hits(attack: ShownAttack) -> list[ShownStrike]:
    return [strike for strike in attack.strikes if strike.margin]


def _verdict(words: Words, attack: ShownAttack) -> str:
    if attack.cancelled:
        return f"🚫 {words('cancelled')}"
    name = escape(attack.participants[0].name)
    if hits := _hits(attack):
        return f"🎯 {words('attack-hits', name=name, margin=hits[0].margin)}"
    return f"💨 {words('attack-misses', name=name)}"


def _fields(words: Words, strike: ShownStrike) -> list[tuple[str, str]]:
    helpless = words("helpless.surprised" if strike.surprised else "helpless")
    fields = [
        side_field(words, strike.attacker, defends=False, unrolled="–"),
        side_field(words, strike.target, defends=True, unrolled=helpless),
    ]
    if strike.damage:
        fields.append((damage_title(words, strike.damage), damage_details(words, strike.damage)))
    return fields
