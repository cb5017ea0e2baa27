"""Finds Chromium. Run as a module, it exits 0 if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The first is the same engine without the browser's windows, and much quicker to drive.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


def find(playwright: Playwright) -> str | None:
    paths = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    paths.append(playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    args = [*QUIET.split(), *flags]
    return playwright.chromium.launch(executable_path=find(playwright), args=args)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(0 if find(playwright) else 1)
