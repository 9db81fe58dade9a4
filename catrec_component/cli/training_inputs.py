"""Reads all that `catrec train` is given before anything is trained or written, and raises all faults together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from catrec_component.catalog.catalog_file import CatalogFile, read_catalog
from catrec_component.catalog.dialogue_file import read_dialogues
from catrec_component.catalog.findings import Faults, Warn
from catrec_component.catalog.folder import CARD, TOPICS, VOCABULARY, check_replaceable, edits_lost, is_model
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.request_file import read_requests
from catrec_component.catalog.topics import read_topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.errors import CatRecError, needs_extra
from catrec_component.evaluation.episodes import DataSet, read_data_set


@dataclass(frozen=True)
class Inputs:
    file: CatalogFile
    data: DataSet
    files: dict[str, bytes]  # to copy into the model folder
    credits: str


def read_inputs(
    out: Path, options: Mapping[str, Any], faults: Faults, say: Callable[[str], None], warn: Warn
) -> Inputs:
    """`options` are the command's. The report on the columns goes to `say`, ahead of the warnings on them."""
    file, warnings = None, list[str]()
    with faults.gathered():
        file = read_catalog(options["catalog"], warnings.append, options["roles"])
        say(file.report)
    for warning in warnings:
        warn(f"Warning: {warning}")
    catalog = file.catalog if file else None

    given = {VOCABULARY: options["vocabulary"], TOPICS: options["topics"], CARD: options["credits"]}
    files = {}
    for name, path in given.items():
        with faults.gathered():
            if path:
                files[name] = _content(path)
    credits = files.pop(CARD, b"").decode("utf-8-sig", errors="replace")
    # Where none is given, the model keeps the vocabulary and topics that its folder has.
    kept = {
        name: out / name for name in (VOCABULARY, TOPICS) if not given[name] and is_model(out) and (out / name).exists()
    }
    worded = kept | {name: given[name] for name in files}
    vocabulary = Vocabulary()
    with faults.gathered():
        if VOCABULARY in worded:
            vocabulary = Vocabulary.read(worded[VOCABULARY])
            faults += [f"{worded[VOCABULARY]}: {fault}" for fault in (vocabulary.check(catalog) if catalog else ())]
    with faults.gathered():
        if TOPICS in worded:
            read_topics(worded[TOPICS])

    data = DataSet()
    with faults.gathered():
        if options["dialogues"] and catalog:
            data = read_data_set(options["dialogues"], catalog, warn)
        elif options["dialogues"]:
            read_dialogues(options["dialogues"])
    with faults.gathered():
        _check_out(out, files, options["force"])
    if faults or options["check"]:  # otherwise training reads these first, and ratings can take a minute
        _check_examples(options["ratings"], options["requests"], catalog, faults, warn)
    faults.stop_if_any()
    assert file
    marked = file.catalog.with_marks(vocabulary.safety, vocabulary.hidden)
    return Inputs(replace(file, catalog=marked), data, files, credits)


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise CatRecError(f"Cannot read {path} ({error.strerror}): give the path of a file.") from error


def _check_out(out: Path, files: Mapping[str, bytes], force: bool) -> None:
    check_replaceable(out)
    if not force and (lost := edits_lost(out, {**files, CARD: None})):
        raise CatRecError(
            f"Training would replace what you may have edited in {', '.join(str(out / name) for name in lost)}: "
            "save your edits and add --force, or choose another --out."
        )


def _check_examples(
    ratings: Path | None, requests: Path | None, catalog: Catalog | None, faults: Faults, warn: Warn
) -> None:
    """Their ids can only be checked against a catalogue that could be read."""
    if not catalog:
        faults += [
            f"There is no file {path}: check the path." for path in (ratings, requests) if path and not path.exists()
        ]
        return
    with faults.gathered():
        if requests:
            read_requests(requests, catalog, warn)
    with faults.gathered():
        if ratings:
            with needs_extra("train"):
                from catrec_component.training.ratings import read_ratings

            read_ratings(ratings, catalog, warn)
