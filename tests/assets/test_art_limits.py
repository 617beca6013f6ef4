"""Art that could not be drawn, or would take for ever, is refused with its line."""

import pytest

from shortfuse.tools.assets import art
from shortfuse.tools.errors import UserError

DOUBLING = "".join(f"shape s{n + 1}|use s{n} 0 0|use s{n} 0 0|" for n in range(25))


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("box tint 0 0 1 1", "line 1: `box` needs a `sprite` or a `shape`"),
        ("colour 16 ink 000000", "line 1: .* a slot from 0 to 15"),
        ("sprite a.² 4 4", "line 1: a sprite's name"),
        ("sprite a 4 4|box tint 0 0 1e999 1", "line 2: cannot draw"),
        ("sprite a 4 4|oval tint 0 0 1e8", "line 2: cannot draw"),
        ("sprite a 4 4|star tint 0 0 2 1 1e9", "line 2: cannot draw"),
        ("sprite a 4 4|use a 0 0", "line 2: a shape uses itself"),
        pytest.param(f"shape s0|{DOUBLING}sprite a 4 4|use s25 0 0", "steps of drawing", id="doubling"),
    ],
)
def test_a_fault_is_named(tmp_path, monkeypatch, lines, complaint):
    monkeypatch.setattr(art, "_MOST_STEPS", 1000)
    (tmp_path / "art.txt").write_text(lines.replace("|", "\n"), "utf-8")
    with pytest.raises(UserError, match=complaint):
        art.compile_art([tmp_path / "art.txt"])
