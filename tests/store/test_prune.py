import sqlite3
from contextlib import closing

from bot.store.database import DAY
from tests.fighting import Fighting
from tests.game import refusal, text

FAR_AHEAD = 2**40


async def prune(game, after_days):
    """With the host's clock far ahead, which must not matter."""
    await game.env.advance_time(after_days * DAY)
    await game.run(game.cy, "dice", expr="1d6", rolling="1")
    while await game.store.run(lambda db: db.prune(FAR_AHEAD), write=True):
        pass


async def test_rolls_expire_but_sheets_fights_and_counts_do_not(game):
    fight = await (await Fighting(game).gather()).begin()
    attack = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await prune(game, 399)
    assert "Marksman" in refusal(await game.run(game.ada, "log"))
    await prune(game, 2)
    assert "Marksman" not in refusal(await game.run(game.ada, "log"))
    assert "judge: 5," in text(await game.run(game.ada, "luck"))
    assert "no longer have" in refusal(await game.click(game.ada, attack, "Resolve"))
    await fight.gm("combat status")
    assert "Ada hits" in text(await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2"))


async def test_rows_dated_in_the_future_do_not_stop_it(game):
    await game.run(game.ada, "r", text="1 1 old", rolling="5")
    with closing(sqlite3.connect(game.store.path)) as connection, connection:
        future = (
            f"SELECT ?, json_set(data, '$.at', {FAR_AHEAD}, '$.label', '') FROM log WHERE id = 1"
        )
        connection.executemany(f"INSERT INTO log (id, data) {future}", [(-n,) for n in range(400)])
    await prune(game, 401)
    assert "old" not in refusal(await game.run(game.ada, "log"))
