"""Recording a running server with py-spy."""

import shutil
import signal
import subprocess
from contextlib import contextmanager

_FORMATS = {".svg": "flamegraph", ".json": "speedscope"}


@contextmanager
def recorded(pid, file):
    if not shutil.which("py-spy"):
        print(f"py-spy is not on the PATH. The server's pid is {pid}.", flush=True)
        yield
        return
    command = ["py-spy", "record", f"--pid={pid}", f"--output={file}", "--nonblocking", "--threads"]
    command += ["--rate=250", f"--format={_FORMATS.get(file.suffix, 'raw')}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as spy:
        if not spy.stdout.readline():
            raise SystemExit(f"py-spy could not attach to the server, whose pid was {pid}.")
        try:
            yield
        finally:
            spy.send_signal(signal.SIGINT)
            spy.communicate()
