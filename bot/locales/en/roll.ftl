command-roll = Roll a test from numbers
command-r = Roll a test in one line
    .text = Such as: 4 3 hard +2 sneak past the guard
command-dice = Roll plain dice and add them up
    .expr = Such as: 3d10+2, d% or 2d6*10 gold

option =
    .skill = Skill level: how many dice to roll. 0 is unskilled
    .attr = The attribute that is added
    .diff = Difficulty: a number, or a degree such as Hard
    .mod = Added to the total, such as 2 or -3
    .dice = Extra dice, or fewer with a minus
    .complementary = The skill only partly fits: one die fewer
    .push = Push the limit: each gives +2 and costs a die of damage
    .actions = Actions taken this round: two give −2, three −4
    .label = What the roll is for
    .secret = Only you, and the GMs in /log, see the roll until you reveal it
    .who = A combatant, all copies of one, NPCs, or players
    .name = Which character. Your active one, if left out
    .npc = A saved NPC, or any name with npc_skill and npc_attr
    .rival_skill = The other side’s skill, if it is not the same
    .npc_skill = The NPC’s skill level
    .npc_attr = The NPC’s attribute
    .faces = Dice that you rolled at a real table, such as 2 7 8 9

degree =
    .easy = Easy
    .average = Average
    .challenging = Challenging
    .hard = Hard
    .incredibly_hard = Incredibly Hard
    .legendary = Legendary

outcome =
    .critical_success = Critical success
    .success = Success
    .failure = Failure
    .total_blunder = Total blunder
    .critical_failure = Critical failure

term =
    .attribute = attribute
    .modifier = modifier
    .push = push
    .wounds = wounds
    .range = range
    .condition = condition
    .actions =
        { $actions ->
            [2] two actions
           *[other] three actions
        }
    .insanity = Insanity
    .machine = machine damage
    .power = power

combination =
    .highest = highest die { $score }
    .set =
        { $count ->
            [2] a pair of { $face }s = { $score }
           *[other] a set of { $count } × { $face } = { $score }
        }
    .straight = straight { $faces } = { $score }

total = Total { $total }
also = also { $others }
halved = unskilled, halved to { $score }
against = { $total } against { $difficulty }
botched =
    { $pool ->
        [one] The only die shows 1: a critical failure.
       *[other] 1s on { $ones } of { $pool } dice: a critical failure.
    }
drama-spent =
    { $count ->
        [one] 1 Drama point spent
       *[other] { $count } Drama points spent
    }
pushed = Pushing costs { $damage } Vitality (rolled { $faces })
    .brief = pushing costs { $damage }
entered = Dice entered by hand
complementary = Complementary skill: −1 die
extra-dice =
    { $count ->
        [one] { $dice } die
       *[other] { $dice } dice
    }
waivable = The GM could have waived this roll
is-secret = Secret
    .server = Secret: only you and the GMs can see it
    .no-gm = Secret: only you can see it, as no GM is named here. Reveal shows it to all
is-retry = Second chance
was-retried = Tried again: closed by a second chance
no-sheet = No sheet was used, so no wounds count
    .charged = Rolled from numbers: no sheet of { $name }’s was charged
    .helped = No sheet was charged for the help of { $name }
drama-given =
    { $count ->
        [one] 1 Drama die given by the GM
       *[other] { $count } Drama dice given by the GM
    }
revealed = Rolled in secret on { $when }

button =
    .drama = Drama die
    .retry-at = Second chance: { $difficulty }
    .reveal = Reveal
    .against = Against…
    .void = Void
    .edit = Edit…
    .accept = Accept
    .refund = GM: give the costs back

refusal-not-your-roll = That is someone else’s roll.
refusal-too-many-dice = That is too many dice: the limit is { $limit }.
refusal-faces-mismatch = The number of faces must match the pool: you entered { $given }, and the pool has { $pool }.
refusal-bad-faces = Faces are numbers from 1 to 10, such as `2 7 8 9`. A die’s 0 is 10.
refusal-bad-difficulty = “{ $word }” is not a difficulty. Give a number such as 18, or one of: { degree.easy }, { degree.average }, { degree.challenging }, { degree.hard }, { degree.incredibly_hard }, { degree.legendary }.
refusal-bad-sum = I cannot read “{ $word }”. Write dice and numbers with + or − between them: `3d10+2`.
refusal-no-dice = There are no dice in that. Try `3d10+2`.
refusal-bad-sides = A die has 1 to { $limit } sides.
refusal-big-number = The plain numbers in a sum can add up to { $limit } at most.
refusal-no-pool = I cannot read a test in “{ $word }”. Give the skill’s level and then the attribute, as in `3 7`.
refusal-given-twice = { $name } is given twice: “{ $first }” and “{ $second }”. Keep one, as in `4 3 18`. If one belongs to the label, put the label in quotes.
refusal-which-meaning = What does “{ $word }” mean here?
refusal-which-skill = Which skill is “{ $word }”? I will remember it. A skill’s own name always works, as in `stealth`.
refusal-not-here = `{ $name }` cannot be used here.
refusal-not-for-this-box = I cannot read “{ $word }”. This box takes a test, such as `3 7 +2` or a skill’s name, and no label.

