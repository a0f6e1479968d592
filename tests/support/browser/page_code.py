"""The page's own modules, run under Node."""

import json
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen

WEB = Path(__file__).parents[3] / "web"


@cache
def _node():
    """One for all the tests. It ends with its input."""
    return Popen(["node", "evaluate.js"], stdin=PIPE, stdout=PIPE, cwd=WEB, encoding="utf-8")


def on_the_page(module, call="(module) => ({ ...module })", input=None):
    """What the JavaScript function `call` returns for this module of `web/src` and this input."""
    node = _node()
    print(json.dumps({"module": module, "call": call, "input": input}), file=node.stdin, flush=True)
    if not (answer := node.stdout.readline()):
        _node.cache_clear()
        raise AssertionError(f"Node failed on {module}: see its errors")
    return json.loads(answer)
