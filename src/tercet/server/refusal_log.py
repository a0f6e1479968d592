"""Refusals, for the operator. A cause that needs them is logged, at most once a minute."""

import logging
from time import monotonic

from tercet.games.engine.errors import Refusal
from tercet.metrics import REFUSALS

_QUIET_SECONDS = 60
# Refusals with other statuses may quote what a player typed.
_NEEDS_THE_OPERATOR = {429: "A limit was reached", 503: "A request could not be served"}
_ROUTINE = {"table_reloading"}

_log = logging.getLogger(__name__)
_quiet_until: dict[str, float] = {}


def note_refusal(status: int, refusal: Refusal) -> None:
    REFUSALS.labels(status, refusal.code).inc()
    _log.debug("Refused with %s: %s", status, refusal.code)
    if status not in _NEEDS_THE_OPERATOR or refusal.code in _ROUTINE:
        return
    if monotonic() >= _quiet_until.get(refusal.code, 0):
        _quiet_until[refusal.code] = monotonic() + _QUIET_SECONDS
        _log.warning("%s (%s): %s", _NEEDS_THE_OPERATOR[status], refusal.code, refusal)
