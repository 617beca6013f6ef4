"""The Python that runs inside the browser's MicroPython, beside the firmware."""
