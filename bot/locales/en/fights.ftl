command-combat = Run a fight in this channel
command-combat-start = Start a fight, with you as its GM
    .hidden = Players see only the totals of the NPCs’ rolls
    .npcs = Saved NPCs to add, such as: 5 Cultist, Thing as "Tall man"
    .together = Copies form a mob, with one initiative and one turn
    .ambush = Only this side acts in round 1, and the other is surprised
command-combat-add = Add a saved NPC, or improvise one from a few numbers
    .npc = A saved NPC, an absent player’s character, or any name together with some numbers
    .count = Add this many numbered copies, each with its own wounds
    .skill = Improvise: its level in attacking and Dodge. 2 if left out
    .attr = Improvise: all its attributes. 5 if left out
    .weapon = Improvise: its weapon’s bonus dice
    .ranged = Improvise: it shoots, with Marksman
    .armor = Improvise: Trauma/Projectile, such as 1/2
    .vitality = Improvise: its Vitality
    .reflex = Improvise: its Reflex
    .actions = Improvise: its Actions
    .together = The copies form a mob, with one initiative and one turn
    .alias = The only name that players see
    .integrity = Makes it a giant or a machine, with this Integrity in place of Vitality
command-combat-edit = Mark combatants surprised, or give them a condition
    .surprised = Their defence is 0 until their first action
    .mod = The condition’s modifier. 0 with no note clears all conditions
    .note = The condition’s name, such as grappled. It replaces one of the same name
    .applies = Which rolls the condition touches. All, if left out
    .rounds = How many rounds it lasts, counting this one
    .remove = A condition to remove
command-combat-fix = Correct an earlier attack. Its dice stand
command-combat-remove = Take combatants out of the fight, or leave it with your own character
command-combat-status = Show the tracker again, with whatever is awaited
command-combat-undo = Take back the fight’s latest step
command-combat-handover = Make someone else this fight’s GM
    .to = The new GM
command-combat-end = End the fight. Characters keep their wounds
command-attack = Attack in the fight
    .target = Whom to attack. For a burst, a blast or a mob, several with commas between
    .weapon = The last one used, if left out
    .distance = The last one used, if left out. At first it is medium
    .surprised = The target is surprised, and its defence is 0
    .attacker = For the GM: who attacks, even out of turn
    .firing = Single shots or automatic fire. As last time, if left out
    .skill = Another skill to attack with, as a complementary one

choice-distance =
    .close = Close quarters, with a gun (−4)
    .short = Short (+2)
    .medium = Medium
    .long = Long (−2)
    .extreme = Extreme (−6)
range =
    .close = gun in close quarters
    .short = short range
    .medium = medium range
    .long = long range
    .extreme = extreme range
choice-applies =
    .all = All rolls
    .attack = Attacks
    .defence = Defence
applies =
    .attack = to attack
    .defence = to defend

phase =
    .waiting = A fight is gathering
    .declaring = Round { $round } · Declaring
    .acting =
        Round { $round } · { $action ->
            [1] First
            [2] Second
           *[other] Third
        } actions
prompt =
    .declaring = { $who }: how many actions?
    .acting = { $who }: it is { $name }’s turn.
    .attack = { $who }: resolve { $name }’s attack.
tracker-empty = Players press **Join**. The GM adds NPCs with `/combat add`, and then presses **Begin**.
tracker-legend = ● an action left · ○ one taken
next-round = acts next round
surprised = surprised
target-menu =
    Attack{ $most ->
        [1] …
       *[other] {" "}up to { $most }…
    }
fight-button =
    .join = Join
    .begin = Begin
    .declare-rest = One action each
    .end-action = End action
    .drop-attack = End action, cancel attack
    .fight-numbers = GM…
    .arms = Weapon…
gm-numbers = 🩸 { $damage } · V { $vitality } · 🛡 { $armor } · R { $reflex } · A { $actions } · D { $drama }
    .legend = Damage taken · Vitality or Integrity · armor · Reflex · Actions · Drama points

