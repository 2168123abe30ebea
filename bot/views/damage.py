"""Damage: its dice, the armor that it met, and the wound that it made."""

from bot.locales import Words
from bot.play.results import ShownDamage, ShownNews
from bot.rules import Damage, Hit
from bot.rules.sheet import Scale
from bot.views.reply import FADED, Control, Reply, button, card
from bot.views.text import bold, dotted, lines, signed, spaced
from bot.views.wounds import wound_news

BLOOD = 0xB03A2E


def damage_reply(words: Words, entry: ShownDamage) -> Reply:
    embed = card(
        damage_title(words, entry),
        damage_details(words, entry),
        heading=dotted(entry.name, entry.label),
        colour=BLOOD if entry.damage.taken else FADED,
        footer="" if entry.wound else words("nobody-wounded"),
    )
    return Reply([embed], [void_buttons(words, entry)])


def void_buttons(words: Words, entry: ShownDamage | ShownNews) -> list[Control]:
    return [button(words("button.void"), "void", entry.id)] if entry.can_be_voided else []


def damage_title(words: Words, entry: ShownDamage) -> str:
    taken = entry.damage.taken
    return f"{'🩸' if taken else '🛡️'} {words('damage-taken', taken=taken)}"


def damage_details(words: Words, entry: ShownDamage) -> str:
    damage = entry.damage
    needs_scale = not (entry.wound or entry.offered_to) and damage.scale is not Scale.VITALITY
    rolled = damage.faces or damage.armor_faces
    return lines(
        _sources(words, damage.source) if isinstance(damage.source, Hit) else "",
        words("damage-dealt", sum=_added(damage.faces, damage.dealt)) if rolled else "",
        conversion(words, damage),
        words("in-integrity")
        if entry.wound and damage.scale is damage.target_scale is Scale.INTEGRITY
        else "",
        words("in-scale", scale=damage.scale.value) if needs_scale else "",
        *_armor(words, damage),
        words("damage-offered", name=bold(entry.offered_to)) if entry.offered_to else "",
        wound_news(words, entry.wound),
        pilot_news(words, entry),
    )


def conversion(words: Words, damage: Damage) -> str:
    if damage.scale in (damage.target_scale, Scale.HYBRID):
        return ""
    scale, target = (words(f"choice-scale.{each}") for each in (damage.scale, damage.target_scale))
    return f"{damage.dealt} {scale} = {damage.converted} {target}"


def pilot_news(words: Words, entry: ShownDamage) -> str:
    if not entry.pilots_share:
        return ""
    share = words("pilots-share", damage=entry.pilots_share)
    return dotted(share, wound_news(words, entry.pilots_wound))


def _sources(words: Words, hit: Hit) -> str:
    numbers = {"margin": hit.margin, "strength": hit.strength or 0}
    parts = ", ".join(
        f"{signed(dice)} {words(f'damage-source.{name}', **numbers)}"
        for name, dice in hit.sources.items()
    )
    key = "damage-dice" if hit.dice == sum(hit.sources.values()) else "damage-dice.minimum"
    return words(key, dice=hit.dice, sources=parts.removeprefix("+"))


def _armor(words: Words, damage: Damage) -> list[str]:
    if not damage.armor_faces:
        return []
    return [
        words("damage-stopped", sum=_added(damage.armor_faces, damage.stopped)),
        words("damage-through", dealt=damage.converted, stopped=damage.stopped, taken=damage.taken),
    ]


def _added(faces: tuple[int, ...], total: int) -> str:
    if len(faces) <= 1 and total == sum(faces or [total]):
        return str(total)
    return f"`[ {spaced(faces)} ]` {'=' if sum(faces) == total else '→'} {total}"
