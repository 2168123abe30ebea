command-combat = Run a fight in this channel
command-combat-start = Start a fight, with you as its GM
    .hidden = Players see only the totals of the NPCs’ rolls
command-combat-add = Add a saved NPC, or improvise one from a few numbers
    .npc = A saved NPC, or any name together with some numbers
    .count = Add this many numbered copies, each with its own wounds
    .skill = Improvise: its level in attacking and Dodge. 2 if left out
    .attr = Improvise: all its attributes. 5 if left out
    .weapon = Improvise: its weapon’s bonus dice
    .ranged = Improvise: it shoots, with Marksman
    .armor = Improvise: Trauma/Projectile, such as 1/2
    .vitality = Improvise: its Vitality
    .reflex = Improvise: its Reflex
    .actions = Improvise: its Actions
command-combat-edit = Mark combatants surprised, or give them a standing modifier
    .surprised = Their defence is 0 until their first action
    .mod = A modifier that lasts. 0 removes it
    .note = What the modifier is for, such as cover
    .applies = Which rolls the modifier changes. All, if left out
command-combat-remove = Take combatants out of the fight, or leave it with your own character
command-combat-status = Show the tracker again, with whatever is awaited
command-combat-undo = Take back the fight’s latest step
command-combat-handover = Make someone else this fight’s GM
    .to = The new GM
command-combat-end = End the fight. Characters keep their wounds
command-attack = Attack in the fight
    .target = Whom to attack
    .weapon = The last one used, if left out
    .distance = The last one used, if left out. At first it is medium
    .surprised = The target is surprised, and its defence is 0
    .attacker = For the GM: who attacks, even out of turn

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
target-menu = Attack…
fight-button =
    .join = Join
    .begin = Begin
    .declare-rest = GM: one action each
    .end-action = End action
    .drop-attack = End action, cancel attack
    .fight-numbers = GM: numbers
gm-numbers = 🩸 { $damage } · V { $vitality } · 🛡 { $armor } · R { $reflex } · A { $actions } · D { $drama }
    .legend = Damage taken · Vitality · armor · Reflex · Actions · Drama points

attack-hits = { $name } hits by { $margin }
attack-misses = { $name } misses
helpless = Unconscious: the defence is 0.
    .surprised = Surprised: the defence is 0.
resolve =
    .hit = Resolve: roll damage
    .miss = Resolve: a miss

added = Added: { $names }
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

refusal-no-fight = There is no fight in this channel. `/combat start` begins one.
refusal-fight-over = That fight is over.
refusal-fight-under-way = This channel already has a fight. `/combat status` shows it, and `/combat end` ends it.
refusal-in-a-fight = { $name } is in a fight in <#{ $channel }>, and has to leave it first: `/combat remove`.
refusal-no-saved-npc = You have no saved NPC “{ $word }”.{ did-you-mean } To make one up, add a number such as `skill:2`.
refusal-saved-npc-with-numbers = { $name } is a saved NPC. Leave the numbers out to use its sheet, or give the made-up one another name.
refusal-too-many-combatants = A fight takes { $limit } combatants at most.
refusal-nobody-to-fight = Nobody in the fight can act yet. Press Join, or use `/combat add`.
refusal-nothing-to-edit = Give `surprised` or `mod`. `note` and `applies` go with `mod`.
refusal-nothing-to-undo = There is nothing to undo.
refusal-nobody-acting = It is nobody’s turn to act yet. The GM can name an `attacker`.
refusal-not-your-turn = It is { $name }’s turn. Only their player or the GM can act for them.
refusal-out-of-turn = It is not { $name }’s turn. Only the GM can attack out of turn.
refusal-attack-pending = An attack awaits resolving. `/combat status` shows it.
refusal-bad-target = { $name } cannot be the target: that is the attacker, or already dead.
refusal-unknown-weapon = The attacker has no “{ $word }”, only these: { $names }.
refusal-melee-has-no-range = { $name } is a melee weapon, so leave `range` out.
refusal-resolver-only = This waits for the player of { $name }, or the GM.
