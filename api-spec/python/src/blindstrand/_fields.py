"""The fields that several requests have in common."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

Json = dict[str, Any]
Terms = Mapping[str, Any]
Names = Literal["none", "linked", "all"]


def expectation(partner_key: str, terms: Terms, max_records: int | None) -> Json:
    most = {} if max_records is None else {"maxRecords": max_records}
    return {"fingerprint": partner_key, "terms": terms, **most}


def limits(records_per_week: int | None, pause_at_links: int | None, expires_at: datetime | None) -> Json:
    return {
        "partnerRecordsPerWeek": records_per_week,
        "pauseAtLinks": pause_at_links,
        "expiresAt": expires_at and expires_at.astimezone().isoformat(),
    }


def own_side(share_names: Names, label: str | None, acknowledge: Sequence[str]) -> Json:
    if share_names not in ("none", "linked", "all"):
        raise ValueError("share_names must be none, linked or all.")
    return {
        "shareNames": share_names == "all",
        "shareLinkedNames": share_names == "linked",
        "label": label,
        "acknowledge": codes(acknowledge),
    }


def codes(acknowledge: Sequence[str]) -> list[str]:
    return [acknowledge] if isinstance(acknowledge, str) else list(acknowledge)


def titles(share_columns: Sequence[str] | None) -> list[str] | None:
    return None if share_columns is None else codes(share_columns)


def tried_sharing(share_columns: Sequence[str] | None, share_linked_names: bool | None) -> Json:
    """A query cannot hold an empty list, so one empty title stands for it."""
    columns = None if share_columns is None else codes(share_columns) or [""]
    return {"shareColumns": columns, "shareLinkedNames": share_linked_names, "recordLimit": 100_000}
