import json
from pathlib import Path

import pytest

from blindstrand._files import entries

CASES = json.loads((Path(__file__).parents[2] / "sample-files.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_the_same_files_are_sent_as_by_the_commands(case, holder, tmp_path):
    for name in case["files"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()

    assert list(entries([tmp_path / given for given in case["given"]], holder.call)) == case["sent"]


def test_links_are_followed_but_not_in_a_circle(holder, tmp_path):
    for name in ("work", "run"):
        (tmp_path / name).mkdir()
    (tmp_path / "work/a.fa").touch()
    (tmp_path / "run/linked").symlink_to(tmp_path / "work")
    (tmp_path / "work/back").symlink_to(tmp_path / "run")

    assert list(entries([tmp_path / "run"], holder.call)) == ["linked/a.fa"]


def test_a_folder_without_samples_is_named(holder, tmp_path):
    (tmp_path / "run.log").touch()

    with pytest.raises(ValueError, match=f"{tmp_path.name}: The folder holds no file"):
        holder.add_dataset(tmp_path, "nothing")


def test_a_listing_may_be_larger_than_other_requests(holder):
    paths = [f"run/isolate-{number}/snps.{ending}" for number in range(30_000) for ending in ("vcf", "bam")]

    assert holder.call("POST", "/folder-choices", {"paths": paths})["sent"] == list(range(0, 60_000, 2))
