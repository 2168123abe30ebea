"""Records into results. This is where anything is cut down for its audience."""

from bot.play.results import Shown, ShownStep
from bot.play.show.contests import show_contest
from bot.play.show.entries import show_entry
from bot.play.show.fights import show_character, show_fight
from bot.play.transaction import Transaction
from bot.store.contests import Contest
from bot.store.fights import FightRecord, Step
from bot.store.log import AnyEntry

__all__ = [
    "show",
    "show_character",
    "show_contest",
    "show_entry",
    "show_fight",
    "show_step",
]


def show(tx: Transaction, record: AnyEntry | Contest | FightRecord | Step, secrets: bool) -> Shown:
    """Turn a record into a result, as the whole table may see it or with its `secrets`."""
    if isinstance(record, Contest):
        return show_contest(tx, record, secrets)
    if isinstance(record, FightRecord):
        return show_fight(tx, record, secrets)
    if isinstance(record, Step):
        return show_step(record)
    return show_entry(record, secrets)


def show_step(step: Step) -> ShownStep:
    return ShownStep(what=step.what, name=step.name, amount=step.amount, undone=step.undone)
