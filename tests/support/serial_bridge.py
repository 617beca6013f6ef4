"""Web Serial for a page, with the port on a stand-in board or the emulated chip."""

import threading
from contextlib import contextmanager, suppress

import serial
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from shortfuse.tools.web.server import LOOPBACK

_SCRIPT = """
Object.defineProperty(navigator, "serial", { value: { requestPort: async () => ({
    async open() {
        const socket = (this.socket = new WebSocket("ws://127.0.0.1:%d"));
        socket.binaryType = "arraybuffer";
        this.readable = new ReadableStream({
            start(stream) {
                socket.onmessage = ({ data }) => stream.enqueue(new Uint8Array(data));
                socket.onclose = () => stream.error(new DOMException("Lost.", "NetworkError"));
            },
            cancel: () => void (socket.onmessage = null),
        });
        this.writable = new WritableStream({ write: (bytes) => socket.send(bytes) });
        await new Promise((done) => (socket.onopen = done));
    },
    async close() {
        if (this.readable.locked || this.writable.locked) window.reportError("closed while locked");
        this.socket.close();
    },
}) } });
"""


@contextmanager
def bridge(port_now):
    """Yield a script that gives a page one port: the one that `port_now()` names when it is opened."""

    def to_page(port, page):
        with suppress(
            OSError, TypeError, AttributeError, ConnectionClosed
        ):  # pyserial's, when either end has gone
            while True:
                if data := port.read(1):
                    page.send(data + port.read(port.in_waiting))
        page.close()

    def to_board(page):
        with serial.serial_for_url(port_now(), timeout=0.05) as port, suppress(OSError, ConnectionClosed):
            threading.Thread(target=to_page, args=(port, page), daemon=True).start()
            for data in page:
                port.write(data)

    with serve(to_board, LOOPBACK, 0) as server:
        threading.Thread(target=server.serve_forever).start()
        yield _SCRIPT % server.socket.getsockname()[1]
