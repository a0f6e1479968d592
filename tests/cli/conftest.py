import shlex

import pytest
from typer.testing import CliRunner

from tercet.cli import app


@pytest.fixture
def tercet(tmp_path, monkeypatch):
    """Runs a command in a folder with these files. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, stdin=b"", **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        done = CliRunner().invoke(app, shlex.split(command), stdin, catch_exceptions=False)
        return done.exit_code, done.stdout, done.stderr

    return run
