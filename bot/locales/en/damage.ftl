command-damage = Roll damage and armor
    .margin = By how much the attack beat the defence
    .weapon = The weapon’s bonus dice
    .strength = The attacker’s Strength, for Fighting and Armed Fighting only
    .armor = The armor’s rating, in dice. The target’s own, if left out
    .target = Who takes the damage: names with commas between, party, players or NPCs
    .kind = Which armor applies. If left out, Trauma for a margin and none for an amount
    .amount = A number or dice, such as 7 or 2d10, in place of a margin
    .scale = What the damage is counted in. The target’s own scale, if left out
command-heal = Heal characters, or offer healing to another player’s
    .amount = How much damage is healed
    .target = Names with commas between, party, players or NPCs. Your character, if left out
    .form = The form that is healed, if not the present one

choice-kind =
    .trauma = Trauma
    .projectile = Projectile
    .direct = Ignoring armor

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
    .hits = for the burst
damage-dice =
    { $dice ->
        [one] 1 die: { $sources }
       *[other] { $dice } dice: { $sources }
    }
    .minimum = { $dice } die, the least there can be: { $sources }
damage-dealt = Damage { $sum }
damage-stopped = Armor { $sum }
damage-through = { $dealt } − { $stopped }: { $taken } gets through
nobody-wounded = Nobody was wounded: no target was named

wounds =
    .unhurt = Unhurt
    .flesh = Flesh wounds
    .light = Light wounds
    .moderate = Moderate wounds
    .serious = Serious wounds
    .deaths_door = Death’s Door
    .dead = Dead
wound-news = { $name }: { $before } → **{ $after }**
    .same = { $name }: still { $after }

refusal-margin-or-amount = Give either a `margin`, with any `weapon` and `strength`, or a flat `amount`.
refusal-armor-ignored = That damage ignores armor, so leave `armor` out.
offered = { $name } offers it to { $names }. It counts once the owner or the GM accepts.
    .accepted = From { $name }
in-integrity = Counted in Integrity
refusal-too-many-names = That takes { $limit } targets at most.
refusal-nobody-on-side = There is no fight here with anyone among “{ $word }”.
refusal-all-dead = They are all dead or destroyed. Name one to change it anyway.
left = { $name }: { $left } left
refusal-no-drama-to-take = That would take a die from { $roller } with a Drama point of { $name }, who has none.
damage-offered = It wounds { $name } once the owner or the GM accepts.
from-its-sheet = Leave it empty to take it from the NPC’s sheet
input-damage = Damage
    .hint = Such as weapon:2 strength:8 armor:1
refusal-bad-damage = I cannot read “{ $word }”. Give the damage as in `weapon:2 strength:8 armor:1`.
refusal-pilot-or-machine = { $word }: both the pilot and the machine are hurt. Which is healed?
refusal-wounds-gone = { $name } has been deleted or left with its fight, so its wounds can no longer be corrected.
