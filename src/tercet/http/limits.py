"""The stated limits, and counting against them. Each process counts for itself."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from ipaddress import ip_network
from math import ceil
from time import monotonic

from starlette.requests import HTTPConnection

from tercet.refusals import TooFast

NAME_CHARACTERS = 40
TITLE_CHARACTERS = 60
MESSAGE_CHARACTERS = 300

# Moves are counted over a few seconds, so that a burst after a stall is not refused.
_BURST_SECONDS = 3
_SOCKET_RETRY_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Limits:
    body_kb: int = 64
    offline_game_kb: int = 512
    moves_per_second: int = 100
    messages_per_minute: int = 30
    open_tables: int = 500
    tables_per_hour: int = 2000
    challenges_per_hour: int = 30
    sockets_per_player: int = 32
    sockets_per_address: int = 200
    sign_ups_per_hour: int = 1000
    wrong_codes_per_minute: int = 60
    links_per_minute: int = 120
    confirmations_per_day: int = 5
    sign_in_mails_per_hour: int = 5
    mail_requests_per_hour: int = 30
    invitations_per_hour: int = 30
    reports_per_hour: int = 20
    photos_per_minute: int = 60
    offline_games_per_hour: int = 300
    unstarted_hours: int = 168

    @property
    def body_bytes(self) -> int:
        return self.body_kb * 1024

    @property
    def too_large(self) -> str:
        return f"That is too large: the limit is {self.body_kb} kB."

    def changed(self, setting: str) -> "Limits":
        """With one `name=number` applied."""
        name, _, number = (
            part.strip() for part in setting.lower().replace("-", "_").partition("=")
        )
        names = [field.name for field in fields(self)]
        if name not in names:
            raise ValueError(f"There is no limit called “{name}”. There are: {', '.join(names)}.")
        if not number.isdecimal() or not int(number):
            raise ValueError(f"{name} needs a whole number above zero, as in {name}=100.")
        return replace(self, **{name: int(number)})


class Rate:
    """All callers share one window, so that forgetting them needs no timer and no scan."""

    def __init__(self, most: int, seconds: int, in_words: str, *, code: str) -> None:
        self._most, self._seconds = most, seconds
        self._in_words, self._code = in_words, code
        self._counts: Counter[str] = Counter()
        self._window_ends = 0.0

    def check(self, who: str) -> None:
        """Refuses if the limit has been reached, and counts nothing."""
        if (now := monotonic()) >= self._window_ends:
            self._counts.clear()
            self._window_ends = now + self._seconds
        if self._counts[who] >= self._most:
            wait = ceil(self._window_ends - now)
            detail = f"Too fast: the limit is {self._in_words}. Try again in {wait} s."
            raise TooFast(detail, wait, code=self._code)

    def count(self, who: str, times: int = 1) -> None:
        for _ in range(times):
            self.check(who)
            self._counts[who] += 1


class Quotas:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        moves, tables = limits.moves_per_second, limits.tables_per_hour
        sign_ups, wrong_codes = limits.sign_ups_per_hour, limits.wrong_codes_per_minute
        messages = limits.messages_per_minute
        self.moves = Rate(
            moves * _BURST_SECONDS, _BURST_SECONDS, f"{moves} moves a second", code="too_many_moves"
        )
        self.messages = Rate(
            messages, 60, f"{messages} messages a minute", code="too_many_messages"
        )
        self.new_tables = Rate(
            tables, 3600, f"{tables} new tables an hour", code="too_many_new_tables"
        )
        self.challenges = Rate(
            limits.challenges_per_hour,
            3600,
            f"{limits.challenges_per_hour} challenges an hour",
            code="too_many_challenges",
        )
        self.sign_ups = Rate(
            sign_ups,
            3600,
            f"{sign_ups} new players an hour from one address",
            code="too_many_sign_ups",
        )
        self.wrong_codes = Rate(
            wrong_codes,
            60,
            f"{wrong_codes} wrong table codes a minute",
            code="too_many_wrong_codes",
        )
        links = limits.links_per_minute
        self.link_previews = Rate(links, 60, f"{links} links a minute", code="too_many_links")
        self.wrong_links = Rate(links, 60, f"{links} wrong links a minute", code="too_many_links")
        self.confirmations = _mails(limits.confirmations_per_day, 24, "a day to one address")
        self.sign_in_mails = _mails(limits.sign_in_mails_per_hour, 1, "an hour to one address")
        self.mail_requests = _mails(limits.mail_requests_per_hour, 1, "an hour for one caller")
        invitations, reports = limits.invitations_per_hour, limits.reports_per_hour
        self.invitations = Rate(
            invitations, 3600, f"{invitations} invitations an hour", code="too_many_invitations"
        )
        self.reports = Rate(reports, 3600, f"{reports} reports an hour", code="too_many_reports")
        photos = limits.photos_per_minute
        self.photos = Rate(photos, 60, f"{photos} photos a minute", code="too_many_photos")
        games = limits.offline_games_per_hour
        self.offline_games = Rate(
            games, 3600, f"{games} offline games an hour", code="too_many_new_tables"
        )
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, player_id: str | None, address: str) -> Iterator[None]:
        who = player_id or address
        most = self.limits.sockets_per_player if player_id else self.limits.sockets_per_address
        if self._sockets[who] >= most:
            raise _too_many_sockets(most) if player_id else _too_many_spectators(most)
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]


def _mails(most: int, hours: int, in_words: str) -> Rate:
    return Rate(most, hours * 3600, f"{most} such mails {in_words}", code="too_many_mails")


def _too_many_sockets(most: int) -> TooFast:
    detail = f"You have {most} tables open at once, which is the limit. Close one."
    return TooFast(detail, _SOCKET_RETRY_SECONDS, code="too_many_sockets", limit=most)


def _too_many_spectators(most: int) -> TooFast:
    detail = f"{most} spectators are watching from your address, which is the limit."
    return TooFast(detail, _SOCKET_RETRY_SECONDS, code="too_many_spectators", limit=most)


def address_of(connection: HTTPConnection) -> str:
    """A household has a whole IPv6 /64 to itself, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        return str(ip_network((host, 64), strict=False)) if "." not in host else host
    except ValueError:
        return host
