"""The characters that the demo starts with. They and their equipment are our own invention."""

from collections.abc import Mapping

from bot.parsing.sheet import read_text
from bot.store.characters import Character, State
from bot.store.database import Database

_SHEETS = {
    "Mira": """
        Mira Halla
        Agility 8, Intellect 6, Perception 7, Presence 5, Strength 5, Tenacity 6
        Skills: Marksman 3 (Pistols +1), Dodge 3, Stealth 3, Observation 2, Streetwise 2
        Weapons: Harbour pistol, Marksman (Pistols), +1, projectile
        Dock carbine, Marksman, +2, projectile, auto 3/1d5/15, 30 rounds
        Armor 1/1
        Machine: Heron
        Control Response +1, Sensors +1, Frame 10, Warning +2, Integrity 15
        Weapons: Rail gun, Marksman, +3, projectile
        Armor 2/2
    """,
    "Otso": """
        Otso Kaarna
        Agility 6, Intellect 5, Perception 5, Presence 6, Strength 9, Tenacity 8
        Skills: Armed Fighting 4, Fighting 3, Athletics 2, Intimidate 3, Welding 2 (Intellect)
        Weapons: Boat hook, Armed Fighting, +1, trauma
        Armor 2/1

        Form: Warden
        Strength +5, Tenacity +3
        Weapons: Claws, Fighting, +2, trauma, hybrid
        Armor 3/3, Regeneration 1d10, Fear 12
    """,
    "GM": """
        Cultist
        Skills: Armed Fighting 2, Dodge 1, Observation 2
        Weapons: Knife, Armed Fighting

        Thing in the Lock
        Agility 7, Perception 8, Strength 13, Tenacity 12
        Skills: Fighting 4, Stealth 3, Observation 3
        Weapons: Tendril, Fighting, +2, trauma
        Armor 2/2, Drama 2, Fear 19

        Dredger
        Strength 12, Integrity 12, Fighting 2
        Weapons: Bucket arm, Fighting, +1, trauma
        Armor 1/1
    """,
}


def add_characters(
    db: Database, server_id: int, channel_id: int, members: Mapping[str, int]
) -> None:
    for owner, text in _SHEETS.items():
        for read in read_text(text, npc=owner == "GM"):
            character = Character(
                server_id=server_id,
                user_id=members[owner],
                owner_name=owner,
                sheet=read.sheet,
                npc=owner == "GM",
                state=State(),
            )
            db.characters.save(character)
            if not character.npc:
                db.parties.add(channel_id, character.id, 0)
