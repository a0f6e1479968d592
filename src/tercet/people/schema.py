"""The database tables of people."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    false,
)

from tercet.db.database import metadata

# One row. Its random name tells this database's cookies from those of another on the same host.
installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
)

# With `own_way_in`, they have confirmed a link or an address, and no card can sign them in.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("deleted", Boolean, nullable=False, server_default=false()),
    Column("own_way_in", Boolean, nullable=False, server_default=false()),
    Column("picked_language", Text),
    Column("browser_language", Text),
)

# A row for each device. Only a shared one has `expires_at`. `club` is that of its card.
tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("label", Text, nullable=False, server_default=""),
    Column("first_seen", Double),
    Column("last_seen", Double),
    Column("expires_at", Double, index=True),
    Column("club", Text),
    Column("browser", Text),
)

# Who has lately used each browser. A row outlives their profile, so that a ban can still find it.
browsers = Table(
    "browsers",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("used_by", Text, primary_key=True, index=True),
    Column("by_card", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False, index=True),
)

# `subject` is a card's club, an invitation's label, or the address to which a key was mailed.
keys = Table(
    "keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, index=True),
    Column("purpose", Text, nullable=False),
    Column("owner_id", Text, index=True),
    Column("subject", Text),
    Column("made_at", Double, nullable=False),
    Column("expires_at", Double),
    Column("uses", Integer, nullable=False),
)


bans = Table("bans", metadata, Column("player_id", Text, primary_key=True))

# `unsubscribe_key` signs nobody in, and every mail repeats it, so it is not hashed.
mailboxes = Table(
    "mailboxes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("address", Text, nullable=False, index=True),
    Column("confirmed", Boolean, nullable=False),
    Column("unsubscribe_key", Text, nullable=False, index=True),
    Column("unsubscribed", Boolean, nullable=False, server_default=false()),
    Column("refused", Boolean, nullable=False, server_default=false()),
)


admissions = Table(
    "admissions",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("inviter_id", Text, nullable=False),
    Column("invitation", Text),
)
