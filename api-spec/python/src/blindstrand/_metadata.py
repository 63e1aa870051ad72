from collections.abc import Iterator
from typing import Literal

from ._fields import Json
from ._files import File
from ._http import Connection


class Metadata:
    """The dates, places and sources of a dataset's records, as `node.metadata`."""

    def __init__(self, connection: Connection) -> None:
        self._send = connection.send
        self._pages = connection.pages

    def add(
        self,
        dataset_id: str,
        table: File,
        *,
        date_order: Literal["day-first", "month-first"] | None = None,
        name_column: str | None = None,
    ) -> Json:
        """Stores a TSV, CSV or .xlsx file by record name. The reply says what matched and what did not.

        Other columns and other records stay, and an empty cell erases its value.
        If no date shows whether the day or the month comes first, it is refused as `date-order-unknown`.
        """
        with open(table, "rb") as content:
            query = {"dateOrder": date_order, "nameColumn": name_column}
            return dict(self._send("POST", _route(dataset_id), content, query))

    def columns(self, dataset_id: str) -> list[Json]:
        """Each has a `name`, a `kind` (`date` or `text`) and the `count` of its values."""
        return list(self._send("GET", _route(dataset_id), None, {"limit": 0})["columns"])

    def rows(self, dataset_id: str) -> Iterator[Json]:
        """Each record's `name` and `metadata`, a page at a time."""
        return self._pages(_route(dataset_id), by="from", limit=5000)

    def delete_column(self, dataset_id: str, column: str) -> None:
        """Erases it here, and at the next contact with each partner that was given it."""
        self._send("DELETE", _route(dataset_id), None, {"column": column})


def _route(dataset_id: str) -> str:
    return f"/datasets/{dataset_id}/metadata"
