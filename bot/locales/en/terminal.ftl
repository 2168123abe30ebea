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
    .replaced = What was there is kept in { $path }
    .new = There was no database there. If that is a surprise, run this in the folder that has your .env.
demo-running =
    The demo is at { $url }
    Nothing in it is kept. Press Ctrl+C to stop.
demo-welcome =
    Welcome! Type or paste any of these. The menu at the top switches between the GM and two players.
    `/roll skill:4 attr:3 diff:18`
    `/vs party observation 16`
    `/combat start npcs:2 Cultist`
terminal-doubt = It may mean this: { $name }. If so, write it as an option, such as diff:hard. If it is part of the label, put the label in quotes.

refusal-old-sqlite = This Python has SQLite { $version }, and the bot needs 3.31 or later. Install a newer Python, or use Docker.
refusal-no-backup-folder = There is no folder { $path }. Create it first, or name a file, such as backup.sqlite3.
refusal-bad-env-line = The line for { $name } in { $path } cannot be read. Check that it has an = sign, and that every quote in the file is closed.
refusal-bad-path = { $name } holds { $word }, which means nothing on this machine. Write the path in full.
refusal-no-certificates = Python cannot check Discord's certificate. On macOS, run "Install Certificates.command" in Python's folder under Applications. Elsewhere, install the ca-certificates package.
refusal-discord-refuses = Discord refuses the connection: { $cause }. Waiting will not help. Check the token, and update the bot.
refusal-damaged-records = The bot works without those records. To delete them after a backup, stop the bot and run: cthulhutech-bot check --remove-damaged
commands-not-updated =
    .limit = Discord limits how often commands are registered, so they were not updated. The bot goes on with the ones it had. Restart it after { $minutes } minutes.
    .refused = Discord refused the commands, so the bot goes on with the ones it had. In the developer portal, under Installation, tick both User Install and Guild Install, and restart the bot. Discord said: { $cause }
check =
    .file = Configuration is read from { $path }. The environment wins over it.
    .no-file = There is no .env in { $path }, so configuration is read from the environment alone.
    .token = A token is set.
    .no-token = No token is set.
    .database = The database is { $path }
    .backup = The last daily backup is from { $day }: { $path }
    .no-backup = There is no daily backup in { $path } yet. The running bot makes them.
    .older = The database is from an older version. The next start will upgrade it, after a backup.
    .sound = Every stored record reads.
    .damaged = Row { $id } of { $table } is damaged.
    .removed = They are deleted. The database as it was is in { $path }
refusal-moved-database = { $path } is missing, but { $path }-wal is there and holds the latest play. Put the database back, or move the -wal file to it. To start empty, delete the -wal file.
refusal-lost-database = { $path } is missing, but it has a daily backup: { $backup }. Restore that, as docs/data.md describes. To start empty, move the daily backups elsewhere.
refusal-no-command = That is no command, and the demo has no chat. Try `/r 4 3 18`, or `/help`.
refusal-no-option = “{ $word }” is not one of that command’s options, which are: { $names }. Write each as in `diff:18`.
refusal-option-missing = That command needs `{ $name }:` too.
refusal-pick-option = For `{ $name }`, pick the command from the list and choose from its suggestions.
refusal-no-backup-disk = BACKUP_PATH is in { $path }, which is not there. Mount its disk, or create that folder.
refusal-unreadable-env = Cannot read { $path }: { $cause }. Let the bot's user read it, as with chmod a+r. In Docker, that user is number 1000.
refusal-bad-commands = COMMANDS must be all or dice.
unused-env-line = Line { $number } of { $path } sets nothing that the bot reads.{ did-you-mean }
refusal-cannot-upgrade = The upgrade cannot convert row { $id } of { $table }: { $cause }. { $path } has not been changed, so the version that you had still runs on it. If its `check` names that row as damaged, remove the row there and upgrade again. Otherwise, please report this.
refusal-env-not-text = { $path } is not a text file. Save it as plain text, in UTF-8.
