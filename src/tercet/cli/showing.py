"""What the commands share for people's eyes. Colour and progress show only on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from tercet.games.engine.chance import Estimate

# No markup, so that a user's text stays text.
console = Console(markup=False, highlight=False, emoji=False)


def table(*headers: str) -> Table:
    return Table(*headers, box=box.SIMPLE_HEAD, show_edge=False)


def interval(estimate: Estimate, digits: int) -> str:
    return f"{estimate.low:.{digits}%} to {estimate.high:.{digits}%}"


@contextmanager
def progress(total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each number of games played."""
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda games: bar.advance(task, games)
