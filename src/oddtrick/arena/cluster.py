"""Connects a match to a Dask cluster, and explains what is wrong with one."""

import pkgutil
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import TYPE_CHECKING

from oddtrick.rules import OddtrickError
from oddtrick.rules.wording import listed

if TYPE_CHECKING:
    from distributed import Client

_SECONDS_TO_CONNECT = 10
_LONGEST_EXPLANATION = 600
_WHERE_TO_INSTALL = "The scheduler and every worker need the same version of Oddtrick as this computer."


class Cluster:
    """An executor on a cluster, and the `width`: how many deals to keep under way there."""

    def __init__(self, client: "Client", address: str, warn: Callable[[str], None]) -> None:
        self._client, self._address, self._warn = client, address, warn
        self._is_empty = False
        self.executor: Executor = client.get_executor(pure=False)
        self.width = max(32, 2 * sum(client.nthreads().values()))

    def check_installed(self) -> None:
        """Asks each worker to import Oddtrick, since one that cannot would die of its first deal."""
        answers = self._client.run(pkgutil.resolve_name, "oddtrick:__name__", on_error="return")
        lacking = {worker: error for worker, error in answers.items() if isinstance(error, ImportError)}
        if not lacking:
            return
        cause = _explanation(next(iter(lacking.values())))
        if len(lacking) == len(answers):
            raise OddtrickError(f"No Dask worker can import Oddtrick ({cause}). {_WHERE_TO_INSTALL}")
        self._warn(f"Oddtrick cannot be imported at {listed(lacking, 'or')} ({cause}). {_WHERE_TO_INSTALL}")

    def check_for_workers(self) -> None:
        """Says so when the cluster has no workers. It is no error, as some clusters start them on demand."""
        was_empty, self._is_empty = self._is_empty, not self._client.nthreads()
        if self._is_empty and not was_empty:
            self._warn(
                f"The Dask scheduler at {self._address} has no workers, so the match is waiting for one. "
                f"Start one where Oddtrick is installed: dask worker {self._address}"
            )


def check_dask() -> None:
    try:
        import distributed  # noqa: F401
    except ImportError:
        raise OddtrickError("A cluster needs Oddtrick to be installed with its cluster extra.") from None


@contextmanager
def connect(address: str, warn: Callable[[str], None]) -> Iterator[Cluster]:
    """Connects to a Dask cluster, which plays a deal again elsewhere if its worker is lost."""
    check_dask()
    from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise OddtrickError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            cluster = Cluster(client, address, warn)
            cluster.check_installed()
            yield cluster
        except KilledWorker as error:
            raise OddtrickError(
                "One deal ended every worker that tried it. Run without a cluster to see why. "
                f"Dask says: {_explanation(error)}"
            ) from None
        except OddtrickError:
            raise
        except Exception as error:  # Dask reports a lost scheduler in several ways, one of them a ValueError
            # Dask wraps the error of a scheduler that cannot unpickle a deal.
            if isinstance(error.__cause__, ImportError | AttributeError):
                what = f"The Dask scheduler at {address} cannot load the match. {_WHERE_TO_INSTALL}"
            else:
                what = f"The Dask cluster at {address} failed or was lost."
            raise OddtrickError(f"{what} Dask says: {_explanation(error)}") from None


def _explanation(error: BaseException) -> str:
    """An error and its cause, in their own words and on one line."""
    parts = (
        f"{type(each).__name__}: {each}".removesuffix(": ")
        for each in (error.__cause__, error)
        if each is not None
    )
    return " ".join("; ".join(parts).split())[:_LONGEST_EXPLANATION]
