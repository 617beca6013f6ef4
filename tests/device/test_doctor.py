import pytest

from shortfuse.tools.compiling import crashes
from shortfuse.tools.images import image


def test_a_healthy_board_is_described_and_left_as_it_was(pico, on_pico):
    on_pico("flash", "--board", "pico-display")
    report = on_pico("doctor").out
    for words in (
        "Python 3.",
        pico.port,
        "MicroPython 1.28.0",
        "Free memory",
        "match their hashes",
        "pico-display",
    ):
        assert words in report
    assert "Last crash    none" in report and "Problems found: none" in report
    assert pico.writes() == []


def test_the_last_crash_is_shown_without_terminal_codes(pico, on_pico):
    on_pico("flash")
    pico.change({"shortfuse-data/crash.txt": b"Traceback\nValueError: \x1b[2J\xff bad card\n"})
    report = on_pico("doctor").out
    assert "bad card" in report and "\x1b" not in report


def test_a_crash_is_shown_with_the_names_of_the_source(pico, on_pico, monkeypatch):
    monkeypatch.setattr(crashes, "readable", lambda log: log.partition("\n")[0] + " Referee")
    on_pico("flash")
    pico.change({"shortfuse-data/crash.txt": b"Build 1a2b3c4d" + b"\n  File" * 40})
    assert "Build 1a2b3c4d Referee" in on_pico("doctor").out


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ({"shortfuse/assets/art": b"worn"}, "missing or altered: /shortfuse/assets/art"),
        ({"shortfuse/hw/system.mpy": None}, "missing or altered: /shortfuse/hw/system.mpy"),
        ({"shortfuse/hw/system.py": b"class System: pass"}, "hiding the compiled code"),
        ({image.MANIFEST: None}, "did not finish"),
        ({image.MANIFEST: b"{"}, "is damaged"),
    ],
)
def test_damage_is_named_and_flash_mends_it(pico, on_pico, change, finding):
    on_pico("flash")
    pico.change(change)
    assert finding in on_pico("doctor", status=1).out
    on_pico("flash")
    assert "Problems found: none" in on_pico("doctor").out


def test_a_failed_start_shows_on_the_panel_and_in_the_report(pico, on_pico):
    on_pico("flash")
    pico.change({"shortfuse/hw/system.mpy": b"M\x05 of another MicroPython"})
    assert "flash again" in pico.boot()
    assert "incompatible .mpy" in on_pico("doctor", status=1).out


def test_what_a_failed_restore_left_is_named_and_flash_removes_it(pico, on_pico):
    on_pico("flash")
    pico.change({"shortfuse-data/crash.txt": b"old"})
    whole = pico.files()
    pico.change({"shortfuse-data.new/playing/boom.save": bytes(600), "shortfuse-data.old/settings.dat": b"1"})
    report = on_pico("doctor", status=1).out
    assert "/shortfuse-data.new is from a restore" in report and "/shortfuse-data.old is" in report
    on_pico("flash")
    assert pico.files() == whole


def test_the_only_copy_of_the_saves_is_no_leftover(pico, on_pico):
    pico.format({"shortfuse-data.old/settings.dat": b"1"})
    on_pico("flash")
    assert "It holds your saves" in on_pico("doctor", status=1).out


def test_a_board_that_has_formatted_itself_is_named(on_pico):
    assert "not on this board" in on_pico("doctor", status=1).out


def test_another_build_on_this_computer_is_mentioned(on_pico, use_game):
    on_pico("flash")
    use_game(2)
    assert "another build" in on_pico("doctor").out


def test_old_firmware_and_a_full_flash_are_both_reported(pico, on_pico):
    pico.format({"photos.bin": bytes(90 * 4000)})
    report = on_pico("doctor", version=(1, 22, 2), status=1).out
    assert "too old" in report and "may not be saved" in report
