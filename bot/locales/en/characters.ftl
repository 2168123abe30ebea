command-character = Character sheets
command-character-new = Enter a character, and make it your active one
    .npc = Only you and the GM role can see it. It does not become your active character
command-character-edit = Change a sheet. Wounds and Drama points stay
    .npc = Make it an NPC, or a player character
command-character-show = Show a sheet, with its wounds and Drama points
command-character-list = List your characters
    .everyone = List every character in the server. For the GM role
command-character-use = Choose the character that you roll as
    .name = One of your characters
command-character-drama = Refresh or set Drama points
    .points = How many it has. Leave this out for a full store
    .everyone = Refresh every character in the server. For the GM role
command-character-delete = Delete a character
    .name = One of your characters
command-character-export = Save sheets as a file
    .name = One of your characters. All of them, if left out
    .owner = Export this member’s characters. For the GM role
command-character-import = Load sheets from an export, or from a text file
    .file = A file from /character export, or a .txt or .md file
    .overwrite = Replace your characters that have the same names
    .npc = The text holds NPCs
command-character-paste = Paste a character from a document, a wiki or a forum post
    .npc = They are NPCs, and the text may hold several
command-test = Roll a skill from your character’s sheet
    .skill = A skill, a specialization or a Feat
    .attr = Add this attribute in place of the usual one
    .character = Roll as this character, not your active one

choice-attr =
    .agility = Agility
    .intellect = Intellect
    .perception = Perception
    .presence = Presence
    .strength = Strength
    .tenacity = Tenacity

sheet-title = Character sheet
input-name = Name
    .hint = Only the name is required
input-attributes = Attributes (5 if left out)
    .hint = Agility 7, Intellect 5, Perception 6, Presence 5, Strength 5, Tenacity 6
input-skills = Skills
    .hint = Dodge 3, Marksman 3 (Pistols +1), Cooking 2 (Intellect)
input-weapons = Weapons, one a line
    .hint = Old pistol, Marksman, +2, projectile
input-protection = Armor, and overrides
    .hint = 1/2, Vitality 12, Reflex 6, Actions 2, Drama 10
fix-sheet = Fix it
sheet-saved = Saved.
    .npc = Saved. An NPC rolls only when you name it, or choose it with `/character use`.

sheet-derived = { $body } · Reflex { $reflex } · Actions { $actions } · Armor { $armor }
sheet-weapons = Weapons
sheet-points = Damage taken { $damage } · Drama points { $drama }/{ $full }
sheet-drama = Drama { $drama }
sheets-title = Your characters ({ $count })
    .everyone = The server’s characters ({ $count })
now-active = You now roll as { $name }.
drama-left = { $name } has { $left } left
ally-question = Spend one of { $payer }’s Drama points ({ $points } left) on { $roller }’s roll?
    .take = Spend one of { $payer }’s Drama points ({ $points } left) to take a random die from { $roller }’s roll?
    .free = Spend one of your Drama points on { $roller }’s roll?
    .take-free = Spend one of your Drama points to take a random die from { $roller }’s roll?
delete-question = Delete { $name } for good? `/character export` keeps a copy.
delete-button = Delete
keep-button = Keep
deleted = { $name } is deleted.
dismissed = Nothing changed.
exported =
    { $count ->
        [one] Here is the sheet.
       *[other] Here are your { $count } sheets.
    }
imported =
    { $count ->
        [one] Imported 1 sheet.
       *[other] Imported { $count } sheets.
    } `/character use` chooses whom you roll as.
not-imported = Nothing was imported.
    .sheet = Nothing was imported. The fault is in the sheet of { $name }.

did-you-mean =
    { $nearest ->
        [0] {""}
       *[other] {" "}Did you mean { $nearest }?
    }
