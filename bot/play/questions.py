"""Keeping what a member typed while they are asked what it meant."""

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
    """What was typed and for what, and the decisions so far. A question is answered once."""
    draft = tx.expect(Draft, tx.db.drafts.get(draft_id))
    asked = draft.question
    if draft.user_id != tx.member.id or asked is None or choice >= len(asked.choices):
        raise Refusal("gone")
    tx.db.drafts.delete(draft.id)
    ((purpose, typed),) = draft.inputs.items()
    return purpose, typed, asked.decisions | {asked.word: asked.choices[choice]}
