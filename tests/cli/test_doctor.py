"""`tercet doctor` finds each fault, and says what to do."""

from datetime import datetime, timedelta

from tercet.db.backups import Backups
from tests.support.nginx import STRIPPING_PATH, nginx
from tests.support.server import Server, free_port


def to_mend(result):
    status, output, _ = result
    lines = [line for line in output.splitlines() if line.startswith("MEND")]
    assert status == bool(lines), output
    return " ".join(lines)


def test_it_follows_the_public_address_through_a_proxy(tercet, tmp_path):
    db, port = tmp_path / "tercet.db", free_port()
    address = f"http://127.0.0.1:{port}/games"
    with Server(db, "--public-url", address) as server:
        doctor = f"doctor --db {db} --port {server.port} --public-url"
        assert "Nothing answers at" in to_mend(tercet(f"{doctor} {address}"))
        hiding = {"proxy_set_header X-Forwarded-For $remote_addr;": ""}
        with nginx(tmp_path, [server], port=port, changes=STRIPPING_PATH | hiding):
            assert "send X-Forwarded-For" in to_mend(tercet(f"{doctor} {address}"))
        with nginx(tmp_path, [server], port=port, changes=STRIPPING_PATH) as front:
            assert to_mend(tercet(f"{doctor} {address}")) == ""
            assert "other than Tercet" in to_mend(tercet(f"{doctor} {front.url}"))
            self_signed = f"https://127.0.0.1:{front.tls_port}/games"
            assert "certificate" in to_mend(tercet(f"{doctor} {self_signed}"))
            front.socket_block.touch()
            assert "pass the Upgrade" in to_mend(tercet(f"{doctor} {address}"))


def test_it_finds_a_missing_or_damaged_database_and_a_stale_backup(tercet, tmp_path):
    db = tmp_path / "tercet.db"
    doctor = f"doctor --db {db} --port {free_port()}"
    assert "is not there" in to_mend(tercet(doctor))
    assert not db.exists()
    with Server(db, "--backups", "0") as server:
        server.player()
    backup = Backups(str(db)).make_daily(datetime.now() - timedelta(days=9), 7)
    assert "The newest is from" in to_mend(tercet(doctor))
    db.write_bytes(db.read_bytes()[:-1500])
    assert f"restore {backup} " in to_mend(tercet(doctor))
