"""Finds the files that paths stand for. The node says which of a folder's are worth sending."""

import logging
import os
import re
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

File = str | os.PathLike[str]
Files = File | Iterable[File]
Call = Callable[..., Any]

_VCF = re.compile(r"(?is)(.*?)\.(g\.vcf|gvcf|vcf)(\.(b?gz|bz2|xz|zst))?")
_COVERAGE = (".missing.bed", ".covered.bed", ".aligned.fa")
_PLINK = (".bed", ".bim", ".fam")

_log = logging.getLogger("blindstrand")


@contextmanager
def as_one_file(files: Files, call: Call) -> Iterator[tuple[IO[bytes], str | None]]:
    """The content, and a single file's name. Several go as one zip, so that the node stores all or none."""
    paths = [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]
    if len(paths) == 1 and not paths[0].is_dir() and _with_companions(paths[0]) == paths:
        with paths[0].open("rb") as single:
            yield single, paths[0].name
        return
    members = entries(paths, call)
    with tempfile.TemporaryFile() as packed:
        with zipfile.ZipFile(packed, "w", compresslevel=1, strict_timestamps=False) as archive:
            for name, member in members.items():
                archive.write(
                    member, name, zipfile.ZIP_STORED if name.endswith("gz") else zipfile.ZIP_DEFLATED
                )
        packed.seek(0)
        yield packed, None


def entries(paths: list[Path], call: Call) -> dict[str, Path]:
    """The files by their paths in the zip. These start with the innermost folder that holds them all."""
    paths = [Path(os.path.abspath(given)) for given in paths]
    samples = _samples_in([path for path in paths if path.is_dir()], call)
    members = [member for path in paths for member in samples.get(path) or _with_companions(path)]
    if not members:
        raise ValueError("There is no file to send.")
    base = Path(os.path.commonpath([member.parent for member in members])).parent
    return {member.relative_to(base).as_posix(): member for member in members}


def _with_companions(file: Path) -> list[Path]:
    """A VCF file with its coverage, or PLINK's three files by one of them or by their prefix."""
    if vcf := _VCF.fullmatch(file.name):
        return [file, *_present(file.parent, vcf[1], _COVERAGE)]
    prefix = file.stem if file.exists() and file.suffix in _PLINK else file.name
    plink = _present(file.parent, prefix, _PLINK)
    return plink if plink and (file in plink or not file.exists()) else [file]


def _samples_in(folders: list[Path], call: Call) -> dict[Path, list[Path]]:
    if not folders:
        return {}
    found = [(number, file) for number, folder in enumerate(folders) for file in _walk(folder, set())]
    listing = [f"{number}/{file.relative_to(folders[number]).as_posix()}" for number, file in found]
    # A name that is not UTF-8 cannot go into JSON, and may belong to a file that stays behind.
    listing = [path.encode(errors="replace").decode() for path in listing]
    choice = call("POST", "/folder-choices", {"paths": listing})
    samples: dict[Path, list[Path]] = {}
    for number, file in (found[place] for place in choice["sent"]):
        samples.setdefault(folders[number], []).append(file)
    for folder in folders:
        if folder not in samples:
            raise ValueError(f"{folder}: The folder holds no file of samples.")
    if left_out := [found[place][1] for place in choice["leftOut"]]:
        _log.warning("Files that hold no sample are not sent: %d, such as %s.", len(left_out), left_out[0])
    return samples


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    """Follows links, which workflow managers make. Subfolders come first."""
    if folder.resolve() not in visited:
        visited.add(folder.resolve())
        with os.scandir(folder) as children:
            listed = sorted((not one.is_dir(), one.name) for one in children if not one.name.startswith("."))
        for is_file, name in listed:
            yield from [folder / name] if is_file else _walk(folder / name, visited)


def _present(folder: Path, prefix: str, endings: Iterable[str]) -> list[Path]:
    """For each ending the plain file, or else the packed one, if there is either."""
    choices = ([folder / f"{prefix}{ending}", folder / f"{prefix}{ending}.gz"] for ending in endings)
    return [file for both in choices for file in [one for one in both if one.exists()][:1]]
