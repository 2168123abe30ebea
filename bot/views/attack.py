"""An attack: in full while it waits, and as a short record when it is over."""

from dataclasses import replace
from itertools import groupby

from discord import ButtonStyle, Embed

from bot.locales import Words
from bot.play.results import ShownAttack, ShownParticipant, ShownRoll, ShownStrike
from bot.views import explain
from bot.views.contest import cancelled_note, drama_buttons, gm_button, side_field
from bot.views.damage import BLOOD, conversion, damage_details, damage_title, pilot_news
from bot.views.reply import FADED, Control, Reply, button, card, fitting
from bot.views.roll import dice_line, drama_note
from bot.views.text import bold, clip_name, dotted, escape, lines, number
from bot.views.wounds import wound_news

STRIKES_LENGTH = 2400
"""The tracker shares the message."""


def attack_reply(words: Words, attack: ShownAttack) -> Reply:
    """One that is over. Its dice are in the log."""
    controls = [gm_button(words, attack, "gm-view")] if attack.has_secrets else []
    damage = attack.strikes[0].damage if len(attack.strikes) == 1 else None
    title = dotted(_verdict(words, attack), damage_title(words, damage) if damage else "")
    body = _cancelled(words, attack) if attack.cancelled else _record(words, attack)
    return Reply([_card(words, attack, title, body)], [controls])


def attack_card(words: Words, attack: ShownAttack) -> Embed:
    """With its dice."""
    if len(attack.strikes) == 1:
        fields = _fields(words, attack.strikes[0])
        return _card(words, attack, _verdict(words, attack), cancelled_note(words, attack), fields)
    versions = (
        lines(*(_with_dice(words, s, dice) for s in attack.strikes)) for dice in (True, False)
    )
    return _card(words, attack, _verdict(words, attack), fitting(versions, STRIKES_LENGTH))


def attack_buttons(words: Words, attack: ShownAttack) -> list[Control]:
    label = words("resolve.hit" if _hits(attack) else "resolve.miss")
    resolve = button(label, "resolve", attack.id, attack.revision, style=ButtonStyle.primary)
    drama = drama_buttons(words, attack)
    if len(attack.strikes) > 1:
        drama = [button(f"{words('button.drama')}…", "others-drama", attack.id)]
    return [resolve, *drama, fix_button(words, attack)]


def fix_button(words: Words, attack: ShownAttack) -> Control:
    return button(words("contest-button.fix"), "fix-attack", attack.id)


def summary(words: Words, attack: ShownAttack) -> str:
    damage = words("damage-taken", taken=attack.taken) if attack.taken else ""
    return dotted(_verdict(words, attack), damage)


def _card(
    words: Words,
    attack: ShownAttack,
    title: str,
    body: str,
    fields: list[tuple[str, str]] | None = None,
) -> Embed:
    how = [attack.weapon, words(f"range.{attack.range}") if attack.range else ""]
    return card(
        title,
        body,
        heading=dotted(
            attack.label, *how, words("burst", hits=attack.hits) if attack.is_burst else ""
        ),
        colour=BLOOD if _hits(attack) and not attack.cancelled else FADED,
        fields=fields or [],
        footer=words("corrected-by", name=attack.corrected_by) if attack.corrected_by else "",
    )


def _hits(attack: ShownAttack) -> list[ShownStrike]:
    return [strike for strike in attack.strikes if strike.margin]


def _verdict(words: Words, attack: ShownAttack) -> str:
    if attack.cancelled:
        return f"🚫 {words('cancelled')}"
    name, hits = escape(attack.attacker_name), _hits(attack)
    if not hits:
        return f"💨 {words('attack-misses', name=name)}"
    if len(attack.strikes) == 1:
        return f"🎯 {words('attack-hits', name=name, margin=hits[0].margin)}"
    return f"🎯 {words('strikes-hit', name=name, hits=len(hits), strikes=len(attack.strikes))}"


