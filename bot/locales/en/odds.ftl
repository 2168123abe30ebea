command-odds = The exact chances of a test
    .vs_skill = An opponent’s skill level
    .vs_attr = An opponent’s attribute
    .secret = Only you see the answer
command-log = This channel’s recent rolls
    .player = Only this member’s
command-luck = Are the dice fair? The faces rolled so far
    .player = Only this member’s. The whole server, if left out

decimal-mark = .
nearly =
    .certain = over 99.99 %
    .impossible = under 0.01 %
odds-pool =
    { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } { $bonus }
    .unskilled = { odds-pool }, unskilled
odds-versus = { $ours } against { $theirs }
odds-success = { $chance } to succeed against { $difficulty }
odds-opposed = { $chance } to win
    .win = Win
    .tie = Tie, or nobody wins
    .loss = Loss
odds-buys =
    .die = With one more die: { $chance }
    .push = With one more push: { $chance }, for a die of damage
odds-degrees = Against each degree
odds-outline = The outline is the opponent
odds-chart = A bar chart of how likely each total is. At least half the rolls reach { $median }

log-title = Recent rolls · page { $page }
log-empty = There are no rolls to show here.

luck-title = The dice of this server
    .member = The dice of { $name }
luck = Dice counted: { $dice }. Fair dice are at least this uneven { $chance } of the time.
    .fair = These look like fair dice.
    .unusual = A little uneven, as fair dice now and then are.
    .suspect = Very uneven. If it stays so, tell whoever runs the bot.
luck-too-few = Too few dice to judge: { $dice }, and it takes { $needed }.
luck-fair = fair
luck-note = Entered dice, secret dice and initiative do not count.

refusal-rival-needs-numbers = An opponent needs both `vs_skill` and `vs_attr`.

odds-caption = The bars show how likely each total is, and green ones succeed
    .opposed = The bars show how likely each total is
odds-push-cost =
    Pushing costs { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } of damage, { $average } on average
odds-botch =
    .majority = Critical failure: over half the dice show 1
    .all = Critical failure: every die shows 1
    .half = Critical failure: at least half the dice show 1
log-waiting = Still waiting
log-test = A test
log-link = Go to it
log-reveal = Reveal a secret roll…
