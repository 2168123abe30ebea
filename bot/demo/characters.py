"""The characters that the demo starts with. They and their weapons are our own invention."""

from collections.abc import Mapping

from bot.parsing.sheet import INPUT_LENGTHS, read_sheet
from bot.store.characters import Character, State
from bot.store.database import Database

_SHEETS = [
    (
        "Mira",
        "Mira Halla",
        "Agility 8, Intellect 6, Perception 7, Presence 5, Strength 5, Tenacity 6",
        "Marksman 3 (Pistols +1), Dodge 3, Stealth 3, Observation 2, Streetwise 2",
        "Harbour pistol, Marksman (Pistols), +1, projectile",
        "1/1",
    ),
    (
        "Otso",
        "Otso Kaarna",
        "Agility 6, Intellect 5, Perception 5, Presence 6, Strength 9, Tenacity 8",
        "Armed Fighting 4, Fighting 3, Athletics 2, Intimidate 3, Welding 2 (Intellect)",
        "Boat hook, Armed Fighting, +1, trauma",
        "2/1",
    ),
    ("GM", "Cultist", "", "Armed Fighting 2, Dodge 1, Observation 2", "Knife, Armed Fighting", ""),
    (
        "GM",
        "Thing in the Lock",
        "Agility 7, Perception 8, Strength 13, Tenacity 12",
        "Fighting 4, Stealth 3, Observation 3",
        "Tendril, Fighting, +2, trauma",
        "2/2, Drama 2",
    ),
]


def add_characters(db: Database, server_id: int, members: Mapping[str, int]) -> None:
    for owner, *inputs in _SHEETS:
        sheet, npc = read_sheet(dict(zip(INPUT_LENGTHS, inputs, strict=True))), owner == "GM"
        character = Character(
            server_id=server_id,
            user_id=members[owner],
            owner_name=owner,
            sheet=sheet,
            npc=npc,
            state=State(drama=sheet.drama_points(npc)),
        )
        db.characters.save(character)
