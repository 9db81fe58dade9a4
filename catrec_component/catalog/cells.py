"""Single cells, as spreadsheets, data frames and shops spell them."""

import html
import re

_UNKNOWN = {
    "", "n/a", "#n/a", "n.a.", "na", "nan", "null", "none", "unknown", "-", "--", "–", "—", "?", "\\n", "[]", "{}",
    "<na>", "nat", "undefined", "tbd", "tba", "tbc", "not given", "not specified", "not listed", "character(0)",
    "#value!", "#ref!", "#div/0!", "#name?", "(no genres listed)",
}  # fmt: skip
_YES = {"yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "✅", "ja", "oui", "sí", "wahr", "vrai"}
_NO = {"no", "n", "false", "f", "0", "0.0", "✗", "✘", "❌", "nein", "non", "falsch", "faux"}
_FORMULA = re.compile(r"'*[=+\-@]")
_TAG = re.compile(r"</[a-zA-Z]\w*>|<(?:br|p|hr|li|img|div|span|meta)\b[^<>]*>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")
_BLOCKS = ("p", "br", "li", "div", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6")


def is_unknown(cell: str) -> bool:
    return len(cell) < 20 and cell.lower() in _UNKNOWN


def yes_or_no(cell: str) -> bool | None:
    word = cell.lower()
    return True if word in _YES else False if word in _NO else None


def quote_formula(cell: str) -> str:
    """Mark as text what a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unquote_formula(cell: str) -> str:
    """Undo `quote_formula`, and the ="0123" with which exports keep leading zeros."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def identifier(cell: str) -> str:
    """Undo the ".0" that a column of whole numbers gets on its way through a data frame."""
    return cell.removesuffix(".0") if cell.removesuffix(".0").isdecimal() else cell


def unescaped(cell: str) -> str:
    """With "&amp;" and its like written out. A name such as "R&B" stays as it is."""
    if "&" not in cell:
        return cell
    return _ENTITY.sub(lambda entity: text if (text := html.unescape(entity[0])).isprintable() else " ", cell).strip()


def plain_text(cell: str) -> str:
    """The text that a browser would show for a cell of HTML."""
    if "<" not in cell or not _TAG.search(cell):
        return unescaped(cell)
    from bs4 import BeautifulSoup

    page = BeautifulSoup(cell.replace("\\n", " "), "html.parser")  # WooCommerce writes line breaks as \n
    for block in page.find_all(_BLOCKS):
        block.insert_before(" ")
        block.insert_after(" ")
    return "".join(filter(str.isprintable, " ".join(page.get_text().split())))
