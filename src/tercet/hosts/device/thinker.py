"""What `web/src/device/thinker.worker.ts` calls. It imports the games, and no more."""

import gc
import pickle
from typing import Any

from pyodide.ffi import to_js

import tercet.games.registry  # noqa: F401 (It is most of the start-up, and every job needs it.)

gc.freeze()
gc.enable()


def think(question: Any) -> Any:
    """None if the job needs NumPy and the words, and they are not installed yet."""
    outcome: tuple[object, Exception | None]
    try:
        job, given = pickle.loads(question.to_bytes())
        outcome = job(*given), None
    except ModuleNotFoundError as error:
        if error.name != "numpy":
            raise
        return None
    except Exception as error:
        outcome = None, error
    return to_js(pickle.dumps(outcome))
