"""The server, and the page that it serves."""

from gaps.server._access import Access, network_token
from gaps.server._app import create_app
from gaps.server._serving import listen, serve

__all__ = ["Access", "create_app", "listen", "network_token", "serve"]
