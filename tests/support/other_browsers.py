"""Firefox and WebKit, each behind the same few WebDriver commands. Playwright drives only its own builds."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from shortfuse.tools.web.server import LOOPBACK

_START_SECONDS = 60
_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # so that nothing but an address can be reached
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
}


class Driver:
    def open(self, url):
        self._command("Navigate", "url", url=url)

    def evaluate(self, expression):
        """Return the value of an expression, or of the promise that it gives."""
        script = f"Promise.resolve().then(() => ({expression})).catch(String).then(arguments[0])"
        return self._command("ExecuteAsyncScript", "execute/async", script=script, args=[])

    def tap(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": self.pointer}}
        self._command("PerformActions", "actions", actions=[{**finger, "actions": steps}])


class Firefox(Driver):
    """By its own protocol, Marionette, as Debian has no geckodriver."""

    pointer = "touch"

    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._read()
        self._command("NewSession", "")

    def _command(self, name, _, **values):
        message = json.dumps([0, 1, f"WebDriver:{name}", values]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


class WebKit(Driver):
    pointer = "mouse"  # WebKitGTK's driver has no finger

    def __init__(self, port):
        self._port, self._session = port, "/session"
        self._session += "/" + self._command("", "", capabilities={})["sessionId"]

    def _command(self, _, path, **values):
        connection = http.client.HTTPConnection(LOOPBACK, self._port, timeout=_START_SECONDS)
        connection.request("POST", f"{self._session}/{path}".rstrip("/"), json.dumps(values))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value


@contextmanager
def firefox(folder):
    program, port = _find("firefox-esr", "firefox"), _free_port()
    preferences = {**_FIREFOX_PREFERENCES, "marionette.port": port}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items())
    (folder / "user.js").write_text("\n".join(lines))
    with _running([program, "--headless", "--marionette", "--no-remote", "--profile", folder], folder):
        yield Firefox(_connect(port))


@contextmanager
def webkit(folder):
    port = _free_port()
    command = [_find("xvfb-run"), "--auto-servernum", _find("WebKitWebDriver"), f"--port={port}"]
    with _running([*command, f"--host={LOOPBACK}"], folder):
        _connect(port).close()
        yield WebKit(port)


def _find(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"NOT TESTED in this browser: {names[0]} is not on PATH. .ci/run names Debian's packages"
    )


def _free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def _connect(port):
    deadline = time.monotonic() + _START_SECONDS
    while True:
        try:
            return socket.create_connection((LOOPBACK, port), _START_SECONDS)
        except ConnectionRefusedError:
            assert time.monotonic() < deadline, "the browser did not start"
            time.sleep(0.1)


@contextmanager
def _running(command, home):
    environment = {**os.environ, "HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
