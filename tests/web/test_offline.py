"""Installing, playing with no network, and taking a new version."""

import os
import shutil

from shortfuse.tools.web import site as builder
from support.browser import DESKTOP, Simulator, app_of, saved_game

CONTROLLED = """new Promise((done) => navigator.serviceWorker.controller ? done()
    : navigator.serviceWorker.addEventListener("controllerchange", () => done()))"""
UPDATE = """navigator.serviceWorker.ready.then((kept) => kept.update()).then(({ installing }) =>
    new Promise((done) => installing.addEventListener("statechange", ({ target: { state } }) =>
        ["activated", "redundant"].includes(state) && done(state))))"""


def next_version(site):
    app = app_of(site)
    app["main.js"] = b"window.isNew = true;\n" + app["main.js"]
    return builder.release(app)


def test_it_installs_works_offline_and_takes_a_new_version_only_whole(visit, own_host, site, tmp_path):
    saves = saved_game(tmp_path / "first", "explosiv")
    simulator = Simulator(tmp_path / "second", saves)
    simulator.press_and_settle("a")
    tab = visit(url=own_host.url, saves=saves, service_workers="allow")
    tab.page.evaluate(CONTROLLED)
    manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["startUrl"] == own_host.url
    assert manifest["manifest"]["display"] == "kStandalone"

    def plays(query=""):
        tab.open(query)
        tab.press("a")
        return tab.shows(simulator)

    # The host is emptied too, so that nothing depends on how well a browser feigns being offline.
    shutil.rmtree(own_host.folder)
    tab.context.set_offline(True)
    assert plays("index.html?from=home")
    tab.open_menu()
    with tab.page.expect_download():
        tab.page.click("#download")
    tab.context.set_offline(False)

    new = next_version(site)
    firmware = next(name for name in new if name.endswith("firmware.bin"))
    builder.write_site(new | {firmware: new[firmware][:1000]}, own_host.folder)
    broken_at = (own_host.folder / firmware).stat().st_mtime
    assert tab.page.evaluate(UPDATE) == "redundant"
    assert plays()
    assert not tab.page.evaluate("window.isNew")

    builder.write_site(new, own_host.folder)
    os.utime(own_host.folder / firmware, (broken_at, broken_at))  # so the host will say "not modified"
    tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => { registration.update() })")
    tab.page.locator("#notice-version").wait_for()
    shutil.rmtree(own_host.folder)
    assert plays()
    assert tab.page.evaluate("window.isNew")


def test_a_host_may_change_line_endings_and_add_to_the_page(visit, own_host, site):
    def upload(files):
        texts = {
            name: text for name, text in files.items() if name.endswith((".js", ".css", ".json", ".html"))
        }
        altered = {name: text.replace(b"\n", b"\r\n") for name, text in texts.items()}
        altered["index.html"] += b"<!-- served by a host -->"
        builder.write_site(files | altered, own_host.folder)

    upload(site)
    tab = visit(url=own_host.url, device=DESKTOP, service_workers="allow")
    tab.page.evaluate(CONTROLLED)
    upload(next_version(site))
    assert tab.page.evaluate(UPDATE) == "activated"
    shutil.rmtree(own_host.folder)
    tab.reload()
    assert tab.page.evaluate("window.isNew")
    tab.page.locator("[data-word=offlineReady]").wait_for(state="attached")


def test_it_does_not_promise_to_work_offline_if_it_could_not_be_kept(visit, own_host):
    next(own_host.folder.glob("app-*/licences.txt")).unlink()
    tab = visit(url=own_host.url, device=DESKTOP, service_workers="allow")
    tab.page.locator("[data-word=offlineFailed]").wait_for(state="attached")


def test_opened_from_disk_it_says_what_to_do(browser, host):
    with browser.new_page() as page:
        page.goto((host.folder / "index.html").as_uri())
        assert "shortfuse web --serve" in page.inner_text("#screen-room")


def test_lasting_storage_is_asked_for_once_there_is_a_game_to_lose(visit):
    tab = visit(device=DESKTOP, before="window.asked = 0; navigator.storage.persist = async () => ++asked")
    assert tab.page.evaluate("asked") == 0
    tab.open("?game=explosiv&deal=1")
    tab.press("a a a a")
    assert tab.page.evaluate("asked") == 1
