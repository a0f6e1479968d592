"""Web Push. Its libraries are slow to import, so each is imported when it is first needed."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from tercet.days.notices.failures import Gone, TryLater, Undeliverable
from tercet.days.notices.subscriptions import KeyPair, Subscription
from tercet.games.engine.model import Json

_AUTH_BYTES = 16
_POINT_BYTES = 65
# Services want a way to reach the sender, and Apple's refuses one at localhost.
_NO_CONTACT = "mailto:tercet@example.com"

_SUBDOMAIN = r"[a-z0-9-]+\."
_HOSTS = {
    "google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": rf"({_SUBDOMAIN})+push\.apple\.com",
    "microsoft": rf"({_SUBDOMAIN})+notify\.windows\.com",
}
# The whole URL is matched, so no two parsers can disagree about its host.
_PATH = r"/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]{1,2000}"


def new_key_pair() -> KeyPair:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return KeyPair(*(urlsafe_b64encode(raw).decode().rstrip("=") for raw in (private, public)))


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (urlsafe_b64decode(text + "==") for text in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (_POINT_BYTES, _AUTH_BYTES)


def contact_for(public_url: str | None) -> str:
    host = urlsplit(public_url or "").hostname or ""
    return f"https://{host}" if "." in host else _NO_CONTACT


def send(
    to: Subscription, message: Json, keys: KeyPair, *, contact: str, ttl: int, timeout: float
) -> None:
    """It blocks. The libraries' errors quote the endpoint, so none is passed on."""
    import requests
    from pywebpush import WebPushException, webpush

    try:
        with requests.Session() as session:
            session.max_redirects = 0
            session.trust_env = False  # A .netrc would replace the VAPID header.
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                json.dumps(message, ensure_ascii=False),
                vapid_private_key=keys.private,
                vapid_claims={"sub": contact},
                ttl=ttl,
                timeout=timeout,
                requests_session=session,
            )
    except requests.TooManyRedirects:
        raise Undeliverable("it answered with a redirect") from None
    except requests.RequestException as error:
        raise TryLater(type(error).__name__) from None
    except WebPushException as error:
        raise _failure(error.status_code or 0, error.retry_after) from None


def _failure(status: int, retry_after: str | None) -> Exception:
    why = f"it answered {status}"
    if status in (404, 410):
        return Gone(why)
    if status in (408, 429) or status >= 500:
        return TryLater(why, _seconds(retry_after or "0"))
    return Undeliverable(why)


def _seconds(retry_after: str) -> float:
    """The header is a number of seconds or a date."""
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

    with suppress(InvalidHeader):
        return Retry().parse_retry_after(retry_after)
    return 0


@dataclass(frozen=True, slots=True)
class PushServices:
    stand_in: str | None = None
    """The origin of a test's own service."""

    def __post_init__(self) -> None:
        if self.stand_in and not re.fullmatch(r"http://127\.0\.0\.1:[0-9]+", self.stand_in):
            raise ValueError("--push-stand-in needs the form http://127.0.0.1:PORT.")

    def name_of(self, endpoint: str) -> str | None:
        """None unless the endpoint belongs to a known service."""
        origins = {name: rf"https://({hosts})(:443)?" for name, hosts in _HOSTS.items()}
        if self.stand_in:
            origins["stand-in"] = re.escape(self.stand_in)
        matching = (name for name in origins if re.fullmatch(origins[name] + _PATH, endpoint))
        return next(matching, None)
