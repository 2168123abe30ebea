command-settings = Show or change this server’s house rules
    .botch = How many 1s make a critical failure
    .language = The language of the bot’s replies
    .gm_role = Its holders may act as GM anywhere here, and see secrets. @everyone clears it

no-gm-role = None
choice-botch =
    .majority = majority: more than half the dice show 1
    .all = all: every die shows 1
    .half = half: at least half the dice show 1
choice-language =
    .auto = Each user’s own language
    .en = English
    .fi = Suomi

settings-title = House rules
settings-changed = House rules changed

refusal-needs-manage-server = That needs the Manage Server permission.
