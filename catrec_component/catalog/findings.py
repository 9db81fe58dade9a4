"""What reading a file has to tell its owner. Faults are gathered, so that one run names them all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from catrec_component.errors import CatRecError

Warn = Callable[[str], None]

NAMED = 10  # cases in one message
LARGE = 100  # rows; a file with fewer is mended more quickly than its warnings are read
TOLERATED = 0.05  # the share of a large file's rows that may have a fault of one kind


def listed(cases: Sequence[object]) -> str:
    rest = f" and {len(cases) - NAMED:,} more" if len(cases) > NAMED else ""
    return ", ".join(map(str, cases[:NAMED])) + rest


def report(warn: Warn, finding: str, cases: Sequence[object]) -> None:
    """One warning for all the cases of a finding."""
    if cases:
        warn(f"{finding}: {listed(cases)}.")


class Faults(list[str]):
    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Note the block's CatRecError and go on."""
        try:
            yield
        except CatRecError as error:
            self.extend(str(error).splitlines())

    def stop_if_any(self) -> None:
        if self:
            raise CatRecError("\n".join(self))


@dataclass(frozen=True)
class Findings:
    path: Path
    lines: Sequence[int]  # where each row stands in the file
    warn: Warn
    faults: Faults = field(default_factory=Faults)

    def warning(self, finding: str, cases: Sequence[object]) -> None:
        report(self.warn, f"{self.path}: {finding}", cases)

    def fault(self, cases: Sequence[tuple[int, str]], cure: str, instead: str) -> None:
        """Each case is a line and what is wrong there. Published files have a few: `instead` says what is done then."""
        if len(self.lines) >= LARGE and len(cases) <= TOLERATED * len(self.lines):
            self.warning(instead, [f"row {line} ({wrong})" for line, wrong in cases])
        elif cases:
            self.faults.append(f"{self.path}, {listed([f'row {line}: {wrong}' for line, wrong in cases])}: {cure}.")
