"""The desktop's data folder: atomic writes, and one running copy as its writer."""

import os
from itertools import count
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout


def unused(path: Path) -> Path:
    """`path`, numbered if need be so that nothing is overwritten."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists())


class DataFolder:
    def __init__(self) -> None:
        home = os.environ.get("BOMBER_HOME") or platformdirs.user_data_dir("bandit-bomber", False)
        self.path = Path(home).expanduser()
        self._lock = FileLock(self.path / "lock")
        self._second_copy = False

    def claim(self) -> None:
        """Become the folder's writer. A copy that once lost never writes: its state is stale."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if not (self._lock.is_locked or self._second_copy):
                self._lock.acquire(blocking=False)
        except Timeout:
            self._second_copy = True
        except OSError as error:
            raise OSError(f"cannot write to {self.path}: {error.strerror}") from None
        if self._second_copy:
            raise OSError("another copy of the game was running first, and it keeps the save")

    def write(self, path: Path, text: str) -> None:
        draft = path.with_suffix(".draft")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the name on an empty file
            draft.replace(path)
        except OSError as error:
            raise OSError(f"cannot write to {path.parent}: {error.strerror}") from None