attack-hits = { $name } hits by { $margin }
attack-misses = { $name } misses
helpless = Unconscious: the defence is 0.
    .surprised = Surprised: the defence is 0.
resolve =
    .hit = Resolve: roll damage
    .miss = Resolve: a miss

added = Added: { $names }
    .saved = The wounds of { $names } will stay on the saved sheet. `count:1` makes a copy instead.
edited = Changed: { $names }
handed-over = { $name } is now this fight’s GM.
fight-ended = The fight is over
all-npcs = All NPCs
undone = The GM undid { $step }.
    .step = Undone: { $step }.
    .partly = What is outside this fight, or has changed outside it since, stays as it is.
old-tracker = ⚔️ An earlier tracker
step =
    .join = the arrival of { $name }
    .remove = the removal of { $name }
    .edit = a change to { $name }
    .begin = the start of the round
    .declare = the declaration of { $name }
    .declare-npcs = the NPCs’ declarations
    .declare-rest = giving everyone left one action
    .end-action = the end of { $name }’s action
    .attack = { $name }’s attack
    .resolve = the resolving of { $name }’s attack
    .wounds = a change to { $name }’s wounds
    .drama = a change to { $name }’s Drama points
    .drama-die = a Drama die, which cost one of { $name }’s Drama points
    .drama-refreshed = the refreshing of everyone’s Drama points
    .push = { $name }’s pushed roll
    .change = the latest change
    .fix = a correction: { $name }
    .void = a voiding: { $name }
    .roll = { $name }’s roll
    .arms = { $name }’s choice of weapon
    .cover = { $name }’s taking cover
    .leave-cover = { $name }’s leaving cover
    .defence = a change to { $name }’s defence
    .declare-several = several declarations
    .counter = a change to { $name }’s counters
    .shift = the change of form to { $name }
    .aiming = { $name }’s aiming
    .wait = { $name }’s waiting
    .reload = { $name }’s reloading
step-taken =
    .begin = ⚔️ The fight begins.
    .declare =
        { $name } declares { $amount ->
            [one] 1 action
           *[other] { $amount } actions
        }.
    .declare-npcs = The NPCs declare.
    .declare-rest = Everyone left takes one action.
    .end-action = { $name } ends the action.
    .attack = { $name } attacks.
    .drama-die = { $name } spends a Drama point.
    .cover = { $name } takes cover.
    .shift = 🔄 Change of form: { $name }
    .aiming = { $name } aims.
    .wait = { $name } waits.
    .reload = { $name } reloads.

refusal-no-fight = There is no fight in this channel. `/combat start` begins one.
refusal-fight-over = That fight is over.
refusal-fight-under-way = This channel already has a fight. `/combat status` shows it, and `/combat end` ends it.
refusal-in-a-fight = { $name } is in a fight in <#{ $channel }>, and has to leave it first: `/combat remove`.
refusal-no-saved-npc = You have no saved NPC “{ $word }”. To make one up, give it a number, as in `/combat add npc:Thug skill:2`.
refusal-saved-npc-with-numbers = { $name } is a saved NPC. Leave the numbers out to use its sheet, or give the made-up one another name.
refusal-too-many-combatants = A fight takes { $limit } combatants at most.
refusal-nobody-to-fight = Nobody in the fight can act yet. Press Join, or use `/combat add`.
refusal-nothing-to-edit = Give `surprised`, `remove`, or a condition’s `mod` or `note`.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nobody-acting = It is nobody’s turn to act yet: the tracker waits for **Begin**, or for someone’s number of actions. The GM can name an `attacker`.
refusal-not-your-turn = It is { $name }’s turn. Only their player or the GM can act for them.
refusal-out-of-turn = It is not { $name }’s turn. Only the GM can attack out of turn.
refusal-attack-pending = An attack awaits resolving. `/combat status` shows it.
refusal-bad-target = { $name } cannot be the target: that is the attacker, or dead, or in a machine that is destroyed.
refusal-unknown-weapon = The attacker has no “{ $word }”, only these: { $names }.
refusal-melee-has-no-range = { $name } is a melee weapon, so leave `range` out.
refusal-resolver-only = This waits for the player of { $name }, or the GM.
no-channel-access = I cannot edit messages in this channel. The fight works, but a card over 15 minutes old will not update until someone presses it. To mend that, give me View Channel, Send Messages and Embed Links, or in a private thread mention me once.

