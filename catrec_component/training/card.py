"""The model card."""

from typing import TYPE_CHECKING

from catrec_component.evaluation.recall import Recall, recall_table

if TYPE_CHECKING:
    from catrec_component.training.run import Job

_OWN_DATA = "The model carries the terms of the files and the encoder that it was trained from, and no others."


def card(job: "Job", dialogues: int, recall: Recall | None) -> str:
    catalog, settings = job.catalog, job.settings
    method = f"`{job.method}`" + (f" ({job.ablation})" if job.ablation else "")
    by_categories = f", by the categories {', '.join(catalog.categories)}" if catalog.categories else ""
    further = [name for name, path in (("ratings", job.ratings), ("answered requests", job.requests)) if path]
    parts = [
        "# A CatRec model",
        f"Recommends among {len(catalog):,} items{by_categories}.",
        f"Trained by the {method} method from the encoder `{settings.encoder}` on {dialogues:,} dialogues, "
        f"with seed {settings.seed}. Its search index and its likeness between items are learned from "
        f"{' and '.join(['the catalogue', *further])}.",
        "## Data and licences",
        job.credits.strip() or " ".join(filter(None, [job.data.credit, _OWN_DATA])),
    ]
    if recall:
        parts += [
            "## Figures",
            "Recall in percent on the test part, with 95% intervals, of the bare model before it was rounded to int8. "
            "`catrec evaluate` measures it as it is served, and the whole bot.",
            recall_table({"Torch": recall}),
        ]
    return "\n\n".join(parts) + "\n"
