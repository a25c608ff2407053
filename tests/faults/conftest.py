import pytest
from postgres import Postgres

pytest.register_assert_rewrite("faults.audit", "faults.players", "faults.servers")


@pytest.fixture(scope="session")
def _spare_postgres(postgres):
    with Postgres() as running:
        yield running


@pytest.fixture
def own_postgres(_spare_postgres):
    """One that a test may stop, since no other test's server is using it."""
    yield _spare_postgres
    if _spare_postgres.process.poll() is not None:
        _spare_postgres.start()
