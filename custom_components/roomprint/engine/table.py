"""CSV as programs, spreadsheets and people write it, read in blocks of columns."""

import csv
import gzip
import io
import itertools
import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, AnyStr

from .errors import InputError
from .output import replacing
from .values import MAX_NAME_LENGTH, shown

MAX_LINE_LENGTH = 100_000
# With the limit on lines, this bounds what a gzip file may unpack to.
_MEAN_LINE_LENGTH = 100
MAX_COLUMNS = 256
_HEADER_WITHIN_LINES = 50
_DELIMITERS = ",;\t|"
# Small enough for a block's cells to stay in the processor's cache.
_BLOCK_SIZE = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_HEADING = re.compile(r"[#\s]*(\w+?)\s*(?:\((.*)\)|\[(.*)\]|_(s|ms|m|cm|mm|ft|dbm))?")
# A spreadsheet runs a cell that starts so as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

_Cells = tuple[Sequence[Sequence[str]], Sequence[int]]  # columns, and each row's line number


def escape(text: str) -> str:
    """Return a cell that a spreadsheet shows as text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape(cell: str) -> str:
    """Undo `escape`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def number_cell(value: float | None, decimals: int = 6) -> str:
    """Return a number in its shortest plain form, or an empty cell if it is unknown."""
    if value is None or value != value:
        return ""
    return f"{value:z.{decimals}f}".rstrip("0").removesuffix(".")


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write CSV, compressed if the name ends in .gz. A failure leaves the old file in place."""
    with replacing(path) as draft, draft.open("wb") as file:
        packed = path.suffix.lower() == ".gz"
        stream = gzip.GzipFile("", "wb", 6, file, mtime=0) if packed else file
        with io.TextIOWrapper(stream, "utf-8", newline="") as text:
            csv.writer(text, lineterminator="\n").writerows(itertools.chain([header], rows))


@dataclass(frozen=True, slots=True)
class Block:
    """Some rows of a table: the cells of each column that it has, and each row's line number."""

    columns: dict[str, Sequence[str]]
    lines: Sequence[int]
    fraction_read: float


