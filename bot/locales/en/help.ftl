command-help = How to use the bot, with examples
command-rules = The rules’ tables, and this server’s house rules

help-intro =
    • **Roll:** `/r text:4 3 hard` rolls four dice and adds 3. The best of the highest die, one set or one straight counts.
    • **Enter a character:** `/character paste` reads a sheet from any text. Then `/r text:dodge hard` rolls from it.
    • **Ask the table for a test:** `/call skill:Observation diff:16`.
    • **Roll against someone:** `/vs text:@Mira stealth, guard 3 5`.
    • **Run a fight:** `/combat start`, and follow the buttons.
    .title = CthulhuTech dice
help-rolling =
    `/roll skill:4 attr:3 diff:18` rolls a test.
    `/r text:4 3 hard +2 sneak past the guard` does it in one line.
    `/dice expr:3d10+2` adds up plain dice.
    Under a roll, **Drama die** adds a die and **Second chance** tries again one degree harder.
    .title = Rolling
help-contests =
    `/vs text:@Mira stealth, guard 3 5` is an opposed test in one line.
    `/opposed rival:@Otso label:Arm wrestling` challenges a member.
    `/opposed player:@Mira npc:Cultist npc_skill:3 npc_attr:5` sets one against an NPC.
    `/call label:Spot the ambush diff:hard who:@Mira @Otso` asks several for a test.
    `/damage margin:7 weapon:1 strength:8 armor:1` rolls damage and armor.
    .title = Opposed and group tests
help-characters =
    `/character paste` reads a sheet from any text. `/character new` asks for one in five boxes, and `/character edit` changes it.
    `/test skill:Dodge diff:hard` rolls from it, and so does `/r text:dodge hard`.
    `/call skill:Observation diff:16` is one click for everyone with a sheet.
    `/damage target:Mira amount:6` wounds, and `/heal target:Mira amount:6` mends.
    `/character drama` refreshes Drama points.
    `/character show`, `/character list`, `/character use name:Mira` and `/character delete name:Mira` manage yours.
    `/character export` saves a file for `/character import`.
    .title = Characters
help-fights =
    `/combat start` posts a tracker, which players **Join**.
    `/combat add npc:Thug count:6 skill:2` adds NPCs. Then press **Begin**, and pick targets from the menu.
    `/attack target:Thug 1 mod:2` attacks with options.
    `/combat edit who:NPCs surprised:True` marks surprise or cover.
    `/condition name:shaken mod:-2` gives a condition. Aim, Take cover, Reload and Wait are under **Other action…**.
    `/combat status` shows the tracker again, and `/combat undo` takes back a step. `/combat fix` corrects an earlier attack.
    `/combat remove who:Thug 2`, `/combat handover to:@Otso` and `/combat end` do as they say.
    .title = Fights
help-odds =
    `/odds skill:4 attr:3 diff:18` gives the exact chances.
    `/log` lists this channel’s rolls.
    `/luck player:@Mira` asks whether the dice are fair.
    .title = Odds and past rolls
help-server =
    `/settings botch:all` sets a house rule. By default a roll fails critically when more than half its dice show 1; `all` needs every die, and `half` at least half.
    `/rules` shows the tables.
    `/help` shows this.
    `/forget` deletes your data here, after asking.
    .title = This server

table = The rules at a glance
    .difficulty = Difficulty
    .range = Range
    .damage = Damage dice, by margin
    .strength = Melee damage dice, by Strength
    .wounds = Wounds, by damage (V is Vitality)
    .house = House rules
    .and-so-on = and so on
wound-effect =
    .unconscious = unconscious
    .actions =
        { $actions ->
            [one] 1 action
           *[other] { $actions } actions at most
        }
    .half-armor = half armor
    .no-armor = no armor
help-no-cards = If you see no card below, turn on link previews under Discord’s chat settings, or ask for `/settings text_verdicts:True`.
help-menu = More help
help-party =
    `/track name:Orgone by:-2` changes a counter, and `/party` shows everyone’s state.
    `/call skill:Fear diff:19` and `/call skill:Insanity diff:16 points:2` call the horror tests.
    `/party gm:@Otso` names this campaign’s GM. `/track name:Ritual by:7 max:20 character:shared` keeps a counter for everyone.
    `/wrapup heal:10 xp:3` ends the session, and posts a recap.
    `/character give name:Mira to:@Otso` hands a character over.
    .title = Horror, counters and the party
help-forms =
    `/shift form:Heron` changes form, and the character’s own name changes it back. In a fight, the tracker offers it on your turn.
    A sheet’s text can hold a Tager’s shape under `Form: Warden`, or a mech under `Machine: Heron`.
    `/heal amount:5 form:Heron` repairs a form that is not the present one.
    `/damage target:Mira amount:14 scale:hybrid` names the scale, and `/combat add npc:Dredger integrity:12` adds a giant.
    .title = Tagers and machines
