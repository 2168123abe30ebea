import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.play.characters import forms
from bot.play.rolls import damage
from bot.play.transaction import Member, Transaction
from bot.play.who import Name
from bot.rules import Damage
from bot.rules.sheet import Scale
from bot.rules.wounds import Wear
from tests.fighting import Fighting
from tests.game import controls, refusal, text

# Vitality 10. As the Warden: Strength 10, Tenacity 8, so Vitality 14.
ADA = """Ada
Marksman 1, Fighting 1, Dodge 1
Weapons: Pistol, Marksman, +0, projectile

Form: Warden
Strength +5, Tenacity +3, Regeneration 1d10
Weapons: Claws, Fighting, +0, trauma, hybrid

Machine: Heron
Control Response +2, Sensors +1, Frame 12, Integrity 10
Weapons: Rail gun, Marksman, +0, projectile
"""


@pytest.fixture
async def table(game):
    await game.paste(game.ada, ADA)
    return game


async def ada(game, command, **options):
    return await game.run(game.ada, command, **options)


async def fight_with(game, **npc):
    """On Ada's turn."""
    fight = Fighting(game)
    await fight.gm("combat start")
    await fight.press(game.ada, "Join")
    await fight.gm("combat add", skill=1, **npc)
    await fight.press(game.gm, "Begin", "9 2")
    return fight


@pytest.mark.parametrize(
    ("dealt", "scale", "target", "taken"),
    [
        (21, "vitality", "integrity", 0),
        (149, "vitality", "integrity", 2),
        (14, "integrity", "vitality", 700),
        (14, "hybrid", "vitality", 14),
        (14, "hybrid", "integrity", 14),
    ],
)
def test_the_rules_examples_of_scale(dealt, scale, target, taken):
    assert Damage(dealt, (), (), Scale(scale), Scale(target)).taken == taken
    assert Damage(dealt, (), (1,), Scale(scale), Scale(target)).taken == max(0, taken - 1)


@pytest.mark.parametrize(
    ("taken", "effects"),
    [
        (10, (0, 3, 5, 9, 0)),
        (11, (-1, 3, 5, 9, 0)),
        (30, (-3, 2, 2, 4, 0)),
        (40, (-6, 1, 0, 4, 4)),
        (50, (-6, 1, 0, 2, 9)),
        (51, (0, 0, 0, 0, 9)),
    ],
)
def test_a_machines_levels(taken, effects):
    level = Wear.of(taken, 10)
    shares = level.regeneration(9), level.pilots_share(9)
    assert (level.penalty, level.most_actions, level.armor(5), *shares) == effects


async def test_a_roll_reads_the_present_form_and_names_it(table):
    await ada(table, "damage", target="Ada", amount=11)
    await ada(table, "shift", form="heron")
    await ada(table, "damage", target="Ada", amount=21)
    roll = text(await ada(table, "test", skill="Dodge", rolling="8"))
    assert "Ada (Heron)" in roll
    assert "8 + 7 attribute − 1 wounds − 3 machine damage = 11" in roll
    await ada(table, "test", skill="Dodge", push=1, rolling="8 4")
    assert "Heron · 21 damage\n■■■□□ Moderate damage (−3)\nAda · 15 damage" in text(
        await ada(table, "party")
    )


async def test_the_pilots_share_goes_by_the_level_before_and_is_voided_with_the_hit(table):
    await ada(table, "shift", form="Heron")
    assert "pilot" not in text(await ada(table, "damage", target="Ada", amount=31))
    before = await table.sheet(table.ada)
    hit = await ada(table, "damage", target="Ada", amount=21)
    assert "The pilot takes 10" in text(hit)
    assert "Destroyed" in text(hit)
    await ada(table, "shift", form="Ada")  # a conscious pilot leaves a wreck, but cannot go back
    assert "cannot" in refusal(await ada(table, "shift", form="Heron"))
    await table.click(table.ada, hit, "Void")
    await ada(table, "shift", form="Heron")
    assert await table.sheet(table.ada) == before


async def test_the_fallen_cannot_shift_and_another_form_can_be_healed(table):
    await ada(table, "shift", form="Heron")
    await ada(table, "damage", target="Ada", amount=41)
    await ada(table, "damage", target="Ada", amount=41)
    assert "unconscious" in refusal(await ada(table, "shift", form="Ada"))
    assert "Ada: Death’s Door → Unhurt" in text(await ada(table, "heal", amount=41, form="Ada"))


async def test_a_tager_shifts_on_its_turn_regenerates_and_it_is_all_undone(table):
    fight = await fight_with(table, npc="Thug")
    await fight.other(table.ada, "Change form: Warden")
    assert "Warden" in fight.shown
    assert text(table.chat()[-2]) == "🔄 Change of form: Ada (Warden)"
    await fight.gm("damage", target="Ada", amount=15)
    await fight.press(table.ada, "End action")
    assert "Change form" not in str(controls(fight.tracker))
    await fight.press(table.gm, "End action", "6 9 2")
    assert "Regeneration: Ada (Warden) +6 → Flesh wounds" in "".join(map(text, table.chat()))
    assert "Damage taken 9" in await table.sheet(table.ada)
    await fight.gm("combat undo")
    assert "Damage taken 15" in await table.sheet(table.ada)
    for _ in range(3):
        await fight.gm("combat undo")
    assert "Warden" not in fight.shown


async def test_an_npcs_regeneration_shows_no_number(table):
    await table.paste(table.gm, "Thing\nDodge 1, Regeneration 7", npc=True)
    fight = await fight_with(table, npc="Thug")
    await fight.gm("combat add", npc="Thing")
    await fight.gm("damage", target="Thing", amount=12)
    await fight.press(table.ada, "End action")
    await fight.press(table.gm, "End action", "9 2 1")
    assert "🌱 Regeneration: Thing → Flesh wounds" in map(text, table.chat())


@pytest.mark.parametrize(
    ("form", "said"), [(None, "7 Vitality = 0 Integrity"), ("Heron", "7 damage")]
)
async def test_only_a_machine_scratches_a_giant(table, form, said):
    await ada(table, "character drama", points=0)
    if form:
        await ada(table, "shift", form=form)
    fight = await fight_with(table, npc="Dredger", integrity=12)
    card = await fight.target(table.ada, "Dredger", "6 | 4 | 7")
    assert said in text(card)
    assert ("Cosmetic damage" in fight.shown) == bool(form)


async def test_nobody_shifts_out_from_under_a_waiting_attack(table):
    fight = await fight_with(table, npc="Thug")
    await fight.press(table.ada, "End action")
    await fight.target(table.gm, "Ada", "9 | 2")
    assert "attack" in refusal(await ada(table, "shift", form="Heron"))


async def test_lowering_integrity_or_removing_the_form_asks_first(table):
    await ada(table, "shift", form="Heron")
    await ada(table, "damage", target="Ada", amount=9)
    question = await table.paste(table.ada, ADA.replace("Integrity 10", "Integrity 2"))
    assert "has taken 9 damage" in text(question)
    assert "Integrity 10" in await table.sheet(table.ada)
    await table.click(table.ada, question, "Replace")
    assert "Critical damage" in text(await ada(table, "character list"))
    question = await table.paste_over(table.ada, ADA.partition("Machine")[0])
    assert re.search("Take care\\n.*Heron", text(question))


async def test_damage_reaches_another_form_only_as_the_pilots_share(table):
    def check(db):
        tx = Transaction(db, Member(table.ada.id, "Ada"), table.server.id, 1, dice=None, now=0)
        character = db.characters[1]
        state = character.state

        @given(st.sampled_from(character.forms), st.integers(0, 60), st.integers(1, 60))
        def holds(form, earlier, amount):
            state.form, state.damage = form, earlier
            state.form_damage = {"Warden": earlier, "Heron": earlier}
            damage.deal(tx, amount, 0, character)
            expected = dict.fromkeys(character.forms, earlier) | {form: earlier + amount}
            if form == "Heron":
                expected[""] += amount if earlier > 40 else amount // 2 if earlier > 30 else 0
            assert {"": state.damage} | state.form_damage == expected

        @given(st.lists(st.sampled_from(["Warden", "Heron"]), unique=True, min_size=1))
        def there_and_back(route):
            state.form, state.damage, state.form_damage = "", 7, {"Heron": 3}
            before = character.model_dump()
            for form in [*route, "Ada"]:
                forms.shift(tx, [Name.of("Ada")], form)
            assert character.model_dump() == before

        holds()
        there_and_back()

    await table.store.run(check, write=True)


async def test_a_miss_that_is_corrected_hits_the_form_that_was_attacked(table):
    await ada(table, "shift", form="Heron")
    fight = await fight_with(table, npc="Giant", integrity=10)
    await fight.gm("attack", "2 | 9", attacker="Giant", target="Ada")
    await ada(table, "shift", form="Ada")
    listed = await fight.gm("combat fix")
    await table.choose(table.gm, listed, "pick-attack", "Giant")
    await fight.fix(table.gm, "5", card=listed, offence="+12")
    assert "Unhurt\nHeron · 5 damage" in text(await ada(table, "party"))


async def test_a_waiting_test_is_rolled_in_the_form_that_entered_it(table):
    await ada(table, "shift", form="Heron")
    await ada(table, "damage", target="Ada", amount=35)
    test = await table.post(table.gm, "opposed", player=table.ada, rival=table.bo, skill="Dodge")
    await table.click(table.ada, test, "Roll")
    await ada(table, "shift", form="Ada")
    await table.roll_in(table.bo, test, 1, 1, "5 5")
    assert "5 + 7 attribute − 6 machine damage = 6" in text(test)


async def test_undo_does_not_return_to_a_form_that_is_gone(table):
    await ada(table, "shift", form="Heron")
    fight = await fight_with(table, npc="Thug")
    await ada(table, "shift", form="Ada")
    await table.click(
        table.ada, await table.paste_over(table.ada, ADA.partition("Machine")[0]), "Repl"
    )
    await fight.gm("combat undo")
    assert "Heron" not in fight.shown


async def test_a_shape_keeps_what_overrides_added(game):
    await game.paste(game.ada, "Ada\nVitality 30, Actions 3, Fear 20\nForm: Rage, Strength +2")
    await ada(game, "shift", form="Rage")
    assert "Vitality 31 · Reflex 5 · Actions 3 · Armor 0/0 · Fear 20" in await game.sheet(game.ada)


async def test_copies_arrive_in_form_and_a_mob_shifts_together(table):
    await table.paste(table.gm, "Grunt\nDodge 1\nMachine: Mk, Integrity 5", npc=True)
    await table.run(table.gm, "shift", form="Mk", character="Grunt")
    fight = Fighting(table)
    await fight.gm("combat start", npcs="3 Grunt", together=True)
    assert "Grunt ×3 · Mk" in fight.shown
    await fight.gm("shift", form="Grunt", character="Grunt 1")
    assert "Mk" not in fight.shown


async def test_regeneration_waits_for_a_rounds_end_and_goes_on_when_all_are_down(table):
    await ada(table, "shift", form="Warden")
    await ada(table, "damage", target="Ada", amount=1)
    fight = await fight_with(table, npc="Thug")
    assert "Damage taken 1 " in await table.sheet(table.ada)
    await fight.gm("damage", target="Thug", amount=99)
    await fight.gm("damage", "2", target="Ada", amount=64)
    await fight.press(table.gm, "Begin", "7")
    assert "Damage taken 56" in await table.sheet(table.ada)


async def test_a_fallen_tager_cannot_shift_back_to_a_body_that_is_unhurt(table):
    await ada(table, "shift", form="Warden")
    await ada(table, "damage", target="Ada", amount=4 * 14 + 1)
    assert "unconscious" in refusal(await ada(table, "shift", form="Ada"))
