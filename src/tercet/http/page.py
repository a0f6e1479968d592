"""Serves the page, which the build puts in `static/`."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from tercet.http.proxies import UNKNOWN_PATH, ProxyMistakes

STATIC = Path(__file__).with_name("static")
# Python would ask the system, and Windows' registry may call a script text/plain.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    # With no-referrer, some browsers would hide the Origin that `require_own_page` reads.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# A Web Worker is ruled by its own script's policy.
_WORKERS_POLICY = "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'"
MANIFEST = {
    "name": "Tercet",
    "description": "A card table for you and your friends.",
    "display": "standalone",
    "background_color": "#14524d",
    "theme_color": "#14524d",
    "icons": [
        {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"},
    ],
}
SCREENS = (
    "t",
    "tv",
    "c",
    "leaders",
    "p",
    "replay",
    "rules",
    "learn",
    "daily",
    "review",
    "deal",
    "profile",
    "practice",
    "move",
    "email",
    "tools",
    "operator",
)

_PUBLIC_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_OWN_FOLDERS = (*SCREENS, "api", "assets", "device", "healthz", "metrics")


class _Page(StaticFiles):
    def __init__(self, public_path: str, mistakes: ProxyMistakes) -> None:
        super().__init__(directory=STATIC)
        self._mistakes = mistakes
        self._policy, self._script = _POLICY, ""
        if public_path:
            # A proxy that strips the path sends /games and /games/ alike. Only the browser knows.
            script = f'if(location.pathname=="{public_path}")location.replace("{public_path}/")'
            digest = b64encode(sha256(script.encode()).digest()).decode()
            self._policy += f"; script-src 'self' 'sha256-{digest}'"
            self._script = f"<script>{script}</script>"

    async def get_response(self, path: str, scope: Scope) -> Response:
        folder = next(iter(Path(path).parts), None)
        if folder == "api":
            raise HTTPException(404, "There is no such route, or not for this method.")
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        is_screen = folder is None or folder in SCREENS
        response = self._screen(scope) if is_screen else await self._file(path, scope)
        # An asset's name holds a hash of its content.
        lasts = folder == "assets" and response.status_code != 404
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasts else "no-cache"
        response.headers.update(HEADERS)
        response.headers["Content-Security-Policy"] = (
            _WORKERS_POLICY if ".worker-" in path else self._policy
        )
        return response

    def _screen(self, scope: Scope) -> Response:
        """Its base is relative, so the page loads under any path, even one we were not told of."""
        way_up = "../" * (scope["raw_path"].count(b"/") - 1)
        html = (STATIC / "index.html").read_text(encoding="utf-8")
        base = f'<base href="./{way_up}" />{self._script}'
        return HTMLResponse(html.replace('<base href="./" />', base))

    async def _file(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException:
            headers = Headers(scope=scope)
            if "text/html" not in headers.get("accept", ""):
                raise
            self._mistakes.note_missing_page(headers)
            return PlainTextResponse(f"There is nothing here.\n\n{UNKNOWN_PATH}\n", 404)
        response.headers["Content-Type"] = _TYPES.get(Path(path).suffix, "application/octet-stream")
        return response


def page(public_path: str, mistakes: ProxyMistakes) -> ASGIApp:
    return GZipMiddleware(_Page(public_path, mistakes), compresslevel=6)


def public_url_of(typed: str) -> str:
    """The origin as a browser writes it, and then any path, with no slash at the end."""
    parts = urlsplit(typed.strip())
    path = parts.path.rstrip("/")
    is_plain = _PUBLIC_PATH.fullmatch(path) and not (
        parts.query or parts.fragment or parts.username
    )
    if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain:
        raise ValueError(
            "--public-url needs the form https://host or https://host/path, "
            f"with only a-z, digits and - _ . ~ in the path, not “{typed}”."
        )
    if path and (first := path.split("/")[1]) in _OWN_FOLDERS:
        raise ValueError(
            f"The path of --public-url cannot begin with /{first}, which Tercet uses itself. "
            "Choose another, such as /games."
        )
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(default_port)}{path}"
