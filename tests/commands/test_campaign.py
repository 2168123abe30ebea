"""A campaign's party, GMs, channels and shared counters."""

import pytest

from bot.parsing.sheet.files import write_file
from bot.play.characters.sheets import ExportedCharacter
from bot.rules import Sheet, limits
from bot.store.campaigns import Campaign
from tests.fighting import Fighting
from tests.game import labels, party, refusal, text


@pytest.fixture
async def table(game):
    await game.paste(game.ada, "Ada\nDodge 1")
    await game.paste(game.bo, "Bo\nDodge 1")
    assert "GM is now a GM of this campaign" in text(
        await game.run(game.admin, "party", gm=game.gm)
    )
    game.other = game.server.create_text_channel("other")
    await game.env.settle()
    return game


async def test_those_who_paste_are_the_party_in_the_channel_and_its_threads(table):
    thread = await table.thread("aside")
    for channel in (None, thread):
        assert await party(table, channel) == (
            f"The party\nGM: {table.gm.mention}\n\nAda\n□□□□□ Unhurt\n\nBo\n□□□□□ Unhurt"
        )
    assert "empty" in await party(table, table.other)
    await table.run(table.gm, "damage", target="Ada", amount=11, channel=thread)
    await table.run(table.ada, "track", name="Orgone", by=-4)
    assert "Ada · 11 damage\n■■□□□ Light wounds (−1)\nOrgone 6/10 ■■■□□" in await party(table)
    assert "/party gm:" in refusal(
        await table.run(table.gm, "damage", target="Ada", amount=1, channel=table.other)
    )


async def test_a_roll_that_someone_else_makes_joins_nobody(table):
    await table.run(table.admin, "party", gm=table.cy, channel=table.other)
    await table.invoke(
        table.cy,
        "call",
        "5",
        table.other,
        {"skill": "Dodge", "diff": "9", "who": "Ada", "secret": True},
    )
    assert "empty" in await party(table, table.other)
    await table.run(table.ada, "r", text="dodge", rolling="5", channel=table.other)
    assert "Ada" in await party(table, table.other)


async def test_an_import_joins_the_party(table):
    await table.run(
        table.cy, "character import", file=("a.json", write_file([ExportedCharacter(Sheet("Cy"))]))
    )
    assert "Cy" in await party(table)


@pytest.mark.parametrize(
    ("command", "options"), [("r", {"text": "dodge"}), ("test", {"skill": "Dodge"})]
)
async def test_a_member_with_several_characters_is_asked_once(table, command, options):
    await table.paste(table.ada, "Eve\nDodge 2")
    question = await table.run(table.ada, command, channel=table.other, **options)
    assert labels(question)[:2] == ["Eve", "Ada"]
    await table.click(table.ada, question, "Ada", "5")
    again = await table.run(table.ada, command, rolling="5", channel=table.other, **options)
    assert "Ada · Dodge" in text(again)
    assert "Eve" in text(await table.run(table.ada, command, rolling="5 5", **options))


async def test_roll_and_join_ask_too(table):
    for member, name in ((table.ada, "Eve"), (table.bo, "Fay")):
        await table.paste(member, f"{name}\nDodge 1")
    fight = Fighting(table, table.other)
    call = await fight.gm("call", skill="Dodge", diff="9")
    await table.click(table.ada, (await table.click(table.ada, call, "Roll")).response, "Ada", "5")
    assert "Ada · Success" in text(call)
    await fight.gm("combat start")
    await table.click(table.bo, (await fight.press(table.bo, "Join")).response, "Bo")
    assert "Bo" in fight.shown


async def test_a_gm_sees_only_the_secrets_made_here_since_they_were_named(table):
    async def secret(label, channel=None):
        await table.run(
            table.ada,
            "roll",
            skill=1,
            attr=1,
            label=label,
            secret=True,
            rolling="5",
            channel=channel,
        )

    async def seen(member, channel=None):
        return refusal(await table.run(member, "log", channel=channel))

    await secret("early")
    await secret("apart", table.other)
    call = await table.post(table.gm, "call", diff="13", hidden=True)
    await table.run(table.admin, "party", gm=table.cy)
    await table.run(table.admin, "party", link=table.channel, channel=table.other)
    await secret("late")
    await secret("linked", table.other)
    here, there = await seen(table.cy), await seen(table.cy, table.other)
    assert ["early" in here, "late" in here, "apart" in there, "linked" in there] == [0, 1, 0, 1]
    assert "before their time" in refusal(await table.click(table.cy, call, "GM…"))
    await table.run(table.cy, "party", gm=table.cy, remove=True)
    assert "late" not in await seen(table.cy)


async def test_a_gm_sees_no_other_members_npc(table):
    await table.paste(table.cy, "Spy\nDodge 1, Stealth 2", npc=True)
    await table.run(table.cy, "track", name="Orgone", by=-1, character="Spy")
    assert "not a character" in await table.sheet(table.gm, "Spy")
    assert "Spy" not in refusal(await table.run(table.gm, "log"))
    test = await table.run(table.cy, "vs", text="1 1, Spy dodge", rolling="5 5")
    assert "Only the owner" in refusal(
        await Fighting(table).fix(table.gm, card=test, **{"1": "stealth"})
    )
    roll = await table.run(table.ada, "r", text="1 1", rolling="5")
    await table.submit(
        table.cy, await table.click(table.cy, roll, "Against"), "5", against="Spy dodge"
    )
    shown = await table.click(table.gm, roll, "Fix")
    assert "Only the owner" in refusal(await table.submit(table.gm, shown, **{"1": "guard 1 1"}))


