from collections.abc import Mapping
from typing import Any, NamedTuple


class Pair(NamedTuple):
    """One pair of a comparison's result. Indexes count from 0, and what the terms hide is None."""

    proposer: int
    responder: int
    proposer_name: str | None
    responder_name: str | None
    value: float | None
    within: bool | None
    sites: int | None


class Link(NamedTuple):
    """One pair that an agreement or a network has found. Later links can change the clusters' numbers.

    `partner_pseudonym` tells the partner's records apart across comparisons. `partner_record` may not.
    """

    cluster: int | None
    record: int
    record_name: str
    partner: str
    partner_record: int
    partner_record_name: str | None
    value: float | None
    sites: int | None
    found_at: str
    agreement_id: str
    comparison_id: str
    partner_pseudonym: str | None = None


def pair_of(comparison: Mapping[str, Any], pair: Mapping[str, Any]) -> Pair:
    def name(role: str) -> str | None:
        names = comparison.get("recordNames" if role == comparison["role"] else "partnerRecordNames")
        return (names[pair[role]] or None) if names else None

    return Pair(
        pair["proposer"],
        pair["responder"],
        name("proposer"),
        name("responder"),
        pair.get("value"),
        pair.get("within"),
        pair.get("sites"),
    )


def link_of(link: Mapping[str, Any]) -> Link:
    return Link(
        link.get("cluster"),
        link["record"],
        link["recordName"],
        link["partner"]["name"],
        link["partnerRecord"],
        link.get("partnerRecordName"),
        link.get("value"),
        link.get("sites"),
        link["foundAt"],
        link["agreementId"],
        link["comparisonId"],
        link.get("partnerPseudonym"),
    )
