import pytest

from shortfuse.tools.files.typed_text import UnreadableFile, read_typed

TEXT = "# Zoë's game\nmatch a1 ×2 b2 ÷2\n\nlast"
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.fixture
def decode(tmp_path):
    def decode(content):
        (tmp_path / "typed.txt").write_bytes(content)
        return read_typed(tmp_path / "typed.txt")

    return decode


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_unicode_with_or_without_a_mark_and_any_line_end(decode, encoding, mark, line_end):
    assert decode((mark + TEXT.replace("\n", line_end)).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", WIDE)
def test_unmarked_wide_text_that_is_nearly_all_foreign_comment(decode, encoding):
    text = "# " + "上一局的记录" * 50 + "\ngame boom\n"
    assert decode(text.encode(encoding)) == text


def test_windows_text_is_read(decode):
    assert decode(TEXT.encode("cp1252")) == TEXT


def test_what_is_no_text_is_refused(decode):
    with pytest.raises(UnreadableFile, match="save it as UTF-8"):
        decode(b"game boom\n\x81")


def test_invisible_leftovers_are_dropped(decode):
    assert decode(f"{TEXT}\n\ufeff{TEXT}\u200b\n\x1a".encode()) == f"{TEXT}\n{TEXT}\n"


def test_the_limit_is_exact(tmp_path):
    path = tmp_path / "typed.txt"
    path.write_bytes(b"x" * 2000)
    assert read_typed(path, limit=2000) == "x" * 2000
    with pytest.raises(UnreadableFile, match=r"typed\.txt: the file is larger than 1,999 bytes"):
        read_typed(path, limit=1999)
