"""Signing in with a key, making such keys, and taking a profile back from everyone else."""

from sqlalchemy import Connection

from tercet.games.engine.model import Time
from tercet.people import addresses, devices, keys, players
from tercet.people.addresses import SendMail
from tercet.people.devices import Sighting, SignedIn
from tercet.people.keys import SIGNING_IN, Key, Purpose
from tercet.people.players import Player
from tercet.refusals import NotFound, NotYours


class NoSuchLink(NotFound):
    """The key is wrong, used, replaced or out of date."""

    code = "link_expired"

    def __init__(self) -> None:
        super().__init__(
            "That link has been used or replaced, or is too old. Make a new one.",
            seconds=keys.TERMS["transfer"].seconds,
        )


def refuse_if_banned(player: Player) -> None:
    if player.banned:
        raise NotYours("Whoever runs this server has banned you from it.", code="banned")


def look_at(connection: Connection, secret: str, now: Time) -> tuple[Key, Player]:
    """A key that signs in, and its owner. It is not used up."""
    key = keys.find(connection, secret, SIGNING_IN, now)
    if not (key and key.owner_id):
        raise NoSuchLink
    (owner,) = players.named(connection, [key.owner_id])
    refuse_if_banned(owner)
    return key, owner


def sign_in(
    connection: Connection,
    secret: str,
    device: Sighting,
    earlier: SignedIn | None,
    shared: bool | None = None,
) -> SignedIn:
    """The device becomes the key's owner's. Unless `shared` says, a card's device is shared.

    A device that is theirs already keeps its token, and so its notices.
    """
    key, owner = look_at(connection, secret, device.at)
    players.hold(connection, owner.id)
    if not keys.use(connection, secret, SIGNING_IN, device.at):
        raise NoSuchLink
    if key.purpose == "personal":
        players.note_own_way_in(connection, owner.id)
    if key.purpose == "mailed":  # A mail that was sent twice has left a second key.
        keys.end(connection, ["mailed"], owner_id=owner.id)

    if earlier and earlier.player.id == owner.id:
        token, shared_unless_told = earlier.token, earlier.shared
    else:
        token, shared_unless_told = device.token, key.purpose == "card"
        if earlier:
            devices.sign_out(connection, earlier.token)
        devices.add(connection, owner.id, device, key.subject if key.purpose == "card" else None)
    shared = shared_unless_told if shared is None else shared
    devices.set_shared(connection, token, shared, device.at)
    return SignedIn(owner, token, shared)


def make_key(
    connection: Connection,
    device: SignedIn,
    secret: str,
    purpose: Purpose,
    now: Time,
    label: str | None = None,
) -> Key:
    devices.hold_profile(connection, device)
    return keys.add(connection, secret, purpose, device.player.id, now, subject=label)


def take_back(
    connection: Connection,
    device: SignedIn,
    secret: str,
    keep_address: str | None,
    send: SendMail,
    now: Time,
) -> None:
    """Leaves this device and one new personal link as the only ways in.

    The address stays too if it is `keep_address`, which the owner was shown.
    """
    player_id = device.player.id
    devices.hold_profile(connection, device)
    devices.sign_out_player(connection, player_id, but=device.token)
    keys.end(connection, keys.TERMS, owner_id=player_id)
    known = addresses.address_of(connection, player_id)
    if known and known.address != keep_address:
        addresses.remove(connection, device, send, now)
    keys.add(connection, secret, "personal", player_id, now)
    players.note_own_way_in(connection, player_id)


def link_made_at(connection: Connection, player_id: str, now: Time) -> Time | None:
    links = keys.of_owner(connection, player_id, ["personal"], now)
    return links[0].made_at if links else None


def has_another(connection: Connection, device: SignedIn, now: Time) -> bool:
    """Whether the profile could still be reached if this device were signed out."""
    player_id = device.player.id
    address = addresses.address_of(connection, player_id)
    signed_in = devices.of_player(connection, player_id, device.token)
    return bool(
        keys.of_owner(connection, player_id, ["personal", "card"], now)
        or (address and address.confirmed)
        or any(not (each.current or each.shared) for each in signed_in)
    )
