"""Which message shows which record, and so what an action leaves to be drawn.

A fight has one live message: its tracker, with any attack that waits. When the attack ends, that
message stays behind as the attack's card, and the tracker is posted anew.
"""

from dataclasses import dataclass, field, replace
from itertools import islice

from bot.play.results import OldTracker, Shown
from bot.play.show import show
from bot.play.transaction import Transaction
from bot.store.contests import Attack, Contest
from bot.store.fights import FightRecord, Step
from bot.store.log import Entry, RollEntry
from bot.store.messages import NOTHING, Message
from bot.store.records import ChannelRecord, Key

MOST_REDRAWN = 10


@dataclass(frozen=True)
class Post:
    """A message that is yet to be sent."""

    key: Key
    channel_id: int
    shown: Shown
    revision: int
    private: bool
    pings: list[int]


@dataclass
class Drawing:
    """What an action leaves to be done in the chat."""

    pressed: tuple[Message, Shown] | None = None
    posts: list[Post] = field(default_factory=list)
    outdated: dict[int, Message] = field(default_factory=dict)
    kept_out: list[str] = field(default_factory=list)
    """The characters that the party had no room for, which the member is told of."""

    def extend(self, later: "Drawing") -> None:
        self.pressed = later.pressed
        self.posts += later.posts
        self.outdated |= later.outdated
        self.kept_out += later.kept_out


def shown_on(tx: Transaction, message_id: int) -> tuple[Message, Shown] | None:
    """Give what a message should show now. None if it is no record's, or its record is gone."""
    message = tx.db.messages.get(message_id)
    if message is None:
        return None
    if message.shows == NOTHING:
        return message, OldTracker()
    record = tx.db.records(message.shows.table).get(message.shows.id)
    return (message, show(tx, record, secrets=message.private)) if record else None


def known(tx: Transaction, message_id: int) -> Message | None:
    """Load a message, if it shows a record."""
    message = tx.db.messages.get(message_id)
    return message if message and message.shows != NOTHING else None


def post_of(tx: Transaction, key: Key, pings: list[int] | None = None) -> Post | None:
    record = tx.db.records(key.table).get(key.id)
    if record is None:
        return None
    private = isinstance(record, Entry | Contest) and record.secret
    shown = show(tx, record, secrets=private)
    return Post(key, record.channel_id, shown, record.revision, private, pings or [])


def remember(tx: Transaction, message: Message, revision: int = 0) -> list[Message]:
    """Note a message that was drawn at that revision. Returns those that are now outdated."""
    if not tx.db.messages.add(message, tx.now):
        return []
    latest = tx.db.records(message.shows.table).revision_of(message.shows.id)
    outdated = [message] if latest is not None and latest > revision else []
    if is_tracker(message.shows):
        trackers = tx.db.messages.showing(message.shows)
        outdated += _reassign(tx, trackers if latest is None else trackers[:-1], NOTHING)
    return outdated


def adopt(tx: Transaction, pressed: Message) -> list[Message]:
    """Note what a pressed message shows, in case the bot was killed before it could do so."""
    record = tx.db.records(pressed.shows.table).get(pressed.shows.id)
    if record is None:
        return remember(tx, pressed) if is_tracker(pressed.shows) else []
    if tx.db.messages.get(pressed.id) or record.channel_id != pressed.channel_id:
        return []
    card = _card_of(tx, record)
    # A private message is drawn with its secrets, so it must be the roller's own card.
    is_own_card = isinstance(card, Entry) and card.user_id == tx.member.id
    if pressed.private and not is_own_card:
        return []
    return remember(tx, replace(pressed, shows=card.key))


def make_live(tx: Transaction, message: Message, fight: Key) -> None:
    """Make an old message the fight's tracker, when a new one could not be posted."""
    if not tx.db.messages.showing(fight):
        _reassign(tx, [message], fight)


def is_tracker(key: Key) -> bool:
    return key.table == FightRecord.table


def _card_of(tx: Transaction, record: ChannelRecord) -> ChannelRecord:
    """Find the record whose message shows this one."""
    record = tx.parent_of(record) or record
    fight = tx.db.fights.get(record.fight_id) if isinstance(record, Attack) else None
    return fight if fight and fight.attack_id == record.id else record


