"""What Windows and macOS do differently, acted out here."""

import asyncio
import os
import socket
import subprocess
import tomllib
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path

import ifaddr
import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tercet.hosts.server.event_loop import next_accepted, report_unless_failed_accept
from tercet.http import network
from tercet.http.network import named_by_bsd, named_by_linux
from tests.support.server import TERCET, free_port

HOME = "10.0.0.7"


@pytest.mark.parametrize(
    ("real", "other", "default"),
    [
        ("Intel(R) Wi-Fi 6 AX201", "Some Unknown Adapter", "real"),
        ("Hyper-V Virtual Ethernet Adapter", "Realtek PCIe GbE", "real"),
        ("Intel(R) Wi-Fi 6 AX201", "VirtualBox Host-Only Ethernet Adapter", None),
        ("Intel(R) Wi-Fi 6 AX201", "VMware Virtual Ethernet Adapter for VMnet8", None),
        ("en0", "bridge100", None),
        ("en0", "utun4", "other"),
        ("Intel(R) Wi-Fi 6 AX201", "WireGuard Tunnel", "other"),
    ],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, real, other, default):
    adapters = [
        ifaddr.Adapter(other, other, [ifaddr.IP("192.168.56.1", 24, other)], index=1),
        ifaddr.Adapter(real, real, [ifaddr.IP(HOME, 24, real)], index=2),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "default_adapter", lambda: {"other": 1, "real": 2}.get(default))
    assert network.lan_addresses() == [HOME, "192.168.56.1"]


def test_the_default_route_is_read_from_each_systems_table():
    heading = "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT\n"
    local = "docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0\n"
    wired = "eth0 00000000 0100000A 0003 0 0 1000 00000000 0 0 0\n"
    wifi = "wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0\n"
    assert named_by_linux(heading + local + wired + wifi) == "wlan0"
    assert named_by_linux(heading + local) is None
    assert named_by_bsd("    gateway: 10.0.0.1\n  interface: en0\n      flags: <UP>\n") == "en0"
    assert named_by_bsd("") is None


@pytest.mark.parametrize("first_is_lan", [True, False])
def test_a_second_server_is_refused_where_the_system_would_let_it_bind(monkeypatch, first_is_lan):
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    port = free_port()
    with (
        network.listen(port, lan=first_is_lan),
        pytest.raises(network.CannotListen, match="in use"),
    ):
        network.listen(port, lan=not first_is_lan)


def test_a_failed_accept_is_tried_again_until_the_listener_is_closed():
    async def accept(_):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    outcomes = [OSError("The network name is no longer available"), "Ann", OSError("Closed")]
    with socket.socket() as listener:
        assert asyncio.run(next_accepted(accept, listener)) == "Ann"
    with pytest.raises(OSError, match="Closed"):
        asyncio.run(next_accepted(accept, listener))


def test_a_failed_accept_is_kept_out_of_the_log_and_other_failures_are_not(caplog):
    with closing(asyncio.new_event_loop()) as loop:
        for task in ("IocpProactor.accept.<locals>.accept_coro()", "sweep_forever()"):
            context = {"message": task, "future": f"<Task coro={task}>", "exception": OSError()}
            report_unless_failed_accept(loop, context)
    assert [record.getMessage().splitlines()[0] for record in caplog.records] == ["sweep_forever()"]


def test_redirected_output_is_utf_8_whatever_the_code_page(own_server):
    def output(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        return subprocess.check_output([*TERCET, *arguments], env=environment).decode()

    own_server.player("Łucja 🦊")
    assert "Łucja 🦊" in output("players", "--db", own_server.db)
    assert not output("set", "solve", "1rfo", "2rfo", "3rfo").isascii()


def test_dependencies_have_lower_bounds_and_uvicorn_stays_at_the_release_that_is_extended():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    ranges = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert [name for name, allowed in ranges.items() if ">=" not in str(allowed)] == []
    uvicorn = Version(version("uvicorn"))
    assert f"{uvicorn.major}.{uvicorn.minor + 1}" not in ranges["uvicorn"]
