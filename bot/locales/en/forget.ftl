command-forget = Delete what the bot keeps of you here. It asks first

forget-list = Delete all this for good?
    .characters = **Characters: { $count }**
    .rolls = **Rolls in the log: { $count }**, your count of dice, and the lines and words that I remember for you
    .tests = **Opposed tests, attacks and calls: { $count }**. Other people’s calls go on without you
    .fights = **Fights that you run: { $count }**. They end, unless you first use `/combat handover`
forget-note = Your characters leave any fight, whose earlier steps can then not be undone. Other servers, other people’s rolls and messages in the chat stay. `/character export` keeps a copy of your sheets.
forget-button = Delete it all
forgotten = It is deleted.
