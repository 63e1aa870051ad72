import csv
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
REFERENCE = "".join(random.Random(1).choices("ACGT", k=500))


def genome(*sites):
    return "".join(
        ("C" if base == "A" else "A") if site in sites else base for site, base in enumerate(REFERENCE)
    )


def write(folder, genomes):
    folder.mkdir(parents=True)
    for name, bases in genomes.items():
        (folder / f"{name}.fasta").write_text(f">{name}\n{bases}\n")
    return folder


def test_the_snakemake_example_runs_three_nights(labs, holder, querier, tmp_path):
    (tmp_path / "reference.fa").write_text(REFERENCE)
    panel = holder.add_panel(tmp_path / "reference.fa", "reference")["id"]
    terms = {"metric": "snp-distance", "panel": panel, "reveal": {"what": "links", "threshold": 2}}
    held = holder.add_dataset(
        write(tmp_path / "held", {"h1": genome(100), "h2": genome(200, 250, 300, 350)}), "held"
    )
    offered = holder.offer(
        held["id"], terms, partner_key=querier.key(), records_per_week=3, share_names="linked"
    )
    joined = querier.join(offered["invitation"], partner_key=holder.key(), terms=terms)

    def night(day, genomes):
        write(tmp_path / "genomes" / day, genomes)
        command = [
            sys.executable,
            "-m",
            "snakemake",
            "--snakefile",
            PACKAGE / "examples/nightly/Snakefile",
            "--cores",
            "1",
            # Otherwise Snakemake starts itself again for each rule, which takes seconds.
            "--force-use-threads",
        ]
        environment = {
            **os.environ,
            "BLINDSTRAND_URL": labs[1]["url"],
            "BLINDSTRAND_TOKEN": labs[1]["token"],
            "XDG_CACHE_HOME": str(tmp_path),
            # Its modules are installed uncompiled, so the first night compiles them for the others.
            "PYTHONDONTWRITEBYTECODE": "",
        }
        subprocess.run(
            [*command, "--config", f"night={day}", "dataset=2030"],
            cwd=tmp_path,
            env=environment,
            check=True,
        )
        with (tmp_path / "links" / f"{day}.tsv").open() as table:
            return {
                (row["record"], row["partner_record"], row["value"])
                for row in csv.DictReader(table, delimiter="\t")
            }

    try:
        assert night("2030-06-29", {"q1": genome(100, 150), "q2": genome(50, 80, 120, 420)}) == {
            ("q1", "h1", "1")
        }
        holder.append(held["id"], write(tmp_path / "more", {"h3": genome(50, 80, 120)}))
        assert night("2030-06-30", {"q3": genome(200, 250)}) == {
            ("q1", "h1", "1"),
            ("q2", "h3", "1"),
            ("q3", "h2", "2"),
        }
        assert querier.call("GET", f"/agreements/{joined['id']}")["pairs"] == 3 * 3
        # The week's limit is used up, so this genome waits, and the night still gives its table.
        assert len(night("2030-07-01", {"q4": genome(100)})) == 3
        assert querier.call("GET", f"/agreements/{joined['id']}")["waitingOwnRecords"] == 1
    finally:
        querier.call("POST", f"/agreements/{joined['id']}/revoke")


def test_it_installs_from_a_git_url(tmp_path):
    repository = tmp_path / "repository"
    shutil.copytree(
        PACKAGE, repository / "api-spec/python", ignore=shutil.ignore_patterns(".*", "__pycache__")
    )
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Test"],
    ):
        subprocess.run(["git", *arguments], cwd=repository, check=True, capture_output=True)
    requirement = f"git+{repository.as_uri()}#subdirectory=api-spec/python"

    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", requirement],
        check=True,
    )

    assert (tmp_path / "site/blindstrand/py.typed").exists()
