refusal-out-of-range = { $name } must be from { $low } to { $high }.
refusal-too-long = { $name } can be { $limit } characters long at most.
refusal-not-a-number = { $name } needs a whole number, such as 2, not “{ $word }”.
refusal-not-yes-or-no = { $name } needs yes or no, not “{ $word }”.
refusal-gm-only = Only the GM can do that: whoever started this, or a GM of the campaign, who sees no secrets from before their time. Someone with Manage Server names one with `/party gm:@name`.
refusal-gm-role-only = That reaches the whole server, so it takes the GM role, which `/settings gm_role` names. To look after one party, `/party gm:@name` is enough.
refusal-too-late-for-dialog = I was too slow to open the dialog. Nothing changed, so try again.
refusal-too-fast = That is too many commands at once. Nothing changed: wait a moment and try again.
refusal-restarting = I am shutting down or restarting, so nothing changed. Try again in a minute.
refusal-gone = I no longer have what that belongs to. Nothing changed.

still-working = One moment: the answer follows, so do not repeat the command.
store-unavailable = I cannot use my database just now, so nothing changed. Try again, and if this goes on, tell whoever runs the bot.
unexpected-error = Something went wrong on my side, and nothing changed. The error is in the bot’s log.
saved-but-not-shown = That was saved, but I could not show it. `/log` has the rolls. `/character show` has the wounds, and `/combat status` the fight.
refusal-outdated = That has changed in the meantime, so nothing was rolled and no point spent. The message shows how things stand now.

rolled = It is rolled.
is-undone = Undone
news =
    .healed = 🩹 Healing { $amount }
    .removed = Out of the fight: { $name }
    .drama-set =
        { $amount ->
            [one] { $name } has 1 Drama point.
           *[other] { $name } has { $amount } Drama points.
        }
    .drama-refreshed = Everyone’s Drama points are refreshed.
    .settled = The test is settled: { $name }
    .attack-fixed = ✏️ The attack { $name } is corrected. Its damage is now { $amount } in all.
    .tracked = 📋 { $name }
    .given = A character has a new owner: { $name }
    .shifted = 🔄 Change of form: { $name }
    .regenerated = 🌱 Regeneration:
    .advanced = 📈 The sheet of { $name } has changed
    .conditions = 🏷️ Conditions
    .reloaded = 🔁 { $name } reloads
    .wrapped-up = 🌙 The session is over
    .fight-ended = 🏁 The fight ended in round { $amount }: { $name }
    .gm-named = { $name } is now a GM of this campaign.
    .gm-removed = { $name } is no longer a GM of this campaign.
    .linked = This channel now shares its party, GMs and counters with
    .unlinked = This channel is its own campaign again, apart from
    .counter-removed = 📋 The counter { $name } is deleted
    .attack-missed = ✏️ The attack { $name } is corrected. It is now a miss.
    .attack-voided = ↩️ The attack { $name } is voided.
    .corrected = ✏️ After that correction
    .reminded = ⏰ A test is waiting for your roll:
is-voided = Voided
voided-by = Voided by { $name }. Any wounds and points that it cost are given back.
    .news = Voided by { $name }. All that it did is taken back.
    .costs-kept = Voided by { $name }. What it cost stays paid, unless a GM gives it back.
refusal-not-a-member = That person is not a member of this server, or has left it.
refusal-unknown-control = I no longer use that button or dialog. Nothing changed: use the buttons that the message has now, or the command again.
refusal-too-many-searches = I can look up { $limit } typed names a minute. Type @ and pick each member from the list, or wait a minute.
did-you-mean-one = Did you mean one of these?
