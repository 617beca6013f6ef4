"""Finds and starts Chromium, for the tests and the benchmark. They need the `dev` extra."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

HOW_TO_GET = "install Chromium or Chrome and put it on PATH, or name it in CHROMIUM"
# The first is the same browser without its windows, and much quicker to start.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright) -> Browser:
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    return playwright.chromium.launch(executable_path=find(), args=flags)
