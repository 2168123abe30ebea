import discord
import pytest

from tests.fighting import Fighting
from tests.game import raw_text, refusal, text


async def test_each_opening_of_a_dialog_has_its_own_id(game):
    first, second = [await game.invoke(game.ada, "character new") for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]


async def test_a_public_card_is_no_reply_to_a_private_message(game):
    result = await game.invoke(game.gm, "call", options={"diff": "12", "hidden": True})
    assert not result.followups
    assert "hidden difficulty" in text(game.chat()[-1])


async def test_a_menu_is_reset_when_its_pick_is_refused(game):
    fight = await (await Fighting(game).gather()).begin()
    result = await game.choose(game.bo, fight.tracker, "target", "Cultist 1")
    assert result.response.id == fight.tracker.id
    assert "Ada’s turn" in refusal(result)


async def test_an_edit_keeps_the_highlight_of_whoever_is_still_awaited(game):
    call = await game.run(game.gm, "call", diff="12", who=f"{game.ada.mention} {game.bo.mention}")
    await game.roll_in(game.ada, call, 1, 5, rolling="5")
    assert game.pinged(call) == {game.bo.id}


async def test_a_label_is_as_the_user_saw_it(game):
    label = f"1. tail {game.bo.mention} in <#{game.channel.id}> <:eye:123456789012345678>"
    call = await game.run(game.gm, "call", diff="12", label=label)
    assert call.embeds[0].author.name == "1. tail @Bo in #table :eye:"
    (news,) = (await game.as_gm(game.gm, call, "correct", line="9")).followups
    assert raw_text(news).startswith(r"1\. tail")


@pytest.mark.parametrize(("command", "option"), [("opposed", "rival"), ("combat handover", "to")])
async def test_someone_who_has_left_is_named_as_the_cause(game, command, option):
    result = await game.run(game.gm, command, **{option: game.env.create_user("Gone")})
    assert "not a member" in refusal(result)


async def test_verdicts_as_text_for_those_who_see_no_embeds(game):
    assert "text_verdicts" in (await game.run(game.ada, "help")).content
    await game.run(game.admin, "settings", text_verdicts=True)
    roll = await game.run(game.ada, "r", text="1 3 12", rolling="5")
    assert roll.content == "Ada · ❌ Failure −4"
    await game.click(game.ada, roll, "Drama die", "5")
    assert roll.content == "Ada · ✅ Success +1"


async def test_a_long_rate_limit_on_the_channel_leaves_the_follow_up(game, monkeypatch):
    async def limited(*_, **__):
        raise discord.RateLimited(45)

    monkeypatch.setattr(discord.PartialMessageable, "send", limited)
    result = await game.invoke(game.gm, "call", options={"diff": "12", "hidden": True})
    assert "hidden difficulty" in text(result.followups[-1])
    assert not result.followups[-1].ephemeral


async def test_one_server_cannot_spend_all_the_searches_for_members(game):
    for number in range(25):
        game.join(f"Player{number}x")
    await game.env.settle()
    who = " ".join(f"@Player{number}x" for number in range(25))
    assert "Waiting for" in text(await game.run(game.gm, "call", diff="12", who=who))
    assert "30 typed names a minute" in refusal(await game.run(game.gm, "call", diff="12", who=who))
    other = game.env.create_guild()
    gm, _ = (other.add_member(each.user) for each in (game.gm, game.ada))
    there = other.create_text_channel("table")
    await game.env.settle()
    assert "Waiting for" in text(await game.run(gm, "call", diff="12", who="@Ada", channel=there))
