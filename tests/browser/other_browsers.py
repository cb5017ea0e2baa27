"""Starts Firefox and WebKitGTK by WebDriver, since Playwright cannot drive a system's builds."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from selenium import webdriver

# Selenium Manager does not run when it is given both programs. These hold it back if it ever does.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", SE_AVOID_BROWSER_DOWNLOAD="true")

_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def _program(*names):
    """scripts/test puts geckodriver beside Python."""
    folders = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    paths = (shutil.which(name, path=folders) for name in names)
    return next(filter(None, paths), None) or pytest.fail(f"{names[0]} is not installed.")


def _environment(folder):
    """So that no browser reads or leaves anything in the user's own folders."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {**kept, "HOME": str(folder)}


@contextmanager
def firefox(folder, address):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # Anything else that it asks of the internet ends at our host, which forwards nothing.
    host = urlsplit(address).netloc
    options.proxy = webdriver.Proxy({"proxyType": "manual", "httpProxy": host, "sslProxy": host})
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without this, a release ignores the preference that switches its remote settings off.
    environment = {**_environment(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0"]
    with subprocess.Popen([*command, "1280x900x24"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def _webkit_environment(folder):
    # Without a graphics card, gliding cards would take most of the test's time.
    (settings := folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with _virtual_screen() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        yield {**_environment(folder), **screen, "NO_AT_BRIDGE": "1"}


@contextmanager
def webkit(folder, _address):
    """Its MiniBrowser has neither telemetry nor updates."""
    with _webkit_environment(folder) as environment:
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def undriven_webkit(folder, address):
    """Gives the browser's process. Its storage is on the disk, as a player's is."""
    programs = sorted(Path("/usr/lib").glob("*/webkit*/MiniBrowser"))
    program = programs[-1] if programs else pytest.fail("MiniBrowser is not installed.")
    with (
        _webkit_environment(folder) as environment,
        psutil.Popen([program, address], env=environment) as browser,
    ):
        try:
            yield browser
        finally:
            browser.terminate()