def _cancelled(words: Words, attack: ShownAttack) -> str:
    costs = dotted(*(_costs(words, each) for each in attack.participants))
    refund = words("refunded.defenders" if attack.given_up else "refunded.all") if costs else ""
    return lines(cancelled_note(words, attack), costs, refund)


def _record(words: Words, attack: ShownAttack) -> str:
    """A line for each target, and one for what anyone paid."""
    by_target = sorted(attack.strikes, key=lambda strike: strike.target.name)
    groups = [list(strikes) for _, strikes in groupby(by_target, lambda strike: strike.target.name)]
    idle = [each.target for each in attack.strikes if each.helpless]
    paid = (_costs(words, each) for each in attack.participants if each not in idle)
    return lines(
        *(_outcome(words, each, len(attack.strikes) > 1) for each in groups), dotted(*paid)
    )


def _outcome(words: Words, strikes: list[ShownStrike], is_one_of_many: bool) -> str:
    results = []
    for strike in strikes:
        taken = f" 🩸{strike.damage.damage.taken}" if strike.damage and is_one_of_many else ""
        results.append(_totals(words, strike) + taken)
    wounds = [each.damage.wound for each in strikes if each.damage and each.damage.wound]
    name = bold(strikes[0].target.name) if is_one_of_many else ""
    wounds.sort(key=lambda each: (each.before, each.after))
    news = wound_news(words, replace(wounds[-1], before=wounds[0].before)) if wounds else name
    dealt = [each.damage for each in strikes if each.damage]
    scales = (conversion(words, each.damage) for each in dealt[:1])
    return dotted(", ".join(results), *scales, news, *(pilot_news(words, each) for each in dealt))


def _totals(words: Words, strike: ShownStrike) -> str:
    defence = 0 if strike.helpless else strike.target.total or 0
    totals = words("totals", attack=number(strike.attacker.total or 0), defence=number(defence))
    return f"{totals} {'' if strike.helpless else _changed_skill(strike.target)}".strip()


def _costs(words: Words, side: ShownParticipant) -> str:
    roll, pushed = side.entry, ""
    if isinstance(roll, ShownRoll) and (damage := roll.roll.push_damage):
        pushed = dotted(
            words("pushed.brief", damage=damage), wound_news(words, roll.wound) or bold(side.name)
        )
    return dotted(pushed, drama_note(words, roll)) if roll else ""


def _changed_skill(side: ShownParticipant) -> str:
    is_corrected = isinstance(side.entry, ShownRoll) and side.entry.corrected_by
    return escape(side.skill) if is_corrected else ""


def _with_dice(words: Words, strike: ShownStrike, dice: bool) -> str:
    def side(each: ShownParticipant, rolls: bool = True) -> str:
        entry = each.entry if dice and rolls and isinstance(each.entry, ShownRoll) else None
        named = (
            [explain.modifier(words, entry.roll.test, m) for m in entry.roll.test.all_modifiers]
            if entry
            else []
        )
        parts = [
            escape(clip_name(each.name, 24)),
            _changed_skill(each),
            dice_line(entry.roll) if entry else "",
            *named,
        ]
        return " ".join([*filter(None, parts), f"→ **{number(each.total or 0) if rolls else 0}**"])

    sign = "🎯" if strike.margin else "💨"
    return f"{sign} {side(strike.attacker)} · {side(strike.target, not strike.helpless)}"


def _fields(words: Words, strike: ShownStrike) -> list[tuple[str, str]]:
    helpless = words("helpless.surprised" if strike.surprised else "helpless")
    target = replace(strike.target, entry=None, total=None) if strike.helpless else strike.target
    fields = [
        side_field(words, strike.attacker, defends=False, unrolled="–"),
        side_field(words, target, defends=True, unrolled=helpless),
    ]
    if strike.damage:
        fields.append((damage_title(words, strike.damage), damage_details(words, strike.damage)))
    return fields
