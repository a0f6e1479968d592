"""What a notice says. It is made from the table's record, which holds no card."""

from dataclasses import dataclass
from email.header import Header
from email.mime.text import MIMEText
from email.policy import compat32
from email.utils import formatdate, make_msgid
from typing import NamedTuple

from tercet.days.notices.outbox import Kind, Notice
from tercet.games.registry import title_of
from tercet.languages.catalogue import Language
from tercet.tables.state.record import TableRecord

_NAMES_SHOWN = 3
# A name of 40 characters can have 640 code points, and a push message must fit in 4 kB.
_CODE_POINTS = 240

# Mail programs do not all read a List-Unsubscribe that is folded or encoded.
_UNFOLDED = compat32.clone(max_line_length=998)


class Message(NamedTuple):
    title: str
    body: str
    path: str


def about_a_game(notice: Notice, record: TableRecord, language: Language) -> Message:
    body = _game(record, notice.player_id, language)
    return Message(_title(notice.kind, language), body, f"/t/{record.code}")


def about_a_challenge(notice: Notice, language: Language) -> Message:
    name = _cut(language.persons_name(notice.facts["challenger"]))
    game = title_of(notice.facts["game"])
    body = language.say("{name} wants to play {game}", name=name, game=game)
    return Message(_title(notice.kind, language), body, "/")


def _title(kind: Kind, language: Language) -> str:
    return {
        "sat": language.say("Someone has sat at your table"),
        "turn": language.say("Your turn"),
        "answer": language.say("Your answer is needed"),
        "proposal": language.say("You are asked to agree"),
        "reclaim": language.say("Someone asks for a seat back"),
        "reminder": language.say("Still waiting for you"),
        "last_call": language.say("Move now, or the game may be ended without you"),
        "may_end": language.say("A player is absent, so you may end the game"),
        "stand_in": language.say("A bot has your seat until you come back"),
        "ended": language.say("The game has ended"),
        "challenged": language.say("You are challenged"),
    }[kind]


def _game(record: TableRecord, reader: str, language: Language) -> str:
    """As in “Sunday league: Quiddler with Ann and Ben”."""
    others = [
        language.persons_name(seat.name) if seat.player_id else language.bots_name(seat.name)
        for seat in record.seats
        if seat.player_id != reader and not seat.left
    ]
    if len(others) > _NAMES_SHOWN:
        more = len(others) - _NAMES_SHOWN + 1
        others[_NAMES_SHOWN - 1 :] = [language.count("{count} other", "{count} others", more)]
    title, game, names = _cut(record.title), title_of(record.game), _cut(language.listed(others))
    if title and names:
        return language.say("{title}: {game} with {names}", title=title, game=game, names=names)
    if title:
        return language.say("{title}: {game}", title=title, game=game)
    return language.say("{game} with {names}", game=game, names=names) if names else game


def _cut(text: str) -> str:
    return text if len(text) <= _CODE_POINTS else text[:_CODE_POINTS] + "…"


@dataclass(frozen=True, slots=True)
class Letters:
    public_url: str
    from_address: str
    address: str
    name: str
    language: Language

    def about_a_game(self, message: Message, key: str) -> MIMEText:
        """Mail gets forwarded, so its link signs nobody in."""
        say = self.language.say
        letter = self._letter(
            f"{message.title} – {message.body}",
            say("Hello {name},", name=self.name),
            f"{message.title}.\n{message.body}",
            self.public_url + message.path,
            say("To get no more notices from this Tercet:")
            + f"\n{self.public_url}/email/unsubscribe#{key}",
        )
        letter["List-Unsubscribe"] = f"<{self.public_url}/api/email/unsubscribe/{key}>"
        letter["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        return letter

    def confirmation(self, key: str) -> MIMEText:
        """It may reach a stranger, so it holds nothing that a player has typed."""
        say = self.language.say
        return self._letter(
            say("Confirm your address for Tercet"),
            say("To be told by email when it is your turn, confirm this address:"),
            f"{self.public_url}/email/confirm#{key}",
            say("If you did not ask for this, ignore it, and you will be told of no games."),
        )

    def address_removed(self) -> MIMEText:
        say = self.language.say
        return self._letter(
            say("Your address was removed from a Tercet profile"),
            say(
                "This address no longer signs in as {name}, and gets no more mail about them.",
                name=self.name,
            ),
            say(
                "If that was not your doing, open your profile on a device that is still signed "
                "in, and press “Take my profile back”. If there is none, ask whoever runs this "
                "Tercet."
            ),
            f"{self.public_url}/profile",
        )

    def sign_in(self, key: str, code: str | None) -> MIMEText:
        say, then = self.language.say, f"?next=/t/{code}" if code else ""
        return self._letter(
            say("Sign in to Tercet as {name}", name=self.name),
            say(
                "This link signs you in as {name}. "
                "It works once, for 15 minutes, so do not forward it.",
                name=self.name,
            ),
            f"{self.public_url}/move{then}#{key}",
            say("If you did not ask for this, ignore it."),
        )

    def _letter(self, subject: str, *paragraphs: str) -> MIMEText:
        letter = MIMEText("\n\n".join(paragraphs) + "\n", "plain", "utf-8", policy=_UNFOLDED)
        # Always encoded: EmailMessage would decode a name that looks like “=?utf-8?q?…?=”.
        letter["Subject"] = Header(subject, "utf-8", header_name="Subject").encode()
        letter["From"] = f"Tercet <{self.from_address}>"
        letter["To"] = self.address
        letter["Date"] = formatdate(usegmt=True)
        letter["Message-ID"] = make_msgid(domain=self.from_address.partition("@")[2])
        letter["Content-Language"] = self.language.code
        letter["Auto-Submitted"] = "auto-generated"
        return letter
