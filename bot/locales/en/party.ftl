command-track = Change a counter, such as Orgone, Insanity, experience or ammunition
    .name = The counter. A name that is new makes one, after asking
    .by = Add this much. A negative number takes away
    .to = Set it to this
    .refill = Put it back to full. Insanity goes back to 0
    .character = Whose counter, if not your character’s. It can be shared, and a GM can say party
    .maximum = Its maximum. A new name then makes a counter without asking
    .remove = Delete the counter
command-party = Show this campaign’s party, or name its GM
    .add = Add one of your characters to the party
    .drop = Drop your character from the party. A GM can drop anyone’s
    .gm = Name a GM for this campaign. It takes Manage Server or the GM role
    .link = Make this channel part of that one’s campaign
    .remove = With gm or link: take it back

party-title = The party
party-empty = The party is empty. A character joins it when its owner pastes, chooses or plays it here.
counter-stopped = it stops at { $bound }
insanity-unrecorded = Nothing was recorded. `/track` adds any Insanity points.
    .brief = not recorded
stakes = Insanity points for failing: { $points }
    .hidden = Insanity points for failing: { $points }, recorded on Reveal
    .condition = Failing gives: { $name }
call-fear = Call a Fear test: { $name }

refusal-one-change = Give one of `by`, `to`, `refill` and `remove`, as in `/track name:Orgone by:-2`. `max` goes alone, or with `by` or `to`.
refusal-unknown-counter = There is no counter “{ $word }”. These are: { $names }. To make one, give it a value with `to`.
refusal-which-counter = There is no counter “{ $word }” yet. Which did you mean?
refusal-nothing-to-refill = { $name } has no maximum to refill to. Set it with `to`.
refusal-points-need-insanity = `points` goes with `skill:Insanity` and a difficulty.
refusal-no-fear-factor = { $name } has no Fear Factor. Add one to its sheet, as in `Fear 19`, or give `diff` instead.
refusal-heir-has-namesake = { $heir } already has a character called { $name }.
refusal-owns-nothing = That member has no characters here.
command-wrapup = End the session: refresh the party, and post a recap
    .heal = Heal everyone by this much
    .xp = Give everyone this much experience
    .refill = Also fill Orgone, ammunition and other counters with a maximum, but not Insanity
party-gms = GM: { $who }
party-linked = Part of the campaign in <#{ $channel }>
and-more = …and { $count } more
recap =
    .fights = Fights
    .insanity = Insanity gained
    .advancement = Advancement
    .highlights = Rolls to remember
    .shared = Shared
    .refills = Refilled
recap-given =
    .heal = Healing { $amount }
    .xp = XP +{ $amount }
    .drama = Drama points refreshed
    .refill = Drama points and supplies refilled
recap-fight = { $name }, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
    .fallen = fell: { $names }
    .nobody = nobody fell
recap-cut = The log was too long, so this covers only its latest part.
refusal-which-to-play = Which of your characters do you play here? I ask only once, and `/character use` changes it.
refusal-counter-of-sheet = The sheet depends on { $name }, so change it there, with **As text…** under `/character show`.
refusal-not-in-party = Only the party’s players and GMs can change its shared counters. Someone with Manage Server names a GM with `/party gm:@name`.
refusal-owner-joins = Only the owner of { $name } or the GM role can add it to a party.
refusal-party-full = The party is full at { $limit } characters. Nobody else joins until one is dropped.
refusal-party-fallen = Everyone in the party has fallen, so nobody could roll.
refusal-not-a-gm = { $name } is not a GM of this campaign.
refusal-already-gm = { $name } is already a GM of this campaign. Add `remove:True` to take that back.
refusal-too-many-gms = A campaign can have { $limit } GMs at most.
refusal-not-linked = This channel is not linked to that one.
refusal-already-linked = That channel and this one are already the same campaign. Add `remove:True` to take a link back.
refusal-one-party-change = Do one thing at a time: `add` and `drop`, `gm`, or `link`. `remove` goes with `gm` or `link`.
refusal-wrapup-in-fight = A fight is under way in <#{ $channel }>. End it first, with `/combat end`.
refusal-needs-manager-or-role = That takes the Manage Server permission or the GM role. Ask someone who has one to type it.
refusal-campaign-gm-only = Only a GM of this campaign, or someone with the GM role of `/settings`, can do that. Someone with Manage Server names a GM with `/party gm:@name`.
refusal-fights-gm-only = Only the GM of this fight can do that. They can pass it on with `/combat handover`.
refusal-whose-counter = Say whose counter it is, with `character`: a name, `party` or `shared`.
refusal-no-room-for-counter = There is no room for { $counter }, as “{ $name }” has { $limit } counters already. `/track` with `remove:True` deletes one.
kept-out = The party is full at { $limit } characters, so it had no room for { $names }. Calls of the party and the wrap-up pass over whoever is not in it. `/party drop:` makes room.
left-out =
    .fallen = Fallen, and left out: { $names }
    .dead = Dead or destroyed, and left out: { $names }
    .not-in-fight = Not in the fight, and left out: { $names }
    .not-in-party = Not in the party, and left out: { $names }
    .not-yours = Not yours to choose, and left out: { $names }
    .not-players = NPCs, and left out: { $names }
    .attacking = Attacking, and left out: { $names }
    .no-counter = No such counter, and left out: { $names }
    .no-form = No such form to change into, and left out: { $names }
    .in-fight = Already in a fight, and left out: { $names }
refusal-nobody-left =
    Nobody of “{ $word }” can be chosen here: { $why ->
        [not-in-fight] they are not in this channel’s fight.
        [not-in-party] they are not in the party.
        [not-players] this takes players’ characters.
       *[other] only their owners or their GM can do that.
    }
refusal-which-one = This takes one character. Which one?
refusal-too-few-copies = “{ $word }” is more than there are in the fight, which has { $count }.
refusal-member-has-none = { $name } has no character that you can choose here.
refusal-full-or-empty = Does { $word } start full, like a supply that a wrap-up refills, or empty, like stress or progress?
refusal-counter-changed = The counter { $name } has been redefined since. Void that change first.
refusal-wrapup-again = Nothing has happened since the last wrap-up. End another session?
recap-leaves-out = This leaves out what was played in places that not everyone here may be able to read
