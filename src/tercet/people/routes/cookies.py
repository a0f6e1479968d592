"""The page's cookie. It is named for its installation, since cookies ignore a host's ports."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from tercet.http.proxies import path_in_browser
from tercet.services import services_of

_EARLIER_NAME = "tercet"
_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def cookie_name(connection: HTTPConnection) -> str:
    return f"tercet_{services_of(connection).installation}"


def token_in_cookie(connection: HTTPConnection) -> str:
    """Browsers send the cookie of our path before one of the root. Starlette keeps the last."""
    found: dict[str, str] = {}
    for header in connection.headers.getlist("cookie"):
        for cookie in header.split(";"):
            name, _, token = cookie.strip().partition("=")
            found.setdefault(name, token)
    # A browser that last came under release 0.2.0 or earlier has only the old name.
    return found.get(cookie_name(connection)) or found.get(_EARLIER_NAME, "")


def came_by_https(request: HTTPConnection) -> bool:
    # The host's own browser and phones on the wifi still use plain HTTP beside a public address.
    return request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    name, path, secure = cookie_name(request), _path(request), came_by_https(request)
    response.set_cookie(name, token, _SECONDS, path=path, httponly=True, secure=secure)


def delete_cookie(request: HTTPConnection, response: Response) -> None:
    response.delete_cookie(cookie_name(request), path=_path(request))


def _path(request: HTTPConnection) -> str:
    return f"{path_in_browser(request)}/"
