from tests.game import refusal, text


async def test_botch_is_a_rule_of_one_server(game):
    await game.run(game.admin, "settings", botch="half")
    here = await game.run(game.ada, "r", text="4 3 18", rolling="1 1 10 10")
    direct = await game.rolling("1 1 10 10", game.ada.user.slash("r", text="4 3 18"))
    assert "Critical failure" in text(here)
    assert "Success +5" in text(direct.response)


async def test_users_get_their_own_language(game, finnish_users):
    message = await game.run(game.ada, "r", text="4 3 18", rolling="2 7 8 9")
    assert "Onnistuminen +9" in text(message)
    assert "Tarkoittaako hrad jotakin" in refusal(await game.run(game.ada, "r", text="4 3 hrad"))


async def test_the_servers_language_wins_and_survives_a_restart(game):
    await game.run(game.admin, "settings", language="fi")
    await game.restart()
    assert "Tulos 8" in text(await game.run(game.ada, "r", text="1 3", rolling="5"))
    await game.run(game.admin, "settings", language="auto")
    assert "Total 8" in text(await game.run(game.ada, "r", text="1 3", rolling="5"))


async def test_the_bot_checks_manage_server_itself(game):
    command = next(c for c in await game.env.bot.tree.fetch_commands() if c.name == "settings")
    game.server.set_command_permissions(command, {game.ada: True})
    assert "Manage Server" in refusal(await game.run(game.ada, "settings", botch="all"))
    assert "botch majority" in refusal(await game.run(game.admin, "settings"))


async def test_half_is_its_own_first_match_and_no_change_is_no_news(game):
    choices = game.env.bot.tree.get_command("settings").get_parameter("botch").choices
    assert [each.value for each in choices if "half" in each.name] == ["half"]
    assert "changed" not in refusal(await game.run(game.admin, "settings", botch="majority"))


async def test_finnish_has_no_english_values(game, finnish_users):
    shown = text(await game.run(game.admin, "settings", botch="half"))
    shown += text(await game.run(game.ada, "odds", skill=1, attr=1, push=1))
    assert "keskimäärin 5,5" in shown
    assert not any(word in shown for word in ("half", "False", "round", "order"))
