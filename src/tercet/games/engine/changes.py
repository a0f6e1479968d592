"""What a table tells its game, besides moves."""

from typing import Literal

from tercet.games.engine.model import Fact, Seat


class Joined(Fact):
    type: Literal["joined"] = "joined"


class Left(Fact):
    type: Literal["left"] = "left"
    seat: Seat


class Absent(Fact):
    type: Literal["absent"] = "absent"
    seat: Seat


class Back(Fact):
    type: Literal["back"] = "back"
    seat: Seat


class BotSeated(Fact):
    """A bot has begun to play this seat, or has given it up to a person."""

    type: Literal["bot_seated"] = "bot_seated"
    seat: Seat
    seated: bool


class Helped(Fact):
    """The host has given this seat hints, or taken them away."""

    type: Literal["helped"] = "helped"
    seat: Seat
    helped: bool


class Paused(Fact):
    type: Literal["paused"] = "paused"
    by_host: bool = False


class Resumed(Fact):
    type: Literal["resumed"] = "resumed"


class TimeUp(Fact):
    """The game's deadline has passed."""


class Stopped(Fact):
    """The game is to end now, as it stands."""


RosterChange = Joined | Left | Absent | Back | BotSeated | Helped | Paused | Resumed
"""The changes that a game stores among its own events, as they are."""

Change = RosterChange | TimeUp | Stopped
