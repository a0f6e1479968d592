"""Web Push. Its libraries are slow to import, so each is imported when it is first needed."""

import hmac
import json
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from cachetools import TTLCache, cached

from tercet.days.notices.outbox import Gone, TryLater, Undeliverable
from tercet.days.notices.subscriptions import KeyPair, Subscription
from tercet.games.engine.model import Json

if TYPE_CHECKING:
    from requests import Response

_AUTH_BYTES = 16
_POINT_BYTES = 65
# Services want a way to reach the sender, and Apple's refuses a name that is not public.
_NO_CONTACT = "mailto:tercet@example.com"
_PRIVATE_ENDING = re.compile(r"arpa|corp|example|home|internal|invalid|lan|local(host)?|test|\d+")
# Apple asks for at most one new signature an hour, and none may last more than a day.
_SIGNATURE_REUSED_SECONDS, _SIGNATURE_VALID_SECONDS = 6 * 3600, 12 * 3600
# Microsoft throttles with 406.
_BUSY = (406, 408, 429)

_signing = threading.Lock()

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
    name, _, ending = host.rpartition(".")
    return f"https://{host}" if name and not _PRIVATE_ENDING.fullmatch(ending) else _NO_CONTACT


def send(
    to: Subscription, message: Json, keys: KeyPair, *, contact: str, ttl: int, timeout: float
) -> None:
    """It blocks. The libraries' errors quote the endpoint, so none is passed on."""
    import requests
    from pywebpush import WebPusher

    origin = "{0.scheme}://{0.netloc}".format(urlsplit(to.endpoint)).removesuffix(":443")
    with _signing:
        authorization = _authorization(keys, origin, contact)
    # At any lower urgency, a sleeping Android gets the message only when it next wakes.
    headers = {"Authorization": authorization, "Urgency": "high"}
    subscription = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    content = json.dumps(message, ensure_ascii=False).encode()
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            session.trust_env = False  # A .netrc would replace the VAPID header.
            pusher = WebPusher(subscription, requests_session=session)
            post: Callable[..., Any] = partial(pusher.send, content, ttl=ttl, timeout=timeout)
            answer = post(headers | {"Topic": _topic(to, message)})
            if _reason(answer) == "BadWebPushTopic":  # Apple has refused valid topics.
                answer = post(headers)
    except requests.TooManyRedirects:
        raise Undeliverable("it answered with a redirect") from None
    except requests.RequestException as error:
        raise TryLater(type(error).__name__) from None
    if answer.status_code >= 300:
        raise _failure(answer)


@cached(TTLCache(64, _SIGNATURE_REUSED_SECONDS, timer=time.time))
def _authorization(keys: KeyPair, origin: str, contact: str) -> str:
    from py_vapid import Vapid

    claims = {"aud": origin, "sub": contact, "exp": int(time.time()) + _SIGNATURE_VALID_SECONDS}
    signer = Vapid.from_string(keys.private)  # type: ignore[no-untyped-call]
    return str(signer.sign(claims)["Authorization"])


def _topic(to: Subscription, message: Json) -> str:
    """A service keeps only the last message of a topic for a device that is offline.

    It is keyed, so the service learns no table's code. Apple takes only what decodes as base64.
    """
    return hmac.new(to.auth.encode(), message["tag"].encode(), "sha256").hexdigest()[:32]


def _reason(answer: "Response") -> str:
    """Apple's is one word. Other services' texts may quote the endpoint."""
    match = re.search(r'"reason": ?"([A-Za-z]{1,40})"', answer.text)
    return match[1] if match else ""


def _failure(answer: "Response") -> Exception:
    status, reason = answer.status_code, _reason(answer)
    why = f"it answered {status} {reason}".strip()
    if status in (404, 410) or reason == "VapidPkHashMismatch":
        return Gone(why)
    if status in _BUSY or status >= 500:
        return TryLater(why, _seconds(answer.headers.get("Retry-After", "0")))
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
