import pytest

from shortfuse.tools.files.typed_text import UnreadableFile, decode, read_typed

TEXT = "# Zoë's game\nmatch a1 ×2 b2 ÷2\n\nlast"
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_unicode_with_or_without_a_mark_and_any_line_end(encoding, mark, line_end):
    assert decode((mark + TEXT.replace("\n", line_end)).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", WIDE)
def test_unmarked_wide_text_that_is_nearly_all_foreign_comment(encoding):
    text = "# " + "上一局的记录" * 50 + "\ngame boom\n"
    assert decode(text.encode(encoding)) == text


def test_stray_bytes_are_read_as_windows_text_and_spoil_nothing_near_them():
    assert decode(TEXT.encode("cp1252")) == TEXT
    assert decode("×2 ".encode() + "# café\n".encode("latin-1")) == "×2 # café\n"


@pytest.mark.parametrize("encoding", ["shift_jis", "gb18030", "utf-16", "utf-32"])
def test_a_comment_in_another_encoding_leaves_the_lines_alone(encoding):
    lines = decode(b"game boom\n# " + "記録 of a game".encode(encoding) + b"\nplayers 2").split("\n")
    assert (lines[0], lines[1][0], lines[2:]) == ("game boom", "#", ["players 2"])


def test_invisible_leftovers_are_dropped():
    assert decode("a\n\ufeffb\u200b\n\x1a".encode()) == "a\nb\n"


def test_the_limit_is_exact(tmp_path):
    path = tmp_path / "typed.txt"
    path.write_bytes(b"x" * 2000)
    assert read_typed(path, limit=2000) == "x" * 2000
    with pytest.raises(UnreadableFile, match=r"typed\.txt: the file is larger than 1,999 bytes"):
        read_typed(path, limit=1999)
