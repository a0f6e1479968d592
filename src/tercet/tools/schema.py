"""The database table of score sheets."""

from sqlalchemy import Column, Integer, Table, Text

from tercet.db.database import metadata

# `sheet` is JSON that only the page reads. It is text, so that its size can be added up.
score_sheets = Table(
    "score_sheets",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("sheet", Text, nullable=False),
)
