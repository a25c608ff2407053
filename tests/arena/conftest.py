from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def own_bots_can_be_imported(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
