"""Adds drives and tournaments. Stored rows are left as they are."""

import sqlalchemy as sa
from alembic import op

from oddtrick.storage.migrations.versions.r0006_no_gaps import refuse_gaps

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "event_changes",
        sa.Column(
            "event_id",
            sa.String(32),
            sa.ForeignKey("events.id", name="event_changes_event"),
            primary_key=True,
        ),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
    )
    refuse_gaps("event_changes", "event_id")