def to_draw(tx: Transaction, pressed_id: int | None, outdated: list[Message]) -> Drawing:
    """Work out all that an action leaves to be posted and redrawn."""
    for record in [each.record for each in tx.saved.values()]:
        if isinstance(record, FightRecord):
            outdated += _mark_reopened(tx, record) + _move_tracker(tx, record, pressed_id)
        elif isinstance(record, RollEntry):
            outdated += _hand_over(tx, record)
    for key, saved in tx.saved.items():
        if saved.earlier:
            outdated += tx.db.messages.showing(key)
    outdated += _made_false(tx)
    keys = sorted(tx.posts, key=is_tracker)  # what is awaited comes last
    return Drawing(
        pressed=shown_on(tx, pressed_id) if pressed_id else None,
        posts=list(filter(None, (post_of(tx, key, tx.posts[key]) for key in keys))),
        outdated={message.id: message for message in outdated},
        kept_out=tx.kept_out,
    )


def _made_false(tx: Transaction) -> list[Message]:
    """List the newest cards whose words a correction has changed.

    Any other is redrawn when pressed.
    """
    newest_first = (entry for _, entry in sorted(tx.retold.items(), reverse=True))
    cards = dict.fromkeys(_card_of(tx, each).key for each in newest_first)
    messages = (message for key in cards for message in tx.db.messages.showing(key))
    return list(islice(messages, MOST_REDRAWN))


def _hand_over(tx: Transaction, roll: RollEntry) -> list[Message]:
    """Have a roll's card follow it into the opposed test that it became, and back out."""
    earlier = tx.earlier(roll)
    if earlier is None or earlier.contest_id == roll.contest_id:
        return []
    old, new = (tx.parent_of(each) or each for each in (earlier, roll))
    return _reassign(tx, tx.db.messages.showing(old.key), new.key)


def _move_tracker(tx: Transaction, fight: FightRecord, pressed_id: int | None) -> list[Message]:
    """Decide whether the live message moves down, and what is left in its place."""
    earlier = tx.earlier(fight) or fight
    live = tx.db.messages.showing(fight.key)
    ended = _ended_attack(tx, earlier, fight)
    pings = [each for each in fight.awaited if each not in (*earlier.awaited, tx.member.id)]
    is_over = not tx.db.fights.get(fight.id)
    if live and not (ended or pings or is_over or tx.tells_step or fight.key in tx.posts):
        return []
    tx.posts[fight.key] = pings or tx.posts.get(fight.key, [])
    was_pressed = any(message.id == pressed_id for message in live)
    if ended and (was_pressed or (live and ended.id == earlier.attack_id)):
        return _reassign(tx, live, ended.key)
    if ended:
        tx.post(ended)
    if tx.tells_step and not was_pressed and _step_of(tx, fight) != NOTHING:
        tx.posts[_step_of(tx, fight)] = []
    return _reassign(tx, live, _step_of(tx, fight) if was_pressed else NOTHING)


def _ended_attack(tx: Transaction, earlier: FightRecord, fight: FightRecord) -> Contest | None:
    """Find the attack that waited until now, or one that was made and resolved at once."""
    new_records = (each.record for each in tx.saved.values() if each.earlier is None)
    ids = [
        earlier.attack_id,
        *(m.id for m in new_records if isinstance(m, Attack) and m.fight_id == fight.id),
    ]
    return next(filter(None, (tx.db.contests.get(n) for n in ids if n != fight.attack_id)), None)


def _mark_reopened(tx: Transaction, fight: FightRecord) -> list[Message]:
    """Have the old card of an attack that waits again say what was undone.

    The attack itself is back on the tracker.
    """
    cards = tx.db.messages.showing(Key(Attack.table, fight.attack_id or 0))
    return _reassign(tx, cards, _step_of(tx, fight))


def _step_of(tx: Transaction, fight: FightRecord) -> Key:
    """Find the step that the action took or undid."""
    saved = (each.record for each in tx.saved.values())
    return next((s.key for s in saved if isinstance(s, Step) and s.fight_id == fight.id), NOTHING)


def _reassign(tx: Transaction, messages: list[Message], key: Key) -> list[Message]:
    """Have messages show another record."""
    handed = [replace(message, shows=key) for message in messages]
    for message in handed:
        tx.db.messages.save(message, tx.now)
    return handed
