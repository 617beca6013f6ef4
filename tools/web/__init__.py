"""The firmware in a browser: builds a static site that runs it on MicroPython's WebAssembly port."""
