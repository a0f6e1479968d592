"""What a notice says. It is made from the table's record, which holds no card."""

from dataclasses import dataclass
from email.header import Header
from email.mime.text import MIMEText
from email.policy import compat32
from email.utils import formatdate, make_msgid
from typing import NamedTuple

from tercet.days.notices.outbox import Kind, Notice
from tercet.games.registry import title_of
from tercet.tables.state.record import TableRecord

_TITLES: dict[Kind, str] = {
    "sat": "Someone has sat at your table",
    "turn": "Your turn",
    "answer": "Your answer is needed",
    "proposal": "You are asked to agree",
    "reclaim": "Someone asks for a seat back",
    "reminder": "Still waiting for you",
    "last_call": "Move now, or the game may be ended without you",
    "may_end": "A player is absent, so you may end the game",
    "stand_in": "A bot has your seat until you come back",
    "ended": "The game has ended",
    "challenged": "You are challenged",
}
_NAMES_SHOWN = 3
# A name of 40 characters can have 640 code points, and a push message must fit in 4 kB.
_CODE_POINTS = 240

# Mail programs do not all read a List-Unsubscribe that is folded or encoded.
_UNFOLDED = compat32.clone(max_line_length=998)


class Message(NamedTuple):
    title: str
    body: str
    path: str


def about_a_game(notice: Notice, record: TableRecord) -> Message:
    return Message(_TITLES[notice.kind], _game(record, notice.player_id), f"/t/{record.code}")


def about_a_challenge(notice: Notice) -> Message:
    challenger, game = _cut(notice.facts["challenger"]), title_of(notice.facts["game"])
    return Message(_TITLES[notice.kind], f"{challenger} wants to play {game}", "/")


def _game(record: TableRecord, reader: str) -> str:
    """As in “Sunday league: Quiddler with Ann and Ben”."""
    others = [seat.name for seat in record.seats if seat.player_id != reader and not seat.left]
    if len(others) > _NAMES_SHOWN:
        others[_NAMES_SHOWN - 1 :] = [f"{len(others) - _NAMES_SHOWN + 1} others"]
    names = " and ".join(filter(None, [", ".join(others[:-1]), *others[-1:]]))
    game = f"{title_of(record.game)} with {_cut(names)}" if names else title_of(record.game)
    return f"{_cut(record.title)}: {game}" if record.title else game


def _cut(text: str) -> str:
    return text if len(text) <= _CODE_POINTS else text[:_CODE_POINTS] + "…"


@dataclass(frozen=True, slots=True)
class Letters:
    public_url: str
    from_address: str
    address: str
    name: str

    def about_a_game(self, message: Message, key: str) -> MIMEText:
        """Mail gets forwarded, so its link signs nobody in."""
        letter = self._letter(
            f"{message.title} – {message.body}",
            f"{message.title}, {self.name}.\n{message.body}",
            self.public_url + message.path,
            f"To get no more notices from this Tercet:\n{self.public_url}/email/unsubscribe#{key}",
        )
        letter["List-Unsubscribe"] = f"<{self.public_url}/api/email/unsubscribe/{key}>"
        letter["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        return letter

    def confirmation(self, key: str) -> MIMEText:
        """It may reach a stranger, so it holds nothing that a player has typed."""
        return self._letter(
            "Confirm your address for Tercet",
            "To be told by email when it is your turn, confirm this address:",
            f"{self.public_url}/email/confirm#{key}",
            "If you did not ask for this, ignore it, and you will be told of no games.",
        )

    def address_removed(self) -> MIMEText:
        return self._letter(
            "Your address was removed from a Tercet profile",
            f"This address no longer signs in as {self.name}, and gets no more mail about them.",
            "If that was not your doing, open your profile on a device that is still signed in, "
            "and press “Take my profile back”. If there is none, ask whoever runs this Tercet.",
            f"{self.public_url}/profile",
        )

    def sign_in(self, key: str, code: str | None) -> MIMEText:
        then = f"?next=/t/{code}" if code else ""
        return self._letter(
            f"Sign in to Tercet as {self.name}",
            f"This link signs you in as {self.name}. "
            f"It works once, for 15 minutes, so do not forward it.",
            f"{self.public_url}/move{then}#{key}",
            "If you did not ask for this, ignore it.",
        )

    def _letter(self, subject: str, *paragraphs: str) -> MIMEText:
        letter = MIMEText("\n\n".join(paragraphs) + "\n", "plain", "utf-8", policy=_UNFOLDED)
        # Always encoded: EmailMessage would decode a name that looks like “=?utf-8?q?…?=”.
        letter["Subject"] = Header(subject, "utf-8", header_name="Subject").encode()
        letter["From"] = f"Tercet <{self.from_address}>"
        letter["To"] = self.address
        letter["Date"] = formatdate(usegmt=True)
        letter["Message-ID"] = make_msgid(domain=self.from_address.partition("@")[2])
        letter["Auto-Submitted"] = "auto-generated"
        return letter
