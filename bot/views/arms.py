"""The dialogs in which an attack is prepared or corrected."""

from discord import ui

from bot.locales import Words
from bot.parsing.line import write_test
from bot.parsing.line.defences import write_defence, write_defences
from bot.play.corrections.fixing import AttackPrefill, DefencePrefill
from bot.play.fight.attacks import Armoury
from bot.play.results import ShownAttack
from bot.play.rolls.attempts import SheetTest
from bot.rules import Range
from bot.rules.attack import Firing
from bot.rules.roll import BONUS_PER_PUSH
from bot.views import sizes
from bot.views.attack import attack_card, fix_button, summary
from bot.views.contest import open_roll_label
from bot.views.counters import with_ammunition
from bot.views.dialog import dialog, line_input, menu, options, text_input
from bot.views.reply import Control, Reply, button, control_id
from bot.views.text import dotted

PUSHES_OFFERED = range(6)


def arms_dialog(words: Words, armoury: Armoury, fight_id: int, shown_revision: int) -> ui.Modal:
    parts = _weapon_and_range(words, armoury)
    if armoury.automatic:
        ways = {each.value: words(f"choice-firing.{each}") for each in Firing}
        parts.append(menu(words, "firing", ways, [armoury.arms.firing]))
    return dialog(
        words("fight-button.arms"), control_id("choose-arms", fight_id, shown_revision), parts
    )


def _weapon_and_range(words: Words, armoury: Armoury, bursts: bool = False) -> list[Control]:
    """Make the menus of weapons and ranges.

    With `bursts`, automatic fire is listed among the weapons.
    """
    current = armoury.arms.weapon or ""
    names = {current: current}
    for name in armoury.weapons:
        names[name] = with_ammunition(name, armoury.left.get(name))
        if bursts and name in armoury.automatic:
            names[f"{name},{Firing.AUTO}"] = dotted(name, words("choice-firing.auto"))
    if bursts and armoury.arms.firing is Firing.AUTO:
        current += f",{Firing.AUTO}"
        names = {current: dotted(armoury.arms.weapon or "", words("choice-firing.auto"))} | names
    parts = [menu(words, "arms", names, [current])]
    if armoury.has_range:
        ranges = {each.value: words(f"choice-distance.{each}") for each in Range}
        parts.append(menu(words, "range", ranges, [armoury.arms.range]))
    return parts


def fix_dialog(
    words: Words, prefill: AttackPrefill, attack_id: int, shown_revision: int
) -> ui.Modal:
    parts = _weapon_and_range(words, prefill.armoury, bursts=True)
    parts.append(line_input(words, "offence", write_test(SheetTest("", prefill.offence))))
    first, *others = prefill.defences
    if not others:
        if len(prefill.targets) <= sizes.CHOICES:
            parts.append(menu(words, "target", prefill.targets, [first.target_id]))
        else:
            parts.append(
                line_input(words, "target-name", prefill.targets[first.target_id], required=True)
            )
        if first.test:
            parts.append(line_input(words, "defence", write_defence(first)))
    elif first.test:
        text = write_defences(prefill)
        remark = words("defences-remark")
        parts.append(
            text_input(
                words,
                "defences",
                text,
                required=True,
                length=sizes.DIALOG_TEXT,
                multiline=True,
                remark=remark,
            )
        )
    return dialog(words("fix-title"), control_id("amend-attack", attack_id, shown_revision), parts)


def defence_dialog(
    words: Words, prefill: DefencePrefill, attack_id: int, shown_revision: int
) -> ui.Modal:
    pushes = {n: words("more-pushes", count=n, bonus=BONUS_PER_PUSH * n) for n in PUSHES_OFFERED}
    parts = [
        menu(words, "defence", {name: name for name in prefill.skills}, [prefill.skill]),
        menu(words, "pushes", pushes, [0]),
    ]
    if len(prefill.rolls) > 1:
        rolls = {n: open_roll_label(words, each, each.name) for n, each in prefill.rolls.items()}
        parts.insert(0, menu(words, "roll", rolls))
    return dialog(words("input-defence"), control_id("defend", attack_id, shown_revision), parts)


def attacks_reply(words: Words, attacks: list[ShownAttack], chosen_id: int = 0) -> Reply:
    """List the fight's attacks, newest first, and show the one that has been picked."""
    labels = {
        each.id: dotted(each.label, summary(words, each).replace("\\", "")) for each in attacks
    }
    select: Control = ui.Select(custom_id="pick-attack", options=options(labels, [chosen_id]))
    chosen = [each for each in attacks if each.id == chosen_id]
    voids = [button(words("button.void"), "void-attack", a.id) for a in chosen if a.resolved]
    return Reply(
        [attack_card(words, each, all_dice=True) for each in chosen],
        [[select], [*(fix_button(words, each) for each in chosen), *voids]],
        words("pick-attack"),
        private=True,
    )
