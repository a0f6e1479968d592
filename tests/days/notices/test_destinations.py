"""Which endpoints, addresses and mail servers are taken, and how a password travels."""

import ssl
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.mime.text import MIMEText
from ipaddress import ip_address

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tercet.days.notices.outbox import TryLater
from tercet.days.notices.push import PushServices, contact_for
from tercet.days.notices.smtp import mail_server_at
from tercet.games.engine.errors import Invalid
from tercet.people.addresses import clean_address
from tests.support.mail import PostOffice
from tests.support.push_service import decoded, decrypt


def test_the_stand_in_decrypts_the_example_of_rfc_8291():
    private = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS"
        "6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qu"
        "lcy4a-fN"
    )
    key, auth = ec.derive_private_key(private, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt(body, key, auth) == b"When I grow up, I want to be a watermelon"


@pytest.mark.parametrize(
    ("endpoint", "name"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:APA91b-_", "google"),
        ("https://updates.push.services.mozilla.com:443/wpush/v2/gAAAA", "mozilla"),
        ("https://web.push.apple.com/QGuQ", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d", "microsoft"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.org/a", None),
        ("https://fcm.googleapis.com@example.org/a", None),
        ("https://ann@fcm.googleapis.com/a", None),
        ("https://example.org\\@fcm.googleapis.com/a", None),
        ("https://example.org/.push.apple.com/a", None),
        ("https://example.org#.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://fcm.googleapis.com/a\n", None),
        ("http://127.0.0.1:8000/a", None),
    ],
)
def test_only_known_services_are_named(endpoint, name):
    assert PushServices().name_of(endpoint) == name


@pytest.mark.parametrize(
    "host", ["localhost", "pi.local", "nas.home.arpa", "cards.internal", "192.168.1.5", "[::1]"]
)
def test_a_push_service_is_given_only_a_public_name_as_the_contact(host):
    assert contact_for(f"https://{host}:8443") == contact_for(None) == "mailto:tercet@example.com"
    assert contact_for("https://local.example.org:8443/games") == "https://local.example.org"


def test_a_stand_in_must_be_on_this_machine():
    with pytest.raises(ValueError, match="needs the form"):
        PushServices("http://example.org:80")


@pytest.mark.parametrize(
    "typed", [" Ann@Example.ORG\n", '"Lee, A." < ann@example.org >', "mailto:ann@example.org"]
)
def test_an_address_is_taken_as_people_type_it(typed):
    assert clean_address(typed) == "ann@example.org"


@pytest.mark.parametrize(
    "typed", ["", "ann", "ann@example", "a@example.org, b@example.org", "a@example.org\nBcc: b"]
)
def test_anything_but_one_address_is_refused(typed):
    with pytest.raises(Invalid):
        clean_address(typed)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mail.example.org", "needs the form"),
        ("smtp://ann:hunter2/x@mail.example.org", "Percent-encode"),
        ("smtp://ann@mail.example.org?from=a@example.org", "both a user and a password"),
        ("smtp://ann:hunter2@mail.example.org?form=a@example.org", "only from"),
    ],
)
def test_a_bad_url_is_refused_without_quoting_it(url, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        mail_server_at(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("password", ["a[b", "]x[", "[::1]", "p@ss:w rd", "a+b&c=d"])
@pytest.mark.parametrize(("typed", "host"), [("mail.example.org",) * 2, ("[::1]", "::1")])
def test_a_password_is_taken_as_it_is_typed(password, typed, host):
    server = mail_server_at(f"smtp://me@example.org:{password}@{typed}:25?from=a@example.org")
    assert (server.user, server.password, server.host) == ("me@example.org", password, host)


def test_mail_never_goes_in_the_clear_to_another_machine(post):
    distant = replace(mail_server_at(post.url), on_this_machine=False)
    with pytest.raises(TryLater, match="STARTTLS"):
        distant.send(MIMEText("Hi"), "a@example.org")
    assert post.take("a@example.org") == []


@pytest.fixture
def certificate(tmp_path):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=mail")
    now, day = datetime.now(UTC), timedelta(days=1)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = unsigned.add_extension(loopback, critical=False).sign(key, SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    (file := tmp_path / "mail.pem").write_bytes(private + signed.public_bytes(Encoding.PEM))
    return file


@pytest.mark.parametrize(
    ("scheme", "tls", "trusted"),
    [
        ("smtp", "tls_context", True),
        ("smtps", "ssl_context", True),
        ("smtp", "tls_context", False),
        ("smtps", "ssl_context", False),
        ("smtp", None, False),
    ],
)
def test_a_password_leaves_only_for_a_trusted_certificate(
    certificate, monkeypatch, scheme, tls, trusted
):
    context, logins = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain(certificate)

    def log_in(*arguments):
        logins.append(tuple(arguments[-1]))
        return AuthResult(success=True)

    options = {tls: context} if tls else {}
    with PostOffice(authenticator=log_in, auth_require_tls=False, **options) as post:
        local = mail_server_at(f"{scheme}://me%40example.org:p%2Fw@127.0.0.1:{post.port}")
        distant, letter = replace(local, on_this_machine=False), (MIMEText("Hi"), "a@example.org")
        if trusted:
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
            distant.send(*letter)
        else:
            with pytest.raises(TryLater):
                distant.send(*letter)
            assert logins == []
            local.send(*letter)
        assert (logins, len(post.take("a@example.org"))) == ([(b"me@example.org", b"p/w")], 1)
