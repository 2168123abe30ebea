command-damage = Roll damage and armor
    .margin = By how much the attack beat the defence
    .weapon = The weapon’s bonus dice
    .strength = The attacker’s Strength, for Fighting and Armed Fighting only
    .armor = The armor’s rating, in dice

input-margin = Margin
    .hint = By how much the attack won
input-weapon = The weapon’s bonus dice
    .hint = Such as +1
input-strength = Strength
    .hint = For Fighting and Armed Fighting only
input-armor = The target’s armor, in dice
    .hint = Such as 1

damage-taken =
    { $taken ->
        [0] No damage
       *[other] { $taken } damage
    }
damage-source =
    .margin = for margin { $margin }
    .weapon = for the weapon
    .strength = for Strength { $strength }
damage-dice =
    { $dice ->
        [one] 1 die: { $sources }
       *[other] { $dice } dice: { $sources }
    }
    .minimum = { $dice } die, the least there can be: { $sources }
damage-dealt = Damage { $sum }
damage-stopped = Armor { $sum }
damage-through = { $dealt } − { $stopped }: { $taken } gets through
