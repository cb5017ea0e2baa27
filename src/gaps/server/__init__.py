"""Serves the service and its page over HTTP."""

from gaps.server._access import Access as Access
from gaps.server._access import kept_token as kept_token
from gaps.server._app import create_app as create_app
from gaps.server._serving import listen as listen
from gaps.server._serving import serve as serve
