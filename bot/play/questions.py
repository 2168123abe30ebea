"""Keeping what a member typed while they are asked what it meant."""

from bot.play.characters import sheets
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.refusal import Doubt
from bot.store.characters import Draft, OpenQuestion


def keep(tx: Transaction, purpose: str, typed: str, doubt: Doubt) -> int:
    asked = OpenQuestion(word=doubt.word, choices=list(doubt.choices), decisions=dict(tx.decisions))
    draft = Draft(**tx.place, user_id=tx.member.id, inputs={purpose: typed}, question=asked)
    tx.save(draft)
    return draft.id


def choose(tx: Transaction, draft_id: int, choice: int) -> tuple[str, str, dict[str, str]]:
    """What was typed and for what, and the decisions so far."""
    asked = _question(tx, draft_id).question
    if asked is None or choice >= len(asked.choices):
        raise Refusal("gone")
    if asked.choices[choice].startswith("play:"):
        sheets.use(tx, asked.choices[choice].removeprefix("play:"))
    return *withdraw(tx, draft_id), asked.decisions | {asked.word: asked.choices[choice]}


def typed_for(tx: Transaction, draft_id: int) -> tuple[str, str]:
    """For what it was typed, and the text."""
    return next(iter(_question(tx, draft_id).inputs.items()))


def withdraw(tx: Transaction, draft_id: int) -> tuple[str, str]:
    """A question is answered once."""
    typed = typed_for(tx, draft_id)
    tx.db.drafts.delete(draft_id)
    return typed


def _question(tx: Transaction, draft_id: int) -> Draft:
    draft = tx.expect(Draft, tx.db.drafts.get(draft_id))
    if draft.user_id != tx.member.id or draft.question is None:
        raise Refusal("gone")
    return draft
