"""Any command or control can ask, and is run again with the answer."""

from tests.fighting import Fighting
from tests.game import labels, refusal, text


async def test_a_command_that_knows_nothing_of_questions_gets_its_choices(game):
    await Fighting(game).gather()
    question = await game.run(game.gm, "character drama", name="Cultist", points=2)
    assert labels(question) == ["Cultist 1", "Cultist 2", "All of them"]
    await game.restart()
    await game.click(game.gm, question, "Cultist 2")
    assert "Drama points 2/0" in await game.sheet(game.gm, "Cultist 2")
    assert "Drama points 0/0" in await game.sheet(game.gm, "Cultist 1")


async def test_a_button_asks_too_and_goes_on_to_its_dialog(game):
    lobby = game.server.create_text_channel("lobby")
    await game.env.settle()
    for name in ("Kaisa", "Ilo"):
        shown = await game.invoke(game.bo, "character paste", channel=lobby)
        await game.submit(game.bo, shown, text=name)
    roll = await game.run(game.ada, "r", text="1 3 12", rolling="5")
    question = (await game.click(game.bo, roll, "Drama die")).response
    assert labels(question) == ["Ilo", "Kaisa"]
    await game.submit(game.bo, await game.click(game.bo, question, "Kaisa"), "5")
    assert "Success +1" in text(roll)
    assert "Kaisa has 9 left" in text(roll)


async def test_picked_members_and_choices_outlive_the_question(game):
    await game.paste(game.gm, "Spy\nStealth 2", npc=True)
    options = {"player": game.ada, "npc": "Spy", "skill": "Observation", "defender": "rival"}
    question = await game.run(game.gm, "opposed", **options)
    await game.restart()
    await game.choose(game.gm, question, "choose", "Stealth")
    assert game.pinged(game.chat()[-1]) == {game.ada.id}
    assert "Spy · Stealth · defends" in text(game.chat()[-1])


async def test_a_double_click_on_a_choice_rolls_once(game):
    question = await game.run(game.ada, "r", text="1 1 hrad")
    choice = next(
        c["custom_id"] for c in question.components[0]["components"] if "22" in c["label"]
    )
    await game.at_once(question, (game.ada, choice), (game.ada, choice), rolling="5")
    assert refusal(await game.run(game.ada, "log")).count("against 22") == 1


async def test_an_unknown_control_redraws_its_message_and_changes_nothing(game):
    fight = await (await Fighting(game).gather()).begin()
    before, tracker = fight.shown, fight.tracker
    await game.env.bot.get_channel(game.channel.id).get_partial_message(tracker.id).edit(view=None)
    (result,) = await game.at_once(tracker, (game.ada, "cover:1:999"))
    assert "no longer use that button" in refusal(result)
    assert "End action" in labels(tracker)
    assert fight.shown == before
