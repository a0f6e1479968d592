"""A device's name, from its User-Agent header. None of the header's own text is kept."""

# The first match wins, because browsers also name those that they descend from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
    "Mozilla/": "A browser",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux",
}


def device_label(user_agent: str) -> str:
    if not (browser := _first_named(_BROWSERS, user_agent)):
        return "A program"
    system = _first_named(_SYSTEMS, user_agent)
    return f"{browser} on {system}" if system else browser


def installs_with_own_cookies(user_agent: str) -> bool:
    """Every browser on an iPhone or iPad. An iPad's Safari says that it is on a Mac."""
    system = _first_named(_SYSTEMS, user_agent)
    return system in ("iPhone", "iPad") or device_label(user_agent) == "Safari on Mac or iPad"


def _first_named(names: dict[str, str], user_agent: str) -> str | None:
    return next((name for mark, name in names.items() if mark in user_agent), None)
