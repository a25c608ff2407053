"""`oddtrick serve` runs the table's server without opening a browser."""

from typing import Annotated

import typer

from oddtrick.rules import OddtrickError

_DAY = 24 * 60 * 60

PublicUrlOption = Annotated[
    str | None, typer.Option(metavar="URL", help="The address that players use, behind a proxy or tunnel.")
]


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 is every interface.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", help="By default the remembered port. 0 takes any free one.")
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="SQLAlchemy's URL, such as sqlite:///games.db or postgresql://host/name. "
            "By default $ODDTRICK_DATABASE, or else a file in your data folder.",
        ),
    ] = None,
    public_url: PublicUrlOption = None,
    stand_in_after: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long a player is away before a bot may sit in.")
    ] = 30.0,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", help="Believe X-Forwarded-For from this address or network. Repeatable."
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, as in watchers=500. Repeatable."),
    ] = None,
) -> None:
    """Run the table's server without opening a browser."""
    from oddtrick.cli.data_folder import default_database
    from oddtrick.cli.hosting.addresses import read_network, read_public_url
    from oddtrick.cli.hosting.ports import FIRST_PORT, PortTakenError, listen, remembered_port
    from oddtrick.services.limits import Limits

    public_url = read_public_url(public_url)
    limits, proxies = Limits.read(limit or []), tuple(map(read_network, trusted_proxy or []))
    if not 0 <= stand_in_after <= _DAY:
        raise OddtrickError(f"--stand-in-after takes 0 to {_DAY} seconds, not {stand_in_after:g}.")
    try:
        listener = listen(host, (remembered_port() or FIRST_PORT) if port is None else port)
    except PortTakenError:
        from oddtrick.storage.claims import file_claimed_by_server

        # If the port's holder has this file too, advice to choose another port would lead nowhere.
        with file_claimed_by_server(database or default_database(), None):
            raise
    with listener:
        # The server is slow to import, so a bad option is refused first.
        from oddtrick.cli.hosting.run_server import run_server
        from oddtrick.server import Settings

        settings = Settings(
            database or default_database(),
            public_url=public_url,
            stand_in_after=stand_in_after,
            limits=limits,
            trusted_proxies=proxies,
        )
        run_server(listener, settings)
