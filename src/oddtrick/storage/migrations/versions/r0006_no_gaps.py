"""Has the database refuse a change whose predecessor it does not hold. Stored rows are left as they are."""

from alembic import op

revision = "0006"
down_revision = "0005"

_SQLITE = (
    "DROP TRIGGER IF EXISTS {changes}_no_gap",
    """CREATE TRIGGER {changes}_no_gap BEFORE INSERT ON {changes} WHEN {is_gap}
    BEGIN SELECT RAISE(ABORT, '{refusal}'); END""",
)
# It runs after the statement, so that one which stores a whole history may do so in any order.
_POSTGRESQL = (
    """CREATE OR REPLACE FUNCTION {changes}_no_gap() RETURNS trigger
    LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
        IF {is_gap} THEN RAISE check_violation USING MESSAGE = '{refusal}'; END IF;
        RETURN NULL;
    END $$""",
    "DROP TRIGGER IF EXISTS {changes}_no_gap ON {changes}",
    """CREATE TRIGGER {changes}_no_gap AFTER INSERT ON {changes}
    FOR EACH ROW EXECUTE FUNCTION {changes}_no_gap()""",
)


def upgrade() -> None:
    refuse_gaps("changes", "table_id")
    refuse_gaps("pad_changes", "pad_id")


def refuse_gaps(changes: str, owner: str) -> None:
    connection, refusal = op.get_bind(), "the change before this one is not stored"
    is_gap = f"""NEW.version <> 1 AND NOT EXISTS (
        SELECT 1 FROM {changes} WHERE {owner} = NEW.{owner} AND version = NEW.version - 1
    )"""
    for statement in _SQLITE if connection.dialect.name == "sqlite" else _POSTGRESQL:
        connection.exec_driver_sql(statement.format(changes=changes, is_gap=is_gap, refusal=refusal))
