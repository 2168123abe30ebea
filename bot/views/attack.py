"""An attack: in full while it waits, and as a short record when it is over."""

from dataclasses import replace

from discord import ButtonStyle, Embed

from bot.locales import Words
from bot.play.results import ShownAttack, ShownParticipant, ShownRoll, ShownStrike
from bot.rules.attack import COVER
from bot.views.contest import cancelled_note, drama_buttons, gm_button, side_field
from bot.views.counters import what_is_left
from bot.views.damage import BLOOD, conversion, damage_details, damage_title, pilot_news
from bot.views.reply import FADED, Control, Reply, button, card, fitting
from bot.views.roll import drama_note, working_line
from bot.views.text import bold, clip_name, dotted, escape, lines, number
from bot.views.wounds import wound_news

STRIKES_LENGTH = 2400
"""The room for an attack's strikes, which share their message with the tracker."""


def attack_reply(words: Words, attack: ShownAttack) -> Reply:
    """Draw an attack that is over as a short record. Its dice are in the log."""
    controls = [gm_button(words, attack, "gm-view")] if attack.has_secrets else []
    damage = attack.strikes[0].damage if len(attack.strikes) == 1 else None
    title = dotted(_verdict(words, attack), damage_title(words, damage) if damage else "")
    body = _cancelled(words, attack) if attack.cancelled else _record(words, attack)
    return Reply([_card(words, attack, title, body)], [controls])


def attack_card(words: Words, attack: ShownAttack, all_dice: bool = False) -> Embed:
    """Draw an attack with its dice.

    Of several strikes, it shows those that a player can still change.
    """
    if len(attack.strikes) == 1:
        fields = _fields(words, attack.strikes[0])
        return _card(words, attack, _verdict(words, attack), cancelled_note(words, attack), fields)
    versions = (_strikes(words, attack, dice, all_dice) for dice in (True, False))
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
    name = escape(attack.attacker_name)
    hits = _hits(attack)
    if not hits:
        return f"💨 {words('attack-misses', name=name)}"
    if len(attack.strikes) == 1:
        return f"🎯 {words('attack-hits', name=name, margin=hits[0].margin)}"
    return f"🎯 {words('strikes-hit', name=name, hits=len(hits), strikes=len(attack.strikes))}"


def _cancelled(words: Words, attack: ShownAttack) -> str:
    costs = dotted(*(_costs(words, each) for each in attack.participants))
    refund = words("refunded.defenders" if attack.given_up else "refunded.all") if costs else ""
    return lines(cancelled_note(words, attack), costs, refund)


def _by_target(attack: ShownAttack) -> list[list[ShownStrike]]:
    groups: dict[str, list[ShownStrike]] = {}
    for strike in attack.strikes:
        groups.setdefault(strike.target.name, []).append(strike)
    return list(groups.values())


def _is_mob(attack: ShownAttack) -> bool:
    return len({each.attacker.name for each in attack.strikes}) > 1


def _record(words: Words, attack: ShownAttack) -> str:
    """Write a line for each target, and one for what anyone paid."""
    idle = [each.target for each in attack.strikes if each.helpless]
    paid = (_costs(words, each) for each in attack.participants if each not in idle)
    return lines(*(_outcome(words, attack, each) for each in _by_target(attack)), dotted(*paid))


def _outcome(words: Words, attack: ShownAttack, strikes: list[ShownStrike]) -> str:
    """Write what came of the strikes at one target.

    Of several, the target comes first, and then who hit it and for how much.
    """
    dealt = [each.damage for each in strikes if each.damage]
    wounds = sorted(filter(None, (each.wound for each in dealt)), key=lambda w: (w.before, w.after))
    news = wound_news(words, replace(wounds[-1], before=wounds[0].before)) if wounds else ""
    scale = [conversion(words, d.damage) for d in dealt[:1]]
    pilot = [pilot_news(words, d) for d in dealt]
    if len(attack.strikes) <= 1:
        return dotted(_totals(words, strikes[0]), *scale, news, *pilot)
    hits = []
    for strike in strikes:
        if _is_mob(attack):
            source = f"{_name(strike.attacker)} {_changed_skill(words, strike.target)}".strip()
        else:
            source = _totals(words, strike)
        if strike.damage or not _is_mob(attack):
            hits.append(source + (f" 🩸{strike.damage.damage.taken}" if strike.damage else ""))
    missed = f"{bold(strikes[0].target.name)}: {words('missed')}"
    details = dotted(", ".join(hits), *scale, *pilot)
    return (lines if _is_mob(attack) else dotted)(news or missed, details)


def _totals(words: Words, strike: ShownStrike) -> str:
    defence = 0 if strike.helpless else strike.target.total or 0
    totals = words("totals", attack=number(strike.attacker.total or 0), defence=number(defence))
    return f"{totals} {'' if strike.helpless else _changed_skill(words, strike.target)}".strip()


def _costs(words: Words, side: ShownParticipant) -> str:
    roll, pushed = side.entry, ""
    if isinstance(roll, ShownRoll) and (damage := roll.roll.push_damage):
        pushed = dotted(
            words("pushed.brief", damage=damage), wound_news(words, roll.wound) or bold(side.name)
        )
    left = what_is_left(words, roll.left) if isinstance(roll, ShownRoll) else ""
    return dotted(pushed, drama_note(words, roll), left) if roll else ""


def _changed_skill(words: Words, side: ShownParticipant) -> str:
    is_corrected = isinstance(side.entry, ShownRoll) and side.entry.corrected_by
    if not (is_corrected and isinstance(side.entry, ShownRoll)):
        return ""
    has_cover = any(each.note == COVER.note for each in side.entry.roll.test.modifiers)
    return ", ".join([escape(side.skill), *([words(COVER.note)] if has_cover else [])])


def _name(side: ShownParticipant) -> str:
    return escape(clip_name(side.name, 24))


def _strikes(words: Words, attack: ShownAttack, dice: bool, all_dice: bool) -> str:
    def working(side: ShownParticipant, can_change: bool) -> str:
        if not (
            dice
            and isinstance(side.entry, ShownRoll)
            and (all_dice or (can_change and not side.npc))
        ):
            return ""
        zero = words("counts-as-zero") if side.entry.roll.botched else ""
        return dotted(working_line(words, side.entry.roll), zero, _costs(words, side))

    is_mob = _is_mob(attack)
    rows = [] if is_mob else [working(attack.participants[0], can_change=True)]
    for strikes in _by_target(attack):
        name = bold(clip_name(strikes[0].target.name, 24))
        hits = [each for each in strikes if each.margin]
        if is_mob:
            rows.append(f"{name}: {words('hits-taken', hits=len(hits), strikes=len(strikes))}")
        for strike in hits if is_mob and not all_dice else strikes:
            who = _name(strike.attacker) if is_mob else name
            rows.append(f"{'🎯' if strike.margin else '💨'} {who}: {_totals(words, strike)}")
            rows.append(working(strike.attacker, can_change=False) if is_mob else "")
            rows.append("" if strike.helpless else working(strike.target, strike.margin > 0))
    return lines(*rows)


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