choice-ambush =
    .players = By the players
    .npcs = By the NPCs
choice-firing =
    .single = Single shots
    .auto = Automatic fire
cover = cover
rounds-left = ({ $count ->
        [one] 1 round
       *[other] { $count } rounds
    })
declare-actions = Actions
strikes-hit = { $name }: { $hits } of { $strikes } hit
totals = { $attack } against { $defence }
burst =
    { $hits ->
        [0] automatic fire
        [one] automatic fire, 1 hit
       *[other] automatic fire, { $hits } hits
    }
pick-attack = Pick the attack to correct. The newest is first.
more-pushes =
    { $count ->
        [0] No more
        [one] 1 more: +{ $bonus }, for a die of damage
       *[other] { $count } more: +{ $bonus }, for { $count } dice of damage
    }
input-arms = Weapon
input-range = Range, unless it is a melee weapon
input-firing = Way of firing
input-target = Target
input-offence = The attack’s modifiers
    .hint = Such as +2, +1 die or push
input-defence = Defence
    .hint = Such as Dodge +2. Add cover or surprised, or take them out
input-pushes = Pushes
end-question = An attack is still waiting, and ending the fight drops it. That cannot be undone.
    .elsewhere = There is no fight in this channel. You can end these from here, which cannot be undone:
    .button = End the fight
refusal-too-many-targets = That attack can have { $limit } targets at most.
refusal-not-automatic-weapon = { $name } has no automatic fire. On a sheet, that is written as in `auto 3/1d5/15`.
refusal-mob-too-big = A mob has { $limit } members at most.
refusal-too-many-conditions = { $name } can have { $limit } conditions at most. Remove one first.
refusal-unknown-condition = They have no condition “{ $word }”, only these: { $names }.
refusal-nothing-to-declare = You have nobody who is yet to declare.
refusal-no-attacks = This fight has had no attack to correct.
refusal-not-in-attack = Only the GM can change this attack, or while it waits its attacker and its targets.
refusal-modifiers-only = The attack’s box takes only modifiers, such as `+2`. Its skill comes from the weapon.
input-defences = Targets and their defences
    .hint = 1. Cultist 2: Dodge +2 cover
defences-remark = Change a name or a defence, add cover or surprised, or delete a line to drop its target
input-target-name = Target
    .hint = Any combatant’s name
refusal-bad-strike = I cannot read “{ $word }”. Keep each line’s number, as in `1. Cultist 2: Dodge +2`, and at least one line.
aiming = aiming
known-condition =
    .cover = cover, in cover, take cover
    .aiming = aiming, aim
waits = waits
missed = not hit
hits-taken = { $hits } of { $strikes } hit
other-action = Other action…
    .aim = Aim
    .cover = Take cover
    .leave_cover = Leave cover
    .wait = Wait
    .reload = Reload: { $name }
    .shift = Change form: { $name }
refusal-too-few-rounds = That takes { $needed } from { $counter }, and { $name } has { $left } left. Pick Reload under **Other action…** (an NPC’s is under **GM…**), change weapon, or set the rounds with `/track`.
refusal-too-little = That costs { $needed } { $counter }, and { $name } has { $left }. `/track` sets a counter.
refusal-cannot-pay = { $name } can no longer pay for that test. Its GM can change or cancel it.
refusal-mob-attacks-together = { $name } is part of a mob, which attacks together on its turn. Leave `attacker` out.
refusal-one-attacker = Only one combatant can attack out of turn. Name one, as in `attacker:Cultist 1`.
is-automatic = **automatic**
refusal-which-weapon = Which weapon is “{ $word }”?
