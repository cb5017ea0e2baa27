"""`gaps web`: serves the game to a browser."""

import sys

import click

from gaps.cli._command import Command
from gaps.cli._output import note, result
from gaps.i18n import N_, _

DEFAULT_PORT = 8413


@click.command(
    "web",
    cls=Command,
    help=N_("Open the table in your browser."),
    epilog="gaps web\ngaps web --host 0.0.0.0",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=N_("The port, up to 65535; 0 is any free one. Default: 8413."),
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help=N_("The address to serve on; 0.0.0.0 lets in a phone on your home network."),
)
@click.option("--new-token", is_flag=True, help=N_("Replace the secret in the address."))
@click.option("--no-browser", is_flag=True, help=N_("Only print the address."))
@click.pass_obj
def command(language: str | None, port: int, host: str, new_token: bool, no_browser: bool) -> None:
    from gaps.cli._wiring import open_service
    from gaps.server import Access, create_app, kept_token, listen, serve
    from gaps.store import data_folder

    with listen(host, port) as listener, open_service() as service:
        access = Access.of(listener, host, kept_token(data_folder(), new_token))
        if port not in (0, access.port):
            note(_("Port {busy} is busy, so Gaps took {port}.", busy=port, port=access.port))
        app = create_app(service, access)
        addresses = access.addresses(language)
        _announce(addresses, access.is_on_network)
        for_browser = addresses[0].replace(access.token, access.ticket)
        serve(app, listener, None if no_browser else for_browser)


def _announce(addresses: list[str], on_network: bool) -> None:
    """Prints where to play, with a QR code for a phone if the server is on the network."""
    result(_("The table is at {address}", address=addresses[0]))
    if on_network:
        import segno

        for address in addresses[1:]:
            result(_("or at {address}", address=address))
        result(_("Point your phone's camera here. Anyone with this address can play your games."))
        segno.make(addresses[0], micro=False).terminal(sys.stdout, compact=True, border=2)
        sys.stdout.flush()
    note(_("Keep this window open while you play. Ctrl-C stops Gaps."))
