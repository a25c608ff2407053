"""The tables of the database. A change here needs a migration in `migrations/versions/`."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("rules", sa.JSON, nullable=False),
    sa.Column("dealer", sa.Integer, nullable=False),
    sa.Column("seats", sa.JSON, nullable=False),
    sa.Column("host_hash", sa.String(64), nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    # Follows from the changes. It is kept so that a restart finds these tables without replaying all.
    sa.Column("awaits_bot", sa.Boolean, nullable=False),
    sa.Index("tables_awaiting_a_bot", "awaits_bot"),
)

# Here, in `pad_changes` and in `event_changes`, a trigger refuses a version whose predecessor is not stored.
changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", name="changes_table"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("command", sa.String(64)),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
    sa.UniqueConstraint("table_id", "seat", "command", name="one_effect_a_command"),
)

# A review has finished hands only, and no table's id.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("seats", sa.JSON, nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    # Its `review_key`. That is its id too, except where a link from before revision 0005 has to last.
    sa.Column("content_key", sa.String(32)),
    sa.Index("reviews_by_content", "content_key"),
)

# One hand's reviewed moves, under one of its game's `findings_keys`.
findings = sa.Table(
    "findings",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("moves", sa.JSON, nullable=False),
)

pads = sa.Table(
    "pads",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("rules", sa.JSON, nullable=False),
    sa.Column("dealer", sa.Integer, nullable=False),
    sa.Column("names", sa.JSON, nullable=False),
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
)

pad_changes = sa.Table(
    "pad_changes",
    metadata,
    sa.Column("pad_id", sa.String(32), sa.ForeignKey("pads.id", name="pad_changes_pad"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("command", sa.String(64), nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
    sa.UniqueConstraint("pad_id", "command", name="one_effect_an_entry"),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("plan", sa.JSON, nullable=False),
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
)

# A row has all the actions that arrived together, each with its sender's id. The version alone settles races.
event_changes = sa.Table(
    "event_changes",
    metadata,
    sa.Column(
        "event_id", sa.String(32), sa.ForeignKey("events.id", name="event_changes_event"), primary_key=True
    ),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
)

# The rest is what servers that share a database tell each other. Times are the database's own, in seconds.
_TRANSIENT = {"transient": True}

servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
    info=_TRANSIENT,
)

sightings = sa.Table(
    "sightings",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("server_id", sa.String(32), primary_key=True),
    sa.Column("is_connected", sa.Boolean, nullable=False),
    sa.Column("lingers", sa.Boolean, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Index("sightings_by_age", "is_connected", "seen_at"),
    info=_TRANSIENT,
)

# A review that some server is working on, under the id that its findings will have.
drafts = sa.Table(
    "drafts",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("moves", sa.JSON, nullable=False),
    sa.Column("judged", sa.Integer, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    info=_TRANSIENT,
)
