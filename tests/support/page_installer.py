"""Works the part of the page's menu that talks to a Pico."""

from support.browser import DESKTOP

OWN_MAIN = b"print('mine')\n"
KEPT_MAIN = "main-before-shortfuse.py"


def open_menu(visit, script, **options):
    tab = visit(device=DESKTOP, before=script, is_live=True, bypass_csp=True, **options)
    tab.open_menu()
    return tab


def press(tab, button, seconds=120):
    """Return what the page says in the end."""
    tab.page.click(button)
    tab.page.locator("#serial:not(:disabled) [role=status]:not(:empty)").wait_for(timeout=1000 * seconds)
    return tab.page.inner_text("#serial-status")