refusal-no-character = You have no character here yet. `/character paste` makes one. `/roll` works without one.
refusal-skill-without-sheet = You have no sheet here, and no numbers yet for “{ $word }”. Give its level and your attribute once, as in `/r stealth 3 8`, or for a Feat the attribute, as in `/r agility feat 7`. The name is enough after that. `/character paste` makes a sheet.
refusal-unknown-character = “{ $word }” is not a character that you can choose here.
refusal-ambiguous-character = More than one character fits “{ $word }”. Which did you mean?
refusal-not-your-character = Only the owner of { $name } or its GM can do that. Someone with Manage Server names the party’s GM with `/party gm:@name`.
refusal-unknown-skill = I know no skill “{ $word }”.{ did-you-mean }
refusal-not-an-attribute = With a skill’s name, attr names an attribute such as Strength, not “{ $word }”.
refusal-fallen = { $name } is unconscious or dead, and cannot do that.
refusal-no-drama = { $name } has no Drama points left.
refusal-cannot-help = That is someone else’s roll. With a player character, you can add a die to an ally’s. Against an opponent’s, use **Take a die**.
refusal-nobody-to-help = There is no other open roll here that you can add a die to. Helping an ally takes a player character.
refusal-everyone-alone = `everyone` refreshes them all, so leave out `points` and `name`.
refusal-too-many-sheets = You can have { $limit } sheets in a server at most.
refusal-name-taken = You already have a character called { $name }.
refusal-no-name = A character needs a name.
refusal-listed-twice = { $name } is there twice. Keep one.
refusal-bad-skill = I cannot read “{ $word }” among the skills. Write each with its level: `Dodge 3, Marksman 3 (Pistols +1)`.
refusal-crowded-skill = { $name } can have one attribute and one specialization.
refusal-bad-weapon = I cannot read the weapon “{ $word }”. Write one a line, with its name, skill, bonus dice and type: `Knife, Armed Fighting, +1, trauma`.
refusal-file-too-big = A file can be { $limit } MB at most.
refusal-not-json = The file is not JSON: it breaks at line { $line }, column { $column }.
refusal-not-an-export = The file is not one from `/character export`.
refusal-newer-file = The file is from a newer version of the bot. Ask whoever runs this one to update it.
refusal-empty-file = The file holds no characters.
refusal-bad-field = The file has a fault at { $where }: { $fault }.
refusal-would-overwrite = You already have a character called { $name }. To replace yours, import with `overwrite:True`.
refusal-no-active-character = You have only NPCs here, and an NPC acts only when named. Name it, or choose it with `/character use`.
refusal-character-deleted = { $name } has been deleted, and cannot roll again.
refusal-roll-closed = That roll is closed, so no die was added and no point spent.
refusal-odd-name = “{ $word }” cannot be the name of a skill or weapon. Take out any commas and brackets, and from a skill any digits.
refusal-not-text = The file is not text.
refusal-damaged-character = The stored sheet of { $name } is damaged. Ask whoever runs the bot to run `cthulhutech-bot check`.

input-text = The sheet, with its name first
    .hint = Kaisa Routa, Agility 7, Dodge 3, Marksman 2 (Pistols +1)
sheet-notes = Notes
sheet-as-text = As text…
sheet-too-long = This sheet is too long for a dialog. Edit the file, and load it with `/character import`.
sheet-defaulted = Assumed: { $items }
sheet-unused = Put in the notes: { $items }
sheets-saved = { $count } sheets
preview = What would change
refusal-not-a-sheet =
    That does not look like a sheet, so nothing was saved. Start with the name, as in:
    ```
    Kaisa Routa
    Agility 7, Strength 5
    Skills: Dodge 3, Marksman 2
    ```
refusal-unread-entry = I cannot read “{ $word }”. Give each name one whole number, as in `Dodge 3`. Armor has two: `1/2`.
refusal-sheet-changed = The sheet of { $name } has been edited since this was opened, so nothing was overwritten. `/character edit` opens it as it is now.
refusal-bad-armor = “{ $word }” is not armor. Give Trauma and Projectile, as in `1/2`.
refusal-too-many-parts = A sheet can have { $counters } counters and { $forms } forms at most.
refusal-machine-needs-integrity = The machine { $name } needs its Integrity, as in `Integrity 15`.
refusal-form-in-use = The new sheet lacks { $word }, which is the present form or has damage. Removing it forgets that damage, and puts the character back in its own form.
command-character-give = Hand a character to another member
    .name = One of your characters. The GM role can name anyone’s
    .to = Its new owner
becomes-npc = It becomes an NPC, which has no Drama points unless its sheet says so.
no-change = Nothing.
sheet-powers = Powers
sheet-unspecialized = To have a weapon use a specialization, name that in its line, as in: { $items }
refusal-not-your-sheet = Only the owner of { $name } or a GM can change that sheet, so nothing was saved.
refusal-too-many-powers = A sheet can have { $limit } powers at most.
refusal-cost-needs-counter = { $name } costs { $counter }, but the sheet has no counter of that name.
refusal-too-many-lines = A text can have { $limit } lines at most.
sheet-template = Name: { $name }
    { $attributes }
    Skills: { $skills }
    Armor 0/0
    Drama { $drama }/{ $full }, Damage taken { $damage }
    Weapons:
refusal-a-document = That is a PDF or a word processor’s file, which I cannot read. Copy its text into `/character paste`, or save it as plain text.
refusal-download-failed = I could not fetch the file from Discord. Send the command again.
refusal-review = Nothing is saved yet.
review = { $name }: check these, then save
    .replace = { $name }: check the changes
    .unread = Not understood, so kept in the notes
    .guessed = Guessed
    .unskilled = These will roll unskilled
    .sheet = The sheet as it will be
    .wounds = You already have this character. Wounds stay as they are, and so do points unless you choose otherwise.
    .add = You already have this character, and this looks like a few lines to add to its sheet.
    .losses = Take care
change-guesses = Change guesses…
    .some = Change guesses { $first }–{ $last }…
edit-text = Edit text…
refusal-notes-cut = The notes hold { $limit } characters, so they are cut off here.
refusal-armor-without-ratings = Armor needs its two ratings, as in Armor 1/2.
refusal-damage-stays = The damage taken stays at { $damage }. `/damage` and `/heal` change it.
refusal-which-level = The sheet of { $name } does not have { $word } yet. What is its level? I will add it to the sheet.
refusal-add-skill = The sheet of { $name } does not have { $word } yet. Wounds count only in a roll from the sheet.