async def test_a_link_shares_the_campaign_until_it_is_taken_back(table):
    def link(**options):
        return table.run(table.admin, "party", link=table.channel, channel=table.other, **options)

    assert "not linked" in refusal(await link(remove=True))
    assert table.channel.mention in text(await link())
    assert "Ada" in await party(table, table.other)
    assert "already the same" in refusal(await table.run(table.admin, "party", link=table.other))
    await link(remove=True)
    assert "empty" in await party(table, table.other)


async def test_a_thread_with_a_record_is_its_own_campaign(table):
    thread = await table.thread("aside")
    await table.store.run(lambda db: db.campaigns.save(Campaign(id=thread.id)), write=True)
    await table.store.run(lambda db: db.parties.add(thread.id, 2, 0), write=True)
    assert "Ada" not in await party(table, thread)
    await table.run(table.bo, "party", drop="Bo", channel=thread)
    assert "empty" in await party(table, thread)


async def test_slips_in_setting_up_are_refused(table, monkeypatch):
    async def says(**options):
        return refusal(await table.run(table.admin, "party", **options))

    monkeypatch.setattr(limits, "CAMPAIGN_GMS", 1)
    monkeypatch.setattr(limits, "PARTY", 2)
    assert "already a GM" in await says(gm=table.gm)
    assert "not a GM" in await says(gm=table.cy, remove=True)
    assert "1 GMs at most" in await says(gm=table.cy)
    assert "one thing" in await says(remove=True)
    await table.paste(table.admin, "Eve\nDodge 1")
    assert "is full" in await party(table)
    assert "is full" in await says(add="Eve")


async def test_the_gm_brings_an_absent_party_member_into_a_fight(table):
    fight = Fighting(table)
    await fight.gm("combat start", npcs="Ada")
    assert "Ada" in fight.shown


async def test_a_call_leaves_out_the_fallen_and_says_so(table):
    await table.run(table.gm, "damage", target="Bo", amount=99)
    call = await table.run(table.gm, "vs", text="party dodge 12")
    assert table.pinged(call) == {table.ada.id}
    assert "Fallen, and left out: Bo" in text(call)
    await table.run(table.gm, "damage", target="Ada", amount=45)
    assert "Everyone in the party" in refusal(
        await table.run(table.gm, "vs", text="party dodge 12")
    )


async def test_a_secret_call_names_a_member_with_no_sheet(table):
    who = f"{table.ada.mention} {table.cy.mention}"
    card = await table.run(
        table.gm, "call", skill="Dodge", diff="9", who=who, secret=True, rolling="5"
    )
    assert text(card).endswith(": Cy")


async def test_a_shared_counter_is_everyones(table):
    card = await table.run(table.ada, "track", name="Ritual", by=7, max=20, character="shared")
    assert text(card) == "📋 Ritual\nShared 0 → 7/20 ■■□□□"
    assert "7 → 20/20" in text(await table.run(table.bo, "track", name="ritual", by=15))
    await table.click(table.gm, card, "Void")
    assert (await party(table)).endswith("Shared\nRitual 15/20 ■■■■□")
    assert "party’s players" in refusal(await table.run(table.cy, "track", name="Ritual", by=1))
    assert "10/10" in text(await table.run(table.gm, "track", name="Ritual", max=10))
    assert "10 → 0" in text(await table.run(table.gm, "track", name="Ritual", remove=True))
    assert "Shared" not in await party(table)
    role = await table.appoint("Storyguide")
    assert "(2)" in refusal(await table.run(role, "character list", everyone=True))


async def test_a_maximum_makes_a_counter_unasked_but_leaves_the_sheets_own_alone(table):
    assert "Ada 3/3" in text(await table.run(table.ada, "track", name="Flares", max=3, to=3))
    for options in ({"max": 3}, {"remove": True}):
        assert "sheet depends" in refusal(
            await table.run(table.ada, "track", name="Orgone", **options)
        )


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("heal", {"amount": 1, "target": "party"}),
        ("track", {"name": "Orgone", "by": 1, "character": "party"}),
    ],
)
async def test_an_empty_party_is_refused(game, command, options):
    await game.run(game.admin, "party", gm=game.gm)
    assert "party here is empty" in refusal(await game.run(game.gm, command, **options))


async def test_a_link_sets_aside_the_channels_own_active_character(table):
    shown = await table.invoke(table.ada, "character paste", channel=table.other)
    await table.submit(table.ada, shown, text="Eve\nDodge 1")
    await table.run(table.admin, "party", link=table.channel, channel=table.other)
    assert text(
        await table.run(table.ada, "r", text="dodge", rolling="5", channel=table.other)
    ).startswith("Ada")


async def test_a_dropped_character_is_no_longer_the_one_that_rolls(table):
    await table.paste(table.ada, "Eve\nDodge 1")
    await table.run(table.ada, "party", drop="Eve")
    assert text(await table.run(table.ada, "r", text="dodge", rolling="5")).startswith("Ada")


async def test_an_allys_drama_point_is_never_a_guessed_characters(table):
    await table.paste(table.ada, "Eve\nDodge 1")
    roll = await table.run(table.bo, "r", text="dodge", rolling="5", channel=table.other)
    assert "Which of your" in refusal(await table.click(table.ada, roll, "Drama die"))


async def test_a_shared_counter_is_found_by_a_part_and_a_lower_maximum_says_what_it_cut(table):
    assert "Say whose" in refusal(await table.run(table.gm, "track", name="Ritual", max=20))
    await table.run(table.gm, "track", name="Ritual", by=8, max=20, character="shared")
    assert "8 → 7/20" in text(await table.run(table.bo, "track", name="rit", by=-1))
    assert "Ritual" in labels(await table.run(table.bo, "track", name="Ritul", by=1))
    card = await table.run(table.bo, "track", name="Ritual", max=2)
    assert "7 → 2/2" in text(card)
    assert labels(card) == ["Void"]
