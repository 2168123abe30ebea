"""A fight's tracker: the order, and any attack that waits."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

import discord

from bot.locales import Words
from bot.play.results import ShownCombatant, Tracker
from bot.rules import Condition, Phase
from bot.rules.names import mob_name
from bot.rules.roll import ACTION_PENALTY
from bot.views import sizes
from bot.views.attack import attack_card
from bot.views.conditions import condition_list
from bot.views.counters import with_ammunition
from bot.views.reply import FADED, Reply, card, fitting
from bot.views.text import bold, clip, clip_name, dotted, escape, lines, mentions, signed
from bot.views.tracker_controls import controls, gm_controls, npc_menu
from bot.views.wounds import wound_level

NAME_LENGTHS = (90, 24, 12)

Members = Sequence[ShownCombatant]
"""One combatant, or a mob."""
Line = Callable[[Members, int], str]
"""A function that writes their line, given how long a name may be."""


def tracker_reply(words: Words, tracker: Tracker) -> Reply:
    legend = words("tracker-legend") if tracker.phase is Phase.ACTING else ""
    embeds = _embeds(words, tracker, partial(_row, words, tracker), legend)
    return Reply(embeds, controls(words, tracker), _prompt(words, tracker))


def gm_reply(words: Words, tracker: Tracker) -> Reply:
    def numbers(members: Members, name_length: int) -> str:
        return lines(*(_numbers(words, each, name_length) for each in members))

    embeds = _embeds(words, tracker, numbers, words("gm-numbers.legend"))
    return Reply(embeds, [gm_controls(words, tracker), npc_menu(words, tracker)], private=True)


def ended_reply(words: Words, tracker: Tracker) -> Reply:
    def aftermath(members: Members, name_length: int) -> str:
        return dotted(bold(_name(members, name_length)), _per_member(members, levels))

    def levels(each: ShownCombatant) -> str:
        if all(title == each.name for title, _ in each.hurt):
            return wound_level(words, each.hurt[0][1] if each.hurt else each.wounds)
        return dotted(
            *(f"{escape(clip(form, 24))}: {wound_level(words, n)}" for form, n in each.hurt)
        )

    return Reply([card(f"🏁 {words('fight-ended')}", _listing(tracker, aftermath), colour=FADED)])


def _embeds(words: Words, tracker: Tracker, line: Line, legend: str) -> list[discord.Embed]:
    """Draw the order, and under it any attack that waits, which gets its room first."""
    attack = [attack_card(words, tracker.attack)] if tracker.attack else []
    action = tracker.actor.taken + 1 if tracker.actor else 0
    title = f"⚔️ {words(f'phase.{tracker.phase}', round=tracker.round, action=action)}"
    room = min(sizes.DESCRIPTION, sizes.ALL_EMBEDS - len(title + legend) - sum(map(len, attack)))
    order = clip(_listing(tracker, line, room), room) or words("tracker-empty")
    return [card(title, order, footer=legend), *attack]


def _prompt(words: Words, tracker: Tracker) -> str:
    who = mentions(tracker.awaited)
    if tracker.attack:
        return words("prompt.attack", who=who, name=bold(tracker.attack.attacker_name))
    if tracker.actor:
        name = bold(_name(tracker.acting, NAME_LENGTHS[0]))
        return lines(words("prompt.acting", who=who, name=name), _arms(words, tracker.actor))
    return words("prompt.declaring", who=who) if who else ""


def _arms(words: Words, actor: ShownCombatant) -> str:
    """Tell what the Attack menu will attack with. A phone would cut this off in the menu itself."""
    return dotted(
        escape(with_ammunition(actor.weapon, actor.ammunition)),
        words(f"range.{actor.range}") if actor.range else "",
        words("is-automatic") if actor.is_automatic else "",
    )


def _listing(tracker: Tracker, line: Line, room: int = sizes.DESCRIPTION) -> str:
    """Write a line for each combatant or mob, with names as long as will fit."""
    groups = [list(members) for _, members in groupby(tracker.combatants, lambda c: c.mob or c.id)]
    return fitting((lines(*(line(each, n) for each in groups)) for n in NAME_LENGTHS), room)


def _name(members: Members, length: int) -> str:
    """Name a combatant or a mob. A mob that does not start at 1 says where it does."""
    first, last = (each.name.rpartition(" ")[2] for each in (members[0], members[-1]))
    numbers = f" (#{first}–{last})" if len(members) > 1 and first != "1" else ""
    return clip_name(mob_name(members[0].name, len(members)), length) + numbers


def _row(words: Words, tracker: Tracker, members: Members, name_length: int) -> str:
    lead = max(members, key=lambda each: (each.left, each.declared or 0, not each.wounds.fallen))
    initiative = "" if lead.initiative is None else f"`{lead.initiative:>2}`"
    name = bold(_name(members, name_length))
    arrow = "▶" if any(each.awaited for each in members) else ""
    opening = [initiative, arrow, f"~~{name}~~" if lead.wounds.fallen else name, _actions(lead)]
    sits_out = tracker.phase is not Phase.WAITING and lead.declared == 0 and not lead.wounds.fallen

    def state(each: ShownCombatant) -> str:
        return dotted(
            escape(clip_name(each.form, name_length)),
            wound_level(words, each.wounds) if each.wounds.hurt else "",
            words("surprised") if each.surprised else "",
            _conditions(words, each.conditions, brief=name_length == NAME_LENGTHS[-1]),
        )

    return dotted(
        " ".join(filter(None, opening)),
        words("next-round") if sits_out else "",
        words("waits") if lead.waits and not lead.awaited else "",
        _per_member(members, state),
    )


def _per_member(members: Members, describe: Callable[[ShownCombatant], str]) -> str:
    """Describe a mob's members. Those who are alike are named together, by their numbers."""
    numbers: dict[str, list[str]] = {}
    for each in members:
        numbers.setdefault(describe(each), []).append(each.name.rpartition(" ")[2])
    if len(numbers) == 1:
        return next(iter(numbers))
    return dotted(*(f"#{','.join(alike)} {text}" for text, alike in numbers.items() if text))


def _actions(combatant: ShownCombatant) -> str:
    penalty = ACTION_PENALTY[combatant.declared or 1]
    return "○" * combatant.taken + "●" * combatant.left + (f" {signed(penalty)}" if penalty else "")


def _conditions(words: Words, conditions: Sequence[Condition], brief: bool) -> str:
    if brief:
        return " ".join(signed(each.modifier) for each in conditions if each.modifier)
    return condition_list(words, conditions)


def _numbers(words: Words, combatant: ShownCombatant, name_length: int) -> str:
    character = combatant.character
    if character is None:
        return ""
    sheet = character.present
    numbers = words(
        "gm-numbers",
        damage=str(character.damage),
        vitality=sheet.damage_per_level,
        armor=f"{sheet.armor.trauma}/{sheet.armor.projectile}",
        reflex=sheet.reflex,
        actions=character.actions,
        drama=character.drama,
    )
    brief = name_length != NAME_LENGTHS[0]
    level = "" if brief or not combatant.wounds.hurt else wound_level(words, combatant.wounds)
    name = bold(clip_name(combatant.name, name_length))
    return dotted(name, numbers, level, _conditions(words, combatant.conditions, brief))
