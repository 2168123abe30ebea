command-settings = Show or change this server’s house rules
    .botch = How many 1s make a critical failure
    .language = The language of the bot’s replies
    .gm_role = Its holders may act as GM anywhere here, and see secrets. @everyone clears it
    .initiative = How often initiative is rolled
    .declare = How actions are declared
    .defence_penalty = Whether the penalty for several actions also hits defence
    .text_verdicts = Add each verdict as a line of text, for members who have link previews off

choice-initiative =
    .round = round: rolled every round
    .fight = fight: rolled once for each fight
choice-declare =
    .order = order: the lowest initiative declares first
    .together = together: everyone declares at once
defence-penalty =
    .on = True: the action penalty also hits defence
    .off = False: defence takes no action penalty
no-gm-role = None
choice-botch =
    .majority = majority: over 50 % of the dice show 1
    .all = all: every die shows 1
    .half = half: at least half the dice show 1
choice-language =
    .auto = Each user’s own language
    .en = English
    .fi = Suomi

settings-title = House rules
settings-changed = House rules changed

refusal-needs-manage-server = That needs the Manage Server permission.

setting-botch =
    .majority = majority: more than half the dice show 1
    .all = { choice-botch.all }
    .half = { choice-botch.half }
setting-initiative =
    .round = { choice-initiative.round }
    .fight = { choice-initiative.fight }
setting-declare =
    .order = { choice-declare.order }
    .together = { choice-declare.together }
text-verdicts =
    .on = True: each verdict is also a line of text
    .off = False: verdicts are on the cards alone
