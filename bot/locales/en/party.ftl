command-track = Change a counter, such as Orgone, Insanity, experience or ammunition
    .name = The counter. A name that is new makes one, after asking
    .by = Add this much. A negative number takes away
    .to = Set it to this
    .refill = Put it back to full. Insanity goes back to 0
    .character = Whose counter, if not your active character’s. The GM role can say party
command-party = Show this channel’s characters, with their wounds and counters
    .add = Add a character to the party. For the GM role
    .drop = Drop a character from the party. For the GM role

party-title = The party
party-empty = No character has been played here yet. One joins the party by rolling from its sheet.
counter-stopped = it stops at { $bound }
insanity-unrecorded = Nothing was recorded: `/track` adds any Insanity points.
    .brief = not recorded
stakes = Insanity points for failing: { $points }
    .hidden = Insanity points for failing: { $points }, recorded on Reveal
    .condition = Failing gives: { $name }
call-fear = Call a Fear test: { $name }

refusal-one-change = Give one of `by`, `to` and `refill`, as in `/track name:Orgone by:-2`.
refusal-unknown-counter = There is no counter “{ $word }”. These are: { $names }. To make one, give it a value with `to`.
refusal-which-counter = There is no counter “{ $word }” yet. Which did you mean?
refusal-nothing-to-refill = { $name } has no maximum to refill to. Set it with `to`.
refusal-points-need-insanity = `points` goes with `skill:Insanity` and a difficulty.
refusal-no-fear-factor = { $name } has no Fear Factor. Add one to its sheet, as in `Fear 19`, or give `diff` instead.
refusal-heir-has-namesake = { $heir } already has a character called { $name }.
refusal-owns-nothing = That member has no characters here.
