"""The operator's mail server."""

import re
import smtplib
import ssl
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.message import Message
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from tercet.days.notices.outbox import TryLater, Undeliverable

_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_ADDRESS = re.compile(r"[\w.+-]+@[\w.-]+", re.ASCII)
_USER_AND_PASSWORD = re.compile(r"(?<=://)[^/?#]*(?=@)")
# From RFC 5321, 4.5.3.2.6: to give up sooner on a server that has the mail sends it twice.
_PATIENCE_SECONDS = 600
# This refuses the host's settings and not the mail, which can go once they are corrected.
_LOGIN_REQUIRED = 530


@dataclass(frozen=True, slots=True)
class MailServer:
    host: str
    port: int
    tls_at_once: bool
    on_this_machine: bool
    from_address: str
    user: str
    password: str = field(repr=False)

    def send(self, letter: Message, to: str) -> None:
        """It blocks. A server's replies quote the address, so only their codes are passed on."""
        try:
            with closing(self._connect()) as smtp:
                self._encrypt_and_log_in(smtp)
                smtp.send_message(letter, self.from_address, [to])
                with suppress(OSError):  # The mail has been accepted, and must not go twice.
                    smtp.quit()
        except smtplib.SMTPRecipientsRefused as error:
            raise _refusal("the recipient", error.recipients[to][0]) from None
        except smtplib.SMTPAuthenticationError as error:
            raise TryLater(f"it refused the user and password with {error.smtp_code}") from None
        except smtplib.SMTPResponseException as error:
            raise _refusal("the mail", error.smtp_code) from None
        except OSError as error:
            raise TryLater(type(error).__name__) from None

    def _connect(self) -> smtplib.SMTP:
        own_name, timeout = self.from_address.partition("@")[2], _PATIENCE_SECONDS
        if self.tls_at_once:
            context = self._tls()
            return smtplib.SMTP_SSL(
                self.host, self.port, own_name, timeout=timeout, context=context
            )
        return smtplib.SMTP(self.host, self.port, own_name, timeout=timeout)

    def _encrypt_and_log_in(self, smtp: smtplib.SMTP) -> None:
        smtp.ehlo_or_helo_if_needed()
        if not self.tls_at_once:
            if smtp.has_extn("starttls"):
                smtp.starttls(context=self._tls())
            elif not self.on_this_machine:
                raise TryLater(
                    "it offers no STARTTLS, and mail never leaves this machine unencrypted"
                )
        if self.user:
            smtp.login(self.user, self.password)

    def _tls(self) -> ssl.SSLContext:
        context = ssl.create_default_context()
        if self.on_this_machine:  # Its certificate is seldom made out to localhost.
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context


def _refusal(what: str, status: int) -> Exception:
    for_good = status >= 500 and status != _LOGIN_REQUIRED
    return (Undeliverable if for_good else TryLater)(f"it refused {what} with {status}")


def mail_server_at(url: str) -> MailServer:
    """No error quotes the URL, which may hold a password."""
    try:
        # urlsplit would take a bracket in a password for the start of an IPv6 address.
        parts = urlsplit(_USER_AND_PASSWORD.sub(lambda m: quote(m[0], ":%"), url.strip(), count=1))
        port = parts.port
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise _bad_url("has a bad host or port. Percent-encode any / ? # in a password") from None
    if parts.scheme not in _PORTS or not parts.hostname or parts.path.strip("/") or parts.fragment:
        raise _bad_url("needs the form smtp://USER:PASSWORD@HOST:PORT?from=ADDRESS, or smtps://")
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if bool(user) != bool(password) or not (user + password).isascii():
        raise _bad_url("needs both a user and a password, in ASCII, or neither")
    settings = dict(parse_qsl(parts.query.replace("+", "%2B")))
    from_address = settings.pop("from", user)
    if settings:
        raise _bad_url("takes only from=ADDRESS after the ?")
    if not _ADDRESS.fullmatch(from_address):
        raise _bad_url("needs the address that mail comes from, as in ?from=tercet@example.org")
    return MailServer(
        host=parts.hostname,
        port=port or _PORTS[parts.scheme],
        tls_at_once=parts.scheme == "smtps",
        on_this_machine=parts.hostname in _THIS_MACHINE,
        from_address=from_address,
        user=user,
        password=password,
    )


def _bad_url(why: str) -> ValueError:
    return ValueError(f"--smtp (or TERCET_SMTP) {why}.")
