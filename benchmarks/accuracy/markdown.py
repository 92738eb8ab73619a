"""Tables, and their places in a page."""

import re
from collections.abc import Iterable, Mapping, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table whose first column is text and whose others are figures."""
    rule = ["---", *["--:"] * (len(headings) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in (headings, rule, *rows))


def fill(page: str, tables: Mapping[str, str]) -> str:
    """Put each table between the page's `<!-- name -->` and the next `<!-- end -->`."""
    return re.sub(
        r"(<!-- (\S+) -->\n)(.*?)(<!-- end -->)",
        lambda match: match[1] + tables.get(match[2], match[3]) + match[4],
        page,
        flags=re.DOTALL,
    )
