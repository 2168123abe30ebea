async def registered(game):
    tree = game.env.bot.tree
    return [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]


def parts(command):
    yield command
    for option in command.get("options", []):
        yield from parts(option)


async def test_descriptions_are_translated_and_within_discords_limits(game):
    for command in await registered(game):
        length = 0
        for part in parts(command):
            assert not part.get("name_localizations")
            assert len(part.get("options", [])) <= 25
            texts = [(part["description"], part["description_localizations"]["fi"])]
            texts += [(c["name"], c["name_localizations"]["fi"]) for c in part.get("choices", [])]
            longest = [max(map(len, pair)) for pair in texts]
            assert max(longest) <= 100, texts
            length += len(part["name"]) + sum(longest)
        assert length <= 8000


async def test_plain_rolls_work_anywhere_and_the_rest_in_servers(game):
    anywhere = {"roll", "r", "dice", "damage", "odds", "log", "rules", "forget", "help"}
    for command in await registered(game):
        expected = ([0, 1, 2], [0, 1]) if command["name"] in anywhere else ([0], [0])
        assert (command["contexts"], command["integration_types"]) == expected, command["name"]


async def test_a_link_offers_only_the_channels_that_it_takes(game):
    (link,) = (p for p in game.env.bot.tree.get_command("party").parameters if p.name == "link")
    assert {each.value for each in link.channel_types} == {0, 2, 5, 11, 15}
