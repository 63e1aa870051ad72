from datetime import datetime, timedelta
from functools import partial

import pytest

from blindstrand import Failed, Node, Pair, Refused

LINKS = {"metric": "hamming", "reveal": {"what": "links", "threshold": 1}}


def store(node, folder, name, records):
    # A file's only sample is named after the file.
    file = folder / f"{next(iter(records))}.fa"
    file.write_text("".join(f">{record}\n{bases}\n" for record, bases in records.items()), encoding="utf-8")
    return node.add_dataset(file, name)["id"]


def test_a_comparison_gives_plain_rows(holder, querier, tmp_path):
    terms = {"maxRecords": 2}
    ours = store(holder, tmp_path, "a & b?", {"kitten": "GATTACA"})
    theirs = store(querier, tmp_path, "theirs", {"Zürich": "GATTAA", "=x": "CCCCCCC"})
    assert holder.dataset("a & b?")["id"] == ours
    assert holder.plan(ours, terms)["plan"]["minBytes"] > 0
    assert holder.plan(ours, terms, their_records=3)["total"]["pairs"] == 3

    proposed = holder.propose(ours, terms, partner_key=querier.key(), label="first")
    querier.accept(proposed["invitation"], theirs, partner_key=holder.key(), terms=terms, share_names="all")

    assert list(holder.pairs(proposed["id"])) == [
        Pair(0, 0, "kitten", "Zürich", 1, None, None),
        Pair(0, 1, "kitten", "=x", 6, None, None),
    ]
    [disclosed] = holder.disclosures(ours, 0)
    assert (disclosed["comparisonId"], disclosed["nameSent"]) == (proposed["id"], False)
    assert [pair["value"] for pair in disclosed["pairs"]] == [1, 6]


def test_a_file_is_one_sample_or_several_as_the_caller_says(holder, tmp_path):
    draft = tmp_path / "draft.fa"
    draft.write_text(">one\nACGTA\n>two\nGGC\n")

    dataset = holder.add_dataset(draft, "draft", samples="files", record_limit=0)
    holder.append(dataset["id"], draft)

    assert dataset["records"] == []
    assert [record["name"] for record in holder.records(dataset["id"])] == ["draft", "one", "two"]


def test_records_are_corrected_by_their_names(holder, tmp_path):
    file = tmp_path / "some.fa"
    file.write_text(">a\nAA\n>b+1\nCC\n>c\nGG\n")
    dataset = holder.add_dataset(file, "corrected", retention_days=30)["id"]
    assert holder.append(dataset, file)["appended"] == {"added": 0, "skipped": 3, "replaced": 0}

    file.write_text(">a\nAAA\n>c\nGG\n")
    with pytest.raises(Refused, match="existing=replace"):
        holder.append(dataset, file)
    holder.append(dataset, file, existing="replace")
    file.write_text("TTTT")
    holder.replace_record(dataset, "c", file)
    holder.rename_record(dataset, "a", "Zürich 1")
    with pytest.raises(Refused, match="Zürich"):
        holder.withdraw(dataset, "c", "Zürich")
    holder.withdraw(dataset, "b+1")

    left = [(record["index"], record["name"], record["length"]) for record in holder.records(dataset)]
    assert left == [(3, "Zürich 1", 3), (4, "c", 4)]
    assert holder.change_dataset(dataset, name="other")["retentionDays"] == 30
    assert "retentionDays" not in holder.change_dataset(dataset, retention_days=0)


def test_many_records_are_withdrawn_by_their_names_all_or_none(holder, tmp_path):
    names = [f"r{number}" for number in range(30)]
    dataset = store(holder, tmp_path, "thinned", dict.fromkeys(names, "ACGT"))

    with pytest.raises(Refused, match="r30"):
        holder.withdraw(dataset, *names, "r30")
    holder.withdraw(dataset, *names[1:-1])

    assert [record["name"] for record in holder.records(dataset)] == ["r0", "r29"]


def test_a_result_of_several_pages_is_read_whole(holder, querier, tmp_path):
    terms = {"metric": "hamming", "maxRecords": 101}
    records = {f"r{number}": "ACGT"[number % 4] for number in range(101)}
    proposed = holder.propose(store(holder, tmp_path, "many", records), terms)
    accepted = querier.accept(
        proposed["invitation"],
        store(querier, tmp_path, "many", records),
        partner_key=holder.key(),
        terms=terms,
    )

    assert [(pair.proposer, pair.responder, pair.value) for pair in querier.pairs(accepted["id"])] == [
        (one, other, int(one % 4 != other % 4)) for one in range(101) for other in range(101)
    ]


