# What the host reads in the terminal, which is in English only.

refusal-no-token =
    There is no Discord token yet. To get one:
      1. At https://discord.com/developers/applications choose New Application.
      2. On its Bot page choose Reset Token, and copy the token.
      3. Save the line DISCORD_TOKEN=your-token in a file named .env in this folder.
    The demo needs no token: make demo, or cthulhutech-bot demo.
refusal-bad-token = Discord does not accept the token in DISCORD_TOKEN. Get a new one from your application's Bot page at https://discord.com/developers/applications (Reset Token).
refusal-bad-log-level = LOG_LEVEL must be one of { $levels }.
refusal-odds-need-difficulty = The JSON gives the chance of each outcome, so it needs a difficulty: 4 3 18.
refusal-odds-of-faces = Odds are for dice that are yet to be rolled, so leave out faces.
refusal-database-in-use = Another cthulhutech-bot is running on { $path }. Stop that one first.
refusal-damaged-database = { $path } is damaged, or is not this bot's database. It has not been changed. Restore a sound backup, as docs/data.md describes.
refusal-newer-database = { $path } is from a newer version of the bot, and has not been changed. Install that version again, or restore a backup from before it.
refusal-unusable-file = Cannot use { $path }: { $cause }. Check that it names a file in a folder that you may write to, and that the disk is not full.
refusal-no-database = There is no database at { $path }.
refusal-backup-exists = { $path } is already there, and a backup never overwrites anything. Choose another name.
refusal-no-demo = The demo is not installed. In the project's folder, run: pip install ".[demo]"

backed-up = Backed up { $database } to { $path }
restored = Restored the backup to { $database }
    .replaced = The database that was there is kept in { $path }
    .new = There was no database there. If that is a surprise, run this in the folder that has your .env.
demo-running =
    The demo is at { $url }
    Nothing in it is kept. Press Ctrl+C to stop.
demo-welcome = Welcome! Type `/roll`, `/test` or `/help` below. The menu at the top switches between the GM and two players, who each have characters. If a reply is out of sight, scroll down.
terminal-doubt = It may mean this: { $name }. If so, write it as an option, such as diff:hard. If it is part of the label, put the label in quotes.
