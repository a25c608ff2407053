"""The peer: a FastAPI route that makes one durable insert through SQLAlchemy, and does nothing else.

python bare.py PORT DATABASE
"""

import sys

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from oddtrick.storage.database import Database

engine = Database(sys.argv[2]).engine
if engine.dialect.name == "sqlite":  # its threads poll for the one write lock, and one may lose for long
    sa.event.listen(engine, "connect", lambda driver, *_: driver.execute("PRAGMA busy_timeout = 60000"))
    engine.dispose()
rows = sa.Table("bare", sa.MetaData(), sa.Column("id", sa.Text), sa.Column("move", sa.Text))
rows.create(engine, checkfirst=True)
insert = sa.insert(rows)
app = FastAPI()


class Row(BaseModel):
    id: str
    move: str


@app.post("/threaded")
def threaded(row: Row) -> dict[str, str]:
    with engine.begin() as connection:
        connection.execute(insert, {"id": row.id, "move": row.move})
    return {"id": row.id}


@app.post("/blocking")
async def blocking(row: Row) -> dict[str, str]:
    """It holds up the event loop, as no real server may, but on a quick disk it is the faster."""
    return threaded(row)


uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")
