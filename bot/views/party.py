"""The party at a glance, and a session's recap."""

from collections.abc import Sequence

from discord import Embed

from bot.locales import Words
from bot.play.campaign.party import PartyPage
from bot.rules import limits
from bot.rules.recap import Battle, Body, CharacterStatus, Highlight, Recap
from bot.views import sizes
from bot.views.conditions import condition_text
from bot.views.counters import bar, gauge
from bot.views.reply import Reply, card, fitting, page_buttons
from bot.views.roll import LOOKS
from bot.views.text import bold, clip, clip_name, dotted, escape, lines, mentions
from bot.views.wounds import wound_level

ENTRY_LENGTH, SECTION_LENGTH, STANDING_LENGTH = 550, 600, 2000
GAP = "\n\n"


def party_reply(words: Words, page: PartyPage) -> Reply:
    rows = (_within(words, _status(words, each), ENTRY_LENGTH) for each in page.characters)
    about = [
        words("party-gms", who=mentions(page.gm_ids)) if page.gm_ids else "",
        words("party-linked", channel=str(page.linked_to)) if page.linked_to else "",
    ]
    embed = card(
        words("party-title"),
        "\n\n".join(filter(None, [lines(*about), GAP.join(rows) or words("party-empty")])),
        fields=_section(words, "shared", list(map(gauge, page.shared)), sizes.FIELD),
        footer=words("refusal-party-full", limit=limits.PARTY) if page.is_full else "",
    )
    return Reply([embed], [page_buttons("party", page.number, page.has_more)], private=True)


def _status(words: Words, character: CharacterStatus) -> list[str]:
    """Write how a character stands, in short lines so that a phone breaks none in the middle."""
    present, *others = character.bodies
    name = dotted(bold(character.name), "NPC" if character.npc else "", escape(present.name))
    return [
        _body(words, name, present),
        *(_body(words, escape(each.name or character.name), each) for each in others),
        *(condition_text(words, each) for each in character.conditions),
        *map(gauge, character.counters),
    ]


def _body(words: Words, name: str, body: Body) -> str:
    damage = words("damage-taken", taken=body.damage) if body.damage else ""
    return lines(
        dotted(name, damage), f"{bar(body.damage, body.most)} {wound_level(words, body.level)}"
    )


def recap_card(words: Words, title: str, recap: Recap) -> Embed:
    given = dotted(
        words("recap-given.heal", amount=recap.healed) if recap.healed else "",
        words("recap-given.xp", amount=recap.xp) if recap.xp else "",
        words("recap-given.refill" if recap.refilled else "recap-given.drama"),
    )
    standing = [_within(words, _status(words, each), ENTRY_LENGTH) for each in recap.party]
    sections = {
        "fights": [_battle(words, each) for each in recap.fights],
        "insanity": [f"{bold(name)} +{points}" for name, points in recap.insanity.items()],
        "advancement": [
            f"{bold(name)}: {escape(clip(what, 150))}" for name, what in recap.advancement
        ],
        "highlights": [_highlight(words, each) for each in recap.highlights],
        "refills": [
            dotted(bold(name) if name else "", escape(clip(what, 100)))
            for name, what in recap.refills
        ],
        "shared": list(map(gauge, recap.shared)),
    }
    return card(
        title,
        f"{given}\n\n{_within(words, standing, STANDING_LENGTH, GAP)}"
        if standing
        else words("party-empty"),
        fields=[field for name, rows in sections.items() for field in _section(words, name, rows)],
        footer=dotted(
            "" if recap.is_whole else words("recap-cut"),
            words("recap-leaves-out") if recap.leaves_out else "",
        ),
    )


def _battle(words: Words, fight: Battle) -> str:
    fallen = escape(clip(", ".join(fight.fallen), 200))
    foes = words("recap-fight", name=bold(clip(fight.against, 100)), rounds=fight.rounds)
    return dotted(
        foes, words("recap-fight.fallen", names=fallen) if fallen else words("recap-fight.nobody")
    )


def _highlight(words: Words, roll: Highlight) -> str:
    outcome = words(f"outcome.{roll.outcome}")
    linked = f"[{outcome}]({roll.link})" if roll.link else outcome
    return dotted(
        f"{LOOKS[roll.outcome][0]} {bold(clip_name(roll.name, 24))}",
        escape(clip(roll.what, 30)),
        linked,
    )


def _section(
    words: Words, name: str, rows: list[str], room: int = SECTION_LENGTH
) -> list[tuple[str, str]]:
    return [(words(f"recap.{name}"), _within(words, rows, room))] if rows else []


def _within(words: Words, rows: Sequence[str], room: int, between: str = "\n") -> str:
    """Join as many whole rows as fit, and say how many more there are."""
    rows = list(filter(None, rows))
    versions = (
        lines(
            between.join(rows[:count]),
            words("and-more", count=len(rows) - count) if rows[count:] else "",
        )
        for count in range(min(len(rows), room // 10), -1, -1)
    )
    return fitting(versions, room)
