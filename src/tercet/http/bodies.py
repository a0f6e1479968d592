"""Which requests carry a file, and refusing text that is not Unicode."""

import json
import re

from starlette.requests import HTTPConnection, Request
from starlette.types import Scope

from tercet.games.engine.errors import Malformed

_PERCENT_ENCODED = re.compile(rb"%ED%[AB][0-9A-F]", re.IGNORECASE)
# An escape, its bytes in UTF-8, or a zero byte of UTF-16 or UTF-32.
_MAY_HOLD_ONE = re.compile(rb"\\u[dD]|\xed|\x00")


def is_upload(scope: Scope) -> bool:
    path: str = scope["path"]
    return path.startswith("/api/tools/") and path.endswith("/photo")


async def refuse_lone_surrogates(connection: HTTPConnection) -> None:
    url = connection.scope["raw_path"] + b"?" + connection.scope["query_string"]
    body = b""
    if isinstance(connection, Request) and not is_upload(connection.scope):
        body = await connection.body()
    if _PERCENT_ENCODED.search(url) or (_MAY_HOLD_ONE.search(body) and _holds_one(body)):
        raise Malformed("The request holds a lone surrogate, which is not text.", code="not_text")


def _holds_one(body: bytes) -> bool:
    try:
        json.dumps(json.loads(body), ensure_ascii=False).encode()
    except UnicodeEncodeError:
        return True
    except (ValueError, RecursionError):  # It is not JSON, which a route with a body refuses.
        pass
    return False
