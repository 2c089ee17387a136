"""Tables as CSV that a spreadsheet opens by a double click, and finds no formula in."""

import csv
import re

import pandas as pd

from spacegames.core.i18n import current_language

# A spreadsheet that expects the other separator starts a cell there, whatever the quotes say.
_FORMULA_START = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")


def spreadsheet_csv(table: pd.DataFrame, *, index: bool = True) -> bytes:
    """UTF-8 with a byte order mark; in German with semicolons and decimal commas."""
    is_german = current_language() == "de"
    named = table.reset_index(drop=not index).rename(columns=as_text)
    defused = named.astype(object).map(as_text, na_action="ignore")
    text = defused.convert_dtypes().to_csv(
        index=False,
        sep=";" if is_german else ",",
        decimal="," if is_german else ".",
        float_format="%.10g",
        date_format="%Y-%m-%d %H:%M:%S",
        lineterminator="\r\n",
        quoting=csv.QUOTE_MINIMAL,
    )
    return text.encode("utf-8-sig")


def as_text(cell: object) -> object:
    return _FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell
