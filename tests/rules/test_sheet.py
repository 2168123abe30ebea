import pytest

from bot.rules import Attributes, Overrides, Refusal, Sheet, Test, Wounds, ability_named


@pytest.mark.parametrize(
    ("attributes", "vitality", "reflex", "actions"),
    [
        ({}, 10, 5, 1),
        ({"strength": 6, "agility": 8}, 10, 6, 1),
        ({"strength": 9, "tenacity": 8, "agility": 7, "perception": 7}, 13, 6, 2),
        ({"agility": 9, "perception": 8}, 10, 7, 2),
        ({"agility": 9, "perception": 9, "intellect": 9}, 10, 9, 3),
    ],
)
def test_derived_values_round_down(attributes, vitality, reflex, actions):
    sheet = Sheet("A", Attributes(**attributes))
    assert (sheet.vitality, sheet.reflex, sheet.actions) == (vitality, reflex, actions)


def test_overrides_win_even_at_zero():
    sheet = Sheet("A", overrides=Overrides(vitality=137, reflex=0, actions=3, drama=0))
    assert (sheet.vitality, sheet.reflex, sheet.actions) == (137, 0, 3)
    assert sheet.drama_points(npc=False) == 0


@pytest.mark.parametrize(
    ("damages", "level", "penalty", "actions", "armor"),
    [
        ([0], Wounds.UNHURT, 0, 3, 3),
        ([1, 10], Wounds.FLESH, 0, 3, 3),
        ([11, 20], Wounds.LIGHT, -1, 3, 3),
        ([21, 30], Wounds.MODERATE, -3, 2, 1),
        ([31, 40], Wounds.SERIOUS, -6, 1, 0),
        ([41, 50], Wounds.DEATHS_DOOR, 0, 0, 0),
        ([51, 999], Wounds.DEAD, 0, 0, 0),
    ],
)
def test_wound_levels_at_vitality_ten(damages, level, penalty, actions, armor):
    assert {Wounds.of(damage, 10) for damage in damages} == {level}
    assert (level.penalty, level.most_actions, level.armor(3)) == (penalty, actions, armor)


@pytest.mark.parametrize(("tenacity", "pool", "unskilled"), [(7, 3, False), (1, 1, True)])
def test_a_feat_rolls_half_the_attribute(tenacity, pool, unskilled):
    sheet = Sheet("A", Attributes(tenacity=tenacity))
    test = ability_named(sheet, "tenacity feat").test(sheet, Test())
    assert (test.pool, test.attribute, test.unskilled) == (pool, tenacity, unskilled)


def test_an_unknown_skill_names_the_nearest():
    with pytest.raises(Refusal) as refused:
        ability_named(Sheet("A"), "Dogde")
    assert refused.value.details["nearest"] == "Dodge"