decision =
    .label = Part of the label
    .diff = Difficulty { $value }
    .mod = Modifier { $value }
    .dice = Dice { $value }
    .push = Pushes: { $value }
    .actions = Actions: { $value }
    .times = Roll { $value } times
    .attr = Add { $value } as the attribute
    .secret = In secret
    .complementary = Complementary skill
    .name = { $value }
    .as-typed = “{ $value }”, as typed
    .unskilled = { $value }, unskilled
    .saved = The saved sheet of { $value }
    .notes = Put it in the notes
    .own = A skill of my own, with { $value }
    .level = Level { $value }
    .replace = Replace the sheet
    .replace-values = Replace it, and { $value } too
    .new-counter = Make a new counter: { $value }
    .as-read = Roll it so
    .sum = Add up the dice
    .as-test = Roll it as a test
    .defends = It defends
    .npc = An NPC called { $value }
    .npcs-skill = The NPC’s skill: { $value }
    .same-numbers = Use the same numbers, { $value }
    .from-sheet = Part of the label: roll { $value }
    .from-numbers = Skill and attribute: { $value }
    .number = { $value }
    .hidden = With a hidden difficulty or NPC
    .own-part = Part of this character
    .same-part = Part of { $value }
    .form = A form, such as a Tager’s
    .machine = A machine
    .keep-values = Replace the sheet, but keep { $value }
    .play = { $value }
    .skill = { $value }
    .own-skill = A skill of our own: “{ $value }”
    .member = @{ $value }
    .person = { $value }
    .me = It is my own roll
    .group = The whole group
    .character = The character { $value }
    .all-copies = All of them
    .join = Yes: { $value }
    .alone = No, roll it on its own
    .gms-npc = Ask the GM to roll for “{ $value }”
    .full = Full: { $value }/{ $value }
    .empty = Empty: 0/{ $value }
    .again = Yes, again
    .save = Save
    .add-lines = Add to the sheet
    .instead = Replace the whole sheet instead…
    .costs = It costs { $value } Orgone
    .new-character = A new character called { $value }
    .add-skill = Add { $value }, and roll it
    .numbers-alone = Roll without the sheet
done = Done.
dice-lost = Taken by an opponent’s Drama: { $faces }
refusal-only-die = A Drama point cannot take an opponent’s only die, so none was spent.
refusal-which-character = Which “{ $word }”?
drama-rolled = (rolled { $faces })
drama-by = Drama spent by { $names }
refunded = Its costs were given back.
    .all = All of that is given back.
    .defenders = The attacker called it off, so only the defenders get their costs back.
input-edited = What you typed
    .hint = Text in quotes is always a label
refusal-not-a-test = “{ $word }” is not a test, which takes ten-sided dice and an attribute, as in `4d+3 vs 18`.
refusal-too-many-rolls = One line can roll { $limit } times at most. If “{ $word }” belongs to the label, put the label in quotes.
refusal-other-skill = The numbers of { $word } were for { $known }, not for { $skill }. Use them anyway, or edit the line to give others.
refusal-group-needs-npc = A group rolls against a difficulty or an NPC, as in `party observation 16` or `party stealth, guard 3 5`.
refusal-call-takes-skill = A group’s side takes a skill and modifiers, as in `party stealth +2`. It has no numbers, other attribute or defender.
refusal-unsure-line =
    { $reading ->
        [0] The label would be “{ $label }”.
       *[other] I read “{ $reading }” as the roll, and “{ $label }” as its label.
    }
    Does **{ $word }** mean something more? A label in quotes is never asked about: "{ $label }"
refusal-high-attribute = “{ $word }” would add an attribute of { $attribute }, with no difficulty. For a difficulty, give three numbers, as in `3 7 16`.
unskilled = Unskilled
reading =
    .secret = in secret
    .hidden = hidden
    .sum = the dice are added up
    .as-test = Roll it as a test
    .asks = I will ask about “{ $word }”
    .party = the party
    .players = the players
    .npcs = the NPCs
refusal-test-or-sum = Is “{ $word }” dice to add up, or a test with sets and straights? `/dice` always adds up, and a line with a difficulty is always a test.
first-roll = It was: { $roll }
costs-kept = What it first cost stays paid, until a GM sends its **Fix…**.
input-roll-line = The roll, as it should have been
    .hint = Such as 3 7 16, or stealth hard +2
input-void-roll = Void the roll
refusal-dice-stand = The dice of that roll stand, so it cannot be made secret, given other faces or repeated.
needless = It does not count, as an earlier try now succeeds
