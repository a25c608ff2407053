"""Moves reviews and their findings to keys that a new house rule does not change."""

import hashlib
import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from oddtrick.services.reviews.keys import findings_keys, review_key

revision = "0005"
down_revision = "0004"

reviews = sa.table("reviews", *map(sa.column, ("id", "record", "content_key")), sa.column("seats", sa.JSON))
findings = sa.table("findings", sa.column("id"))


def upgrade() -> None:
    op.add_column("reviews", sa.Column("content_key", sa.String(32)))
    op.create_index("reviews_by_content", "reviews", ["content_key"])
    connection = op.get_bind()
    stored = set(connection.scalars(sa.select(findings.c.id)))
    for review_id in connection.scalars(sa.select(reviews.c.id)).all():
        is_this = reviews.c.id == review_id
        try:
            text, seats = connection.execute(
                sa.select(reviews.c.record, reviews.c.seats).where(is_this)
            ).one()
            record = json.loads(text)
            key, moved = review_key(record, seats), _new_keys(record)
        except (AttributeError, LookupError, TypeError, ValueError, sa.exc.OperationalError):
            continue  # no server can show a damaged review, and it must not keep the others from opening
        connection.execute(sa.update(reviews).where(is_this).values(content_key=key))
        for old, new in moved.items():
            if old in stored and new not in stored:
                connection.execute(sa.update(findings).where(findings.c.id == old).values(id=new))
                stored.add(new)


def _new_keys(record: dict[str, Any]) -> dict[str, str]:
    """An old key is a digest of the record's text up to a hand, with the rules that it was written with."""
    head, moved = json.dumps({name: record[name] for name in ("format", "game", "rules")})[:-1], {}
    for is_solved in True, False:
        text = hashlib.sha256(f'{is_solved} {head},\n "hands": ['.encode())
        for hand, new in zip(record["hands"], findings_keys(record, is_solved), strict=True):
            text.update(f"\n  {json.dumps(hand)}".encode())
            whole = text.copy()
            whole.update(b"]}\n")
            moved[whole.hexdigest()[:32]] = new
            text.update(b",")
    return moved
