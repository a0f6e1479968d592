"""TERCET_UNEVEN=1 gives Chromium a network that delays at random, to bring races to light."""

import os
import time
from contextlib import contextmanager, suppress
from random import Random
from socket import create_connection
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.support.relay import carry_both_ways

UNEVEN = os.environ.get("TERCET_UNEVEN") == "1"
DELAYS_SECONDS = {0: 70, 0.03: 15, 0.15: 10, 0.5: 5}
"""With the share of packets, in percent, that get each."""

_SOCKS_NO_PASSWORD = b"\x05\x00"
_SOCKS_CONNECTED = b"\x05\x00\x00\x01" + bytes(6)


@contextmanager
def uneven_network(hosts):
    """Gives Chromium's arguments for a SOCKS proxy. It takes `hosts` to loopback, and no others."""
    luck = Random()

    def delay():
        time.sleep(*luck.choices(list(DELAYS_SECONDS), DELAYS_SECONDS.values()))

    class Connection(StreamRequestHandler):
        def handle(self):
            with suppress(OSError, ValueError):
                host, port = self._destination()
                if host in hosts:
                    with create_connection(("127.0.0.1", port)) as far:
                        self.wfile.write(_SOCKS_CONNECTED)
                        carry_both_ways(self.request, far, delay)

        def _destination(self):
            _, methods = self.rfile.read(2)
            self.rfile.read(methods)
            self.wfile.write(_SOCKS_NO_PASSWORD)
            *_, length = self.rfile.read(5)  # Chromium always sends a name, never an address.
            return self.rfile.read(length).decode(), int.from_bytes(self.rfile.read(2))

    class Proxy(ThreadingTCPServer):
        daemon_threads = True
        request_queue_size = 64

    with Proxy(("127.0.0.1", 0), Connection) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        port = proxy.server_address[1]
        yield [f"--proxy-server=socks5://127.0.0.1:{port}", "--proxy-bypass-list=<-loopback>"]
        proxy.shutdown()