class Table:
    """A plain or gzipped CSV file with a header, which may follow a title."""

    def __init__(self, file: IO[bytes], name: str, max_lines: int) -> None:
        self.delimiter = ","
        self._name = name
        self._max_lines = max_lines
        self._max_size = max(max_lines * _MEAN_LINE_LENGTH, 10**6)
        self._line = 0
        self._header: list[str] = []
        self._places: dict[str, int] = {}
        if not file.seekable():
            file = io.BytesIO(b"".join(self._pieces(file)))
        packed = file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
        file.seek(0)
        self._text = io.TextIOWrapper(gzip.GzipFile(fileobj=file) if packed else file, "utf-8-sig")

    def error(self, line: int, problem: str) -> InputError:
        """Return an error that names the file and the line."""
        return InputError(f"{self._name}, line {line}: {problem}")

    def bulk(self) -> int:
        """Return the lines that the file counts as: more than it has, if they are very long."""
        with self._text, self._explained():
            lines, size = self._count()
        return max(lines, size // _MEAN_LINE_LENGTH)

    def blocks(
        self, required: Sequence[str], optional: Collection[str], units: Mapping[str, str]
    ) -> Iterator[Block]:
        """Yield the named columns, whatever their order and case, without empty rows."""
        with self._text, self._explained():
            total, _ = self._count()
            self._place(self._find_header(required), [*required, *optional], units)
            while text := self._text.read(_BLOCK_SIZE):
                text = (text + self._rest_of_line()).removesuffix("\n") + "\n"
                columns, lines = self._split_plain(text) or self._split(text)
                wanted = {name: columns[place] for name, place in self._places.items()}
                yield Block(wanted, lines, self._line / (total + 1))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise InputError(f'{self._name} is not UTF-8 text. Save it as "CSV UTF-8"') from None
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"{self._name} is a damaged gzip file: {error}") from None
        except csv.Error as error:
            raise self.error(self._line + 1, f"has a stray or unclosed quote ({error})") from None

    def _pieces(self, file: IO[AnyStr]) -> Iterator[AnyStr]:
        size = 0
        while piece := file.read(_BLOCK_SIZE):
            size += len(piece)
            if size > self._max_size:
                raise InputError(f"{self._name} holds over {self._max_size // 10**6:,} MB of text")
            yield piece

    def _count(self) -> tuple[int, int]:
        """Return lines and characters, or refuse them: counting is far cheaper than parsing."""
        lines = size = 0
        for piece in self._pieces(self._text):
            lines, size = lines + piece.count("\n"), size + len(piece)
            if lines > self._max_lines:
                raise InputError(f"{self._name} has over {self._max_lines:,} lines. Split it")
        if not size:
            raise InputError(f"{self._name} is empty")
        self._text.seek(0)
        return lines, size

    def _rest_of_line(self) -> str:
        line = self._text.readline(MAX_LINE_LENGTH + 1)
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"{self._name} has a line of over {MAX_LINE_LENGTH:,} characters")
        return line

    def _find_header(self, required: Sequence[str]) -> list[tuple[str, str]]:
        missing, nearest = list(required), 1
        for self._line in range(1, _HEADER_WITHIN_LINES + 1):
            line = self._rest_of_line()
            for delimiter in _DELIMITERS:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                headings = [_name_and_unit(cell) for cell in cells[: MAX_COLUMNS + 1]]
                absent = [name for name in required if name not in dict(headings)]
                if not absent:
                    self.delimiter, self._header = delimiter, cells
                    return headings
                if len(absent) < len(missing):
                    missing, nearest = absent, self._line
        raise self.error(
            nearest,
            f"the header lacks {', '.join(missing)}. It must name the columns "
            f"{', '.join(required)}, with commas, semicolons or tabs between them",
        )

    def _place(
        self, headings: list[tuple[str, str]], wanted: Collection[str], units: Mapping[str, str]
    ) -> None:
        if len(headings) > MAX_COLUMNS:
            raise self.error(self._line, f"the header has over {MAX_COLUMNS} columns")
        for place, (name, unit) in enumerate(headings):
            if name in self._places:
                raise self.error(self._line, f"two columns are called {name}")
            if unit and units.get(name, unit) != unit:
                raise self.error(self._line, f"{name} must be in {units[name]}, not {shown(unit)}")
            if name in wanted:
                self._places[name] = place

    def _split_plain(self, text: str) -> _Cells | None:
        """Do as `_split` does, three times as fast, if the rows are full and hold no quotes."""
        if '"' in text or "#" in text:
            return None
        count, width, between = text.count("\n"), len(self._header), self.delimiter
        cells = text.replace("\n", f"{between}\n{between}").split(between)
        if cells[width :: width + 1] != ["\n"] * count:
            return None
        columns = [cells[place : -1 : width + 1] for place in range(width)]
        place = next(iter(self._places.values()))
        firsts = set(map(str.strip, columns[place]))
        if "" in firsts or self._header[place].strip() in firsts:
            return None
        self._line += count
        return columns, range(self._line - count + 1, self._line + 1)

    def _split(self, text: str) -> _Cells:
        start, count, width = self._line, text.count("\n"), len(self._header)
        # A quoted cell may run on past the end of the text.
        lines = itertools.chain(io.StringIO(text), iter(self._rest_of_line, ""))
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        rows, numbers = [], []
        for row in reader:
            line, self._line = self._line + 1, start + reader.line_num
            if row and not self._is_filler(row):
                if "".join(row[width:]).strip():
                    raise self.error(line, f"has more cells than the header: {shown(row)}")
                rows.append(row[:width] + [""] * (width - len(row)))
                numbers.append(line)
            if reader.line_num >= count:
                break
        return list(zip(*rows, strict=True)) or [()] * width, numbers

    def _is_filler(self, row: list[str]) -> bool:
        """Tell an empty row, a comment or a repeat of the header from data."""
        alone = not "".join(row[1:]).strip()
        return (alone and row[0].strip()[:1] in ("", "#")) or row == self._header


def _name_and_unit(heading: str) -> tuple[str, str]:
    found = _HEADING.fullmatch(heading.strip().lower()[:MAX_NAME_LENGTH])
    return (found[1], (found[2] or found[3] or found[4] or "").strip()) if found else ("", "")
