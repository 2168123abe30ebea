"""Keeping a command or a control while its member is asked what they meant."""

from bot.play import remembered
from bot.play.characters import sheets
from bot.play.characters.reviewing import Review
from bot.play.transaction import Transaction
from bot.play.who import Name
from bot.rules import Refusal
from bot.rules.refusal import Doubt
from bot.store.drafts import Draft, OpenQuestion, Use


def keep(tx: Transaction, use: Use, doubt: Doubt) -> int:
    """Store a question, and return the id that its buttons carry."""
    question = OpenQuestion(
        use=use, word=doubt.word, choices=list(doubt.choices), decisions=dict(tx.decisions)
    )
    if isinstance(doubt, Review):
        question.guesses = {each.word: each.choices for each in doubt.guesses}
    draft = Draft(**tx.place, user_id=tx.member.id, question=question)
    tx.save(draft)
    return draft.id


def load(tx: Transaction, draft_id: int) -> OpenQuestion:
    draft = tx.expect(Draft, tx.db.drafts.get(draft_id))
    if draft.user_id != tx.member.id or draft.question is None:
        raise Refusal("gone")
    return draft.question


def close(tx: Transaction, draft_id: int) -> None:
    """End a question, so that a double click counts once, and keep an answer that lasts."""
    word = load(tx, draft_id).word
    tx.db.drafts.delete(draft_id)
    choice = tx.decisions.get(word, "")
    kind, _, value = choice.partition(":")
    if kind == "play":
        sheets.use(tx, [Name.of(value)])
    elif kind in ("skill", "own-skill"):
        remembered.learn(tx, word, choice)
