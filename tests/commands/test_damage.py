from tests.game import text


async def test_damage_shows_where_each_die_came_from(game):
    options = {"margin": 7, "weapon": 1, "strength": 8, "armor": 1}
    message = await game.run(game.gm, "damage", **options, rolling="3 3 7 9 | 6")
    assert text(message).splitlines()[1:] == [
        "🩸 16 damage",
        "4 dice: 2 for margin 7, +1 for the weapon, +1 for Strength 8",
        "Damage [ 3 3 7 9 ] = 22",
        "Armor 6",
        "22 − 6: 16 gets through",
        "Nobody was wounded: no target was named",
    ]


async def test_one_die_is_always_rolled_and_armor_can_stop_it(game):
    shown = text(await game.run(game.gm, "damage", margin=1, strength=2, armor=1, rolling="3 | 8"))
    assert "1 die, the least there can be" in shown
    assert "No damage" in shown