def test_refusals_and_failures_have_their_codes(holder, querier, tmp_path):
    proposed = holder.propose(store(holder, tmp_path, "ours", {"a": "ACGT"}), {})
    theirs = store(querier, tmp_path, "theirs", {"b": "ACGA"})

    with pytest.raises(Refused, match="unexpected-terms") as refused:
        querier.accept(proposed["invitation"], theirs, partner_key=holder.key(), terms=LINKS)
    assert refused.value.status == 409
    with pytest.raises(TimeoutError):
        holder.wait(proposed["id"], timeout=0)
    holder.cancel(proposed["id"])
    with pytest.raises(Failed, match="cancelled-here"):
        holder.wait(proposed["id"])
    with pytest.raises(KeyError):
        holder.dataset("our")


def test_an_agreement_gives_each_link_once(holder, querier, tmp_path):
    held = store(holder, tmp_path, "held", {"near": "AAAA", "far": "CCCC"})
    expiry = datetime.now() + timedelta(days=2)
    offered = holder.offer(
        held, LINKS, partner_key=querier.key(), limit_bits=99, expires_at=expiry, share_names="linked"
    )
    joined = querier.join(offered["invitation"], partner_key=holder.key(), terms=LINKS)
    own = store(querier, tmp_path, "own", {"ours": "AAAT"})

    for pairs in (2, 0):
        query = querier.wait_for_query(querier.query(own, [joined["id"]])["id"])
        assert (query["state"], query["parts"][0]["pairs"]) == ("succeeded", pairs)
    assert [
        (link.cluster, link.record_name, link.partner_record_name, link.value)
        for link in querier.links(dataset_id=own)
    ] == [(1, "ours", "near", 1)]
    assert joined["id"] in [agreement["id"] for agreement in querier.joined_agreements()]
    querier.call("POST", f"/agreements/{joined['id']}/revoke")
    assert joined["id"] not in [agreement["id"] for agreement in querier.joined_agreements()]


def test_a_blocking_finding_stops_each_lab_until_it_acknowledges_it(holder, querier, tmp_path):
    terms = {"metric": "snp-distance", "reveal": {"what": "within", "threshold": 1, "minSites": 1}}
    ours = store(holder, tmp_path, "weak", {"a": "ACGTACGT", "b": "ACGTACGT"})
    theirs = store(querier, tmp_path, "weak", {"c": "ACGTACGA"})
    with pytest.raises(Refused) as refused:
        holder.propose(ours, terms)
    assert [one[:3] for one in refused.value.findings] == [
        ("weak-terms", "blocking", "terms.reveal.minSites")
    ]
    invitation = holder.propose(ours, terms, acknowledge=["weak-terms"])["invitation"]
    accept = partial(querier.accept, invitation, partner_key=holder.key(), terms=terms)

    with pytest.raises(Refused, match="weak-terms"):
        accept(theirs)
    with pytest.raises(Refused, match="unexpected-terms"):
        accept(theirs, max_records=1, acknowledge=["weak-terms"])
    accepted = accept(theirs, max_records=2, acknowledge=["weak-terms"])

    assert accept(theirs)["id"] == accepted["id"]
    with pytest.raises(Refused, match="invitation-used"):
        accept(store(querier, tmp_path, "other", {"d": "ACGTACGG"}))


def test_allele_terms_are_joined_as_offered_and_each_lab_has_its_limits(holder, querier, tmp_path):
    terms = {"metric": "allele-distance", "reveal": {"what": "links", "threshold": 1}}
    table = tmp_path / "profiles.tsv"
    rows = [["FILE", *(f"locus{n}" for n in range(30))], ["one", *"1" * 30], ["two", *"12" * 15]]
    table.write_text("".join("\t".join(row) + "\n" for row in rows))
    held = holder.add_dataset(table, "profiles")["id"]
    assert "invented-records" in [one["code"] for one in holder.plan(held, terms, standing=True)["findings"]]
    offered = holder.offer(held, terms, partner_key=querier.key(), records_per_week=7)

    joined = querier.join(offered["invitation"], partner_key=holder.key(), terms=terms, pause_at_links=5)
    changed = querier.change_agreement(joined["id"], records_per_week=9)
    querier.call("POST", f"/agreements/{joined['id']}/revoke")

    assert [changed[name] for name in ("partnerLimitPerWeek", "partnerRecordsPerWeek", "pauseAtLinks")] == [
        7,
        9,
        5,
    ]


def test_the_check_against_the_spec_can_fail():
    node = Node("http://127.0.0.1:1", "token", retries=0)
    with pytest.raises(AssertionError):
        node.call("POST", "/queries", {"dataset": "x"})
    with pytest.raises(AssertionError):
        node.call("GET", "/links", dataset="x")
