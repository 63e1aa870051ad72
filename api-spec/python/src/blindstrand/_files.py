import os
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

File = str | os.PathLike[str]
Files = File | Iterable[File]


@contextmanager
def as_one_file(files: Files) -> Iterator[IO[bytes]]:
    """Several files, or a folder's, go as one zip, so that the node stores all or none."""
    paths = [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]
    if len(paths) == 1 and not paths[0].is_dir():
        with paths[0].open("rb") as single:
            yield single
        return
    members = [member for path in paths for member in (_files_in(path) if path.is_dir() else [path])]
    if not members:
        raise ValueError("There is no file to send.")
    if len({member.name for member in members}) < len(members):
        raise ValueError("Two files have the same name, which would be their sample's.")
    with tempfile.TemporaryFile() as packed:
        with zipfile.ZipFile(
            packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            for member in members:
                archive.write(member, member.name)
        packed.seek(0)
        yield packed


def _files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if file.is_file() and not file.name.startswith("."))
