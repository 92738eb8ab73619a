"""CSV as programs, spreadsheets and people write it, read in blocks of columns."""

import csv
import gzip
import io
import itertools
import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from .errors import InputError
from .output import replacing
from .values import shown

MAX_LINE_LENGTH = 10_000
_HEADER_WITHIN_LINES = 50
_DELIMITERS = ",;\t|"
# Small enough for a block's cells to stay in the processor's cache.
_BLOCK_CHARACTERS = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_UNIT = re.compile(r"\s*(?:\((s|m|dbm)\)|\[(s|m|dbm)\]|_(s|m|dbm))$")
# A spreadsheet runs a cell that starts so as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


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


class Table:
    """A plain or gzipped CSV file with a header, which may follow a title."""

    def __init__(self, file: IO[bytes], name: str, *, max_characters: int, max_lines: int) -> None:
        self.name = name
        self.delimiter = ","
        self._max_characters = max_characters
        self._max_lines = max_lines
        self._characters = 0
        self._line = 0
        self._header: list[str] = []
        self._places: dict[str, int] = {}
        buffered = io.BufferedReader(file)  # type: ignore[type-var]
        packed = buffered.peek(2).startswith(_GZIP_MAGIC)
        stream = gzip.GzipFile(fileobj=buffered) if packed else buffered
        self._text = io.TextIOWrapper(stream, "utf-8-sig")

    def error(self, line: int, problem: str) -> InputError:
        """Return an error that names the file and the line."""
        return InputError(f"{self.name}, line {line}: {problem}")

    def blocks(self, required: Sequence[str], optional: Collection[str]) -> Iterator[Block]:
        """Yield the named columns, whatever their order and case, without empty rows."""
        with self._text, self._explained():
            self._find_header(required, optional)
            while text := self._text.read(_BLOCK_CHARACTERS):
                yield self._block(self._counted(text + self._rest_of_line()))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise InputError(f'{self.name} is not UTF-8 text. Save it as "CSV UTF-8"') from None
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"{self.name} is a damaged gzip file: {error}") from None
        except csv.Error as error:
            raise self.error(self._line + 1, f"can't be read as CSV: {error}") from None

    def _rest_of_line(self) -> str:
        line = self._text.readline(MAX_LINE_LENGTH + 1)
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"{self.name} has a line of over {MAX_LINE_LENGTH:,} characters")
        return line

    def _counted(self, text: str) -> str:
        self._characters += len(text)
        if self._characters > self._max_characters:
            raise InputError(f"{self.name} holds over {self._max_characters // 10**6} MB of text")
        if self._line + text.count("\n") > self._max_lines:
            raise InputError(f"{self.name} has over {self._max_lines:,} lines")
        return text

    def _find_header(self, required: Sequence[str], optional: Collection[str]) -> None:
        missing, nearest = list(required), 1
        for self._line in range(1, _HEADER_WITHIN_LINES + 1):
            line = self._rest_of_line()
            for delimiter in _DELIMITERS:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                names = [_UNIT.sub("", cell.strip().lower()) for cell in cells]
                absent = [name for name in required if name not in names]
                if not absent:
                    self.delimiter, self._header = delimiter, cells
                    self._place(names, [*required, *optional])
                    return
                if len(absent) < len(missing):
                    missing, nearest = absent, self._line
        raise self.error(
            nearest,
            f"the header lacks {', '.join(missing)}. It must name the columns "
            f"{', '.join(required)}, with commas, semicolons or tabs between them",
        )

    def _place(self, names: list[str], wanted: Iterable[str]) -> None:
        for name in wanted:
            if names.count(name) > 1:
                raise self.error(self._line, f"two columns are called {name}")
            if name in names:
                self._places[name] = names.index(name)

    def _block(self, text: str) -> Block:
        rows, lines = self._rows(text)
        columns = list(zip(*rows, strict=True)) or [()] * len(self._header)
        return Block({name: columns[place] for name, place in self._places.items()}, lines)

    def _rows(self, text: str) -> tuple[list[list[str]], list[int]]:
        lines = text.removesuffix("\n").split("\n")
        start, width = self._line, len(self._header)
        reader = csv.reader(
            itertools.chain(lines, iter(lambda: self._counted(self._rest_of_line()), "")),
            delimiter=self.delimiter,
            skipinitialspace=True,
        )
        rows, numbers = [], []
        for row in reader:
            line, self._line = self._line + 1, start + reader.line_num
            if "".join(row).strip() and row != self._header:
                if "".join(row[width:]).strip():
                    raise self.error(line, f"has more cells than the header: {shown(row)}")
                rows.append(row[:width] + [""] * (width - len(row)))
                numbers.append(line)
            if reader.line_num >= len(lines):
                break
        return rows, numbers
