"""`--share`: a public address from a Cloudflare quick tunnel, which needs no account."""

import logging
import os
import re
import shutil
import subprocess
import threading
from concurrent.futures import Future

from tercet.http.network import CannotListen

_TIMEOUT_SECONDS = 45
# Its errors name api.trycloudflare.com, which is not ours.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = "Registered tunnel connection"
_NO_ADDRESS = "cloudflared gave no address. Is this computer online?"
_NO_CONNECTION = (
    "cloudflared got an address but could not connect. This network may block port 7844: "
    "try another, such as a phone's hotspot."
)
_HOW_TO_GET_IT = (
    "--share needs cloudflared. Install it with “brew install cloudflared”, “winget install "
    "Cloudflare.cloudflared”, or from https://github.com/cloudflare/cloudflared/releases."
)

_log = logging.getLogger(__name__)


class Tunnel:
    """Once made, it is connected."""

    def __init__(self, port: int) -> None:
        if (program := shutil.which("cloudflared")) is None:
            raise CannotListen(_HOW_TO_GET_IT)
        # Ingress rules in the user's own config file would beat --url, and publish their target.
        options = ["--config", os.devnull, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]
        self._process = subprocess.Popen(
            [program, "tunnel", *options],
            env={name: value for name, value in os.environ.items() if _is_passed_on(name)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._address: str | None = None
        self._closed = False
        connected = Future[str]()
        threading.Thread(target=self._read_log, args=[connected], daemon=True).start()
        try:
            self.url = connected.result(_TIMEOUT_SECONDS)
        except BaseException as error:
            self.close()
            if isinstance(error, TimeoutError):
                raise CannotListen(_NO_CONNECTION if self._address else _NO_ADDRESS) from None
            raise

    def close(self) -> None:
        """Asked politely, cloudflared waits 30 seconds for open sockets. It has nothing to save."""
        self._closed = True
        self._process.kill()
        self._process.wait()

    def _read_log(self, connected: Future[str]) -> None:
        """Reads to the end, because cloudflared would stall on a full pipe."""
        assert self._process.stdout
        last = "no message"
        for line in self._process.stdout:
            last = line.strip()
            if not self._address and (address := _ADDRESS.search(line)):
                self._address = address[0]
            if self._address and _CONNECTED in line and not connected.done():
                connected.set_result(self._address)
        if not connected.done():
            cause = f"{_NO_CONNECTION} It said" if self._address else "cloudflared stopped"
            connected.set_exception(CannotListen(f"{cause}: {last}"))
        elif self._process.wait() and not self._closed:
            # Its last line is left out, because it may hold a request's address and so a key.
            _log.warning("cloudflared stopped, so %s is gone. Start Tercet again.", self._address)


def _is_passed_on(variable: str) -> bool:
    """cloudflared's own variables can also change what it publishes, or silence its log."""
    return not variable.startswith("TUNNEL_") or variable == "TUNNEL_TRANSPORT_PROTOCOL"
