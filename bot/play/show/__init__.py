"""Records into results. This is where anything is cut down for its audience."""

from dataclasses import replace

from bot.play.results import Shown, ShownAnswer, ShownEntry, ShownRoll, ShownStep
from bot.play.show.contests import show_contest
from bot.play.show.entries import show_entry
from bot.play.show.fights import show_character, show_fight
from bot.play.transaction import Transaction
from bot.play.verdicts import rival_of
from bot.rules import oppose
from bot.store.contests import Contest
from bot.store.fights import FightRecord, Step
from bot.store.log import AnyEntry, RollEntry

__all__ = [
    "show",
    "show_answered",
    "show_character",
    "show_contest",
    "show_entry",
    "show_fight",
    "show_step",
]


def show(tx: Transaction, record: AnyEntry | Contest | FightRecord | Step, secrets: bool) -> Shown:
    """As the whole table may see it, or with its `secrets`."""
    if isinstance(record, Contest):
        return show_contest(tx, record, secrets)
    if isinstance(record, FightRecord):
        return show_fight(tx, record, secrets)
    if isinstance(record, Step):
        return show_step(record)
    return show_answered(tx, record, secrets)


def show_answered(tx: Transaction, entry: AnyEntry, secrets: bool) -> ShownEntry:
    """A roll together with its answer, whose own secrets stay hidden."""
    shown = show_entry(entry, secrets)
    if not (isinstance(entry, RollEntry) and entry.answer and isinstance(shown, ShownRoll)):
        return shown
    rival = rival_of(tx, entry)
    answer = ShownAnswer(
        name=entry.answer.name,
        corrected=entry.answer.corrected,
        rival=show_entry(rival, secrets=False) if rival else None,
        verdict=oppose(entry.roll, rival.roll) if rival else None,
    )
    return replace(shown, answer=answer)


def show_step(step: Step) -> ShownStep:
    return ShownStep(what=step.what, name=step.name, amount=step.amount, undone=step.undone)
