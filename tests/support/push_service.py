"""A stand-in push service on loopback, which also plays the browsers that subscribe to it.

It is written from RFCs 8291 and 8292, and shares no code with pywebpush.
"""

import hmac
import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server import ok

SILENCE = "silence"


def decoded(text):
    return urlsafe_b64decode(text + "==")


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\x01", "sha256")[:length]


def decrypt(body, own_key, auth):
    """RFC 8291, section 3.4."""
    salt, record_size, key_length = body[:16], int.from_bytes(body[16:20]), body[20]
    their_point, record = body[21 : 21 + key_length], body[21 + key_length :]
    assert len(record) <= record_size, "a push message is one record"
    shared = own_key.exchange(ec.ECDH(), key_at(their_point))
    secret = hkdf(auth, shared, b"WebPush: info\0" + point_of(own_key) + their_point, 32)
    key = hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
    nonce = hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\x02")
    return padded[:-1]


def check_vapid(authorization, server_key, origin):
    """RFC 8292, sections 2 and 3."""
    token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
    assert key == server_key, "signed with a key that the browser did not subscribe to"
    header, claims, signature = map(decoded, token.split("."))
    assert (json.loads(header)["alg"], len(signature)) == ("ES256", 64)
    pair = encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
    key_at(decoded(key)).verify(pair, token.rpartition(".")[0].encode(), ec.ECDSA(SHA256()))
    claims = json.loads(claims)
    assert claims["aud"] == origin
    assert 0 < claims["exp"] - time.time() <= 24 * 3600
    assert claims["sub"].startswith(("mailto:", "https://"))


class Device:
    def __init__(self, endpoint, server_key):
        self.endpoint, self.server_key = endpoint, server_key
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.answers = []
        """For the next posts: a status, (status, headers[, body]) or SILENCE. Then 201."""
        self.posts = Queue()
        """Every message that was posted, whatever the answer."""
        self.accepted = Queue()
        self.headers = []
        """Those of each post."""

    @property
    def subscription(self):
        keys = {"p256dh": encoded(point_of(self.key)), "auth": encoded(self.auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def next(self):
        return self.accepted.get(timeout=20)

    def take(self):
        """The messages accepted since the last look."""
        return [self.next() for _ in range(self.accepted.qsize())]


class PushService(ThreadingHTTPServer):
    """Start Tercet with its `option`, and then `subscribe` a player."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.option = f"--push-stand-in={self.url}"
        self.devices, self.faults, self.closing = {}, [], threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def device(self, server_key):
        path = f"/push/{encoded(os.urandom(12))}"
        self.devices[path] = Device(self.url + path, server_key)
        return self.devices[path]

    def subscribe(self, player):
        device = self.device(ok(player.get("/api/me/notices"))["push"]["key"])
        assert player.request("PUT", "/api/me/push", device.subscription).is_success
        return device

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
        assert not self.faults


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            device = self.server.devices[self.path]
            check_vapid(self.headers["Authorization"], device.server_key, self.server.url)
            assert self.headers["Content-Encoding"] == "aes128gcm"
            assert int(self.headers["TTL"]) > 0
            assert len(body) <= 4096
            # Apple decodes the topic, so its length must be one that base64 can have.
            assert re.fullmatch(r"([\w-]{4}){1,8}", self.headers.get("Topic", "none"))
            assert self.headers["Urgency"] == "high"
            message = json.loads(decrypt(body, device.key, device.auth))
        except Exception as fault:
            self.server.faults.append(fault)
            return self._answer(400, {})
        answer = device.answers.pop(0) if device.answers else 201
        device.headers.append(self.headers)
        device.posts.put(message)
        if answer == SILENCE:
            return self.server.closing.wait()
        if answer == 201:
            device.accepted.put(message)
        return self._answer(*(answer if isinstance(answer, tuple) else (answer, {})))

    def _answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
