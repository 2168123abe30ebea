command-help = How to use the bot, with examples

help-intro = Roll as many d10 as your skill. The best of the highest die, one set or one straight counts. Add your attribute, and meet the difficulty.
    .title = CthulhuTech dice
help-rolling =
    `/roll skill:4 attr:3 diff:18` rolls a test.
    `/r text:4 3 hard +2 sneak past the guard` does it in one line.
    `/dice expr:3d10+2` adds up plain dice.
    Under a roll, **Drama die** adds a die and **Second chance** tries again one degree harder.
    .title = Rolling
help-contests =
    `/opposed rival:@Otso label:Arm wrestling` challenges a member.
    `/opposed player:@Mira npc:Cultist npc_skill:3 npc_attr:5` sets one against an NPC.
    `/call label:Spot the ambush diff:hard who:@Mira @Otso` asks several for a test.
    `/damage margin:7 weapon:1 strength:8 armor:1` rolls damage and armor.
    .title = Opposed and group tests
help-characters =
    `/character new` enters a sheet. Its other subcommands show, edit, choose, export and delete sheets, and refresh Drama points.
    `/test skill:Dodge diff:hard` rolls from it, and so does `/r text:dodge hard`.
    `/call skill:Observation diff:16` is one click for everyone with a sheet.
    `/damage target:Mira amount:6` wounds a character, and `/heal target:Mira amount:6` mends it.
    .title = Characters
help-fights =
    `/combat start` posts a tracker, which players **Join**.
    `/combat add npc:Cultist count:6 skill:2` adds NPCs. Then press **Begin**, and pick targets from the menu.
    `/attack target:Cultist 1 mod:2` attacks with options.
    `/combat undo` takes back a step. There are also `edit`, `remove`, `status`, `handover` and `end`.
    .title = Fights
help-server =
    `/settings botch:all` sets a house rule. By default a roll fails critically when more than half its dice show 1; `all` needs every die, and `half` at least half.
    `/help` shows this.
    .title = This server
