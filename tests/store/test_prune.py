from bot.store.database import DAY
from tests.fighting import Fighting
from tests.game import refusal, text


async def prune(game, days):
    await game.store.run(
        lambda db: db.prune(int(game.env.backend.clock.now().timestamp()) + days * DAY), write=True
    )


async def test_rolls_expire_but_sheets_fights_and_counts_do_not(game):
    fight = await (await Fighting(game).gather()).begin()
    attack = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await prune(game, 399)
    assert "Marksman" in refusal(await game.run(game.ada, "log"))
    await prune(game, 401)
    assert "no rolls" in refusal(await game.run(game.ada, "log"))
    assert "judge: 5," in text(await game.run(game.ada, "luck"))
    assert "no longer have" in refusal(await game.click(game.ada, attack, "Resolve"))
    await fight.gm("combat status")
    assert "Ada hits" in text(await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2"))
