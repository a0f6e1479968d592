"""What each feature keeps about a player, and so how one is exported, forgotten or pruned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Column, Connection

from tercet.games.engine.model import Json, Time
from tercet.people import addresses, devices, invitations, languages, players, ways_in
from tercet.people.devices import SignedIn
from tercet.people.schema import admissions, bans, keys, mailboxes


@dataclass(frozen=True, slots=True)
class Belongings:
    """One feature's. `services.py` lists them all."""

    export: Callable[[Connection, SignedIn, Time], Json]
    """Its fields of a profile's download. They hold no key, token, seed or hidden card."""
    deleted_with_player: Sequence[Column[str]] = ()
    """A row goes when the player in one of these columns deletes their profile."""
    forget: Callable[[Connection, str], None] = lambda connection, player_id: None
    """Whatever else must go, or lose their name. It runs before any row is deleted."""
    naming_players: Sequence[Column[str]] = ()
    """Other columns that hold a player's id. Nobody who is in any of these lists is pruned."""
    deleted_with_game: Sequence[Column[str]] = ()
    """A row goes when the game in one of these columns is pruned."""
    keeping_games: Sequence[Column[str]] = ()
    """No game is pruned while its code is in one of these columns."""
    count_games: Callable[[Connection, str], int] = lambda connection, player_id: 0


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    player_id = device.player.id
    picked, browser = languages.stored(connection, player_id)
    return {
        "id": player_id,
        "devices": devices.of_player(connection, player_id, device.token),
        "email": addresses.address_of(connection, player_id),
        "invitations": invitations.of_player(connection, player_id, now),
        "language": {"picked": picked, "browser": browser},
        "link_made_at": ways_in.link_made_at(connection, player_id, now),
    }


BELONGINGS = Belongings(
    export=_export,
    deleted_with_player=(
        keys.c.owner_id,
        mailboxes.c.player_id,
        *admissions.c["player_id", "inviter_id"],
    ),
    forget=devices.sign_out_player,
    naming_players=(bans.c.player_id,),
)


def export(
    connection: Connection, device: SignedIn, now: Time, features: Sequence[Belongings]
) -> Json:
    parts = (feature.export(connection, device, now) for feature in features)
    return {name: value for part in parts for name, value in part.items()}


def forget(connection: Connection, device: SignedIn, features: Sequence[Belongings]) -> None:
    devices.hold_profile(connection, device)
    player_id = device.player.id
    for feature in features:
        feature.forget(connection, player_id)
        for column in feature.deleted_with_player:
            connection.execute(column.table.delete().where(column == player_id))
    players.mark_deleted(connection, player_id)


def count_games(connection: Connection, player_id: str, features: Sequence[Belongings]) -> int:
    """Finished or not. A club that they lead counts as one, and so does a score sheet."""
    return sum(feature.count_games(connection, player_id) for feature in features)
