"""What servers that share a database tell each other."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "sightings",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.String(32), primary_key=True),
        sa.Column("is_connected", sa.Boolean, nullable=False),
        sa.Column("lingers", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("sightings_by_age", "sightings", ["is_connected", "seen_at"])
    op.create_table(
        "drafts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("moves", sa.JSON, nullable=False),
        sa.Column("judged", sa.Integer, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
