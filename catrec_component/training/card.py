"""The model card."""

from typing import TYPE_CHECKING

from catrec_component.evaluation.recall import Recall, recall_table

if TYPE_CHECKING:
    from catrec_component.training.run import Job

_OWN_DATA = (
    "The model carries the terms of the catalogue, the dialogues and the encoder it was trained from, no others."
)


def card(job: "Job", dialogues: int, recall: Recall | None) -> str:
    catalog, settings = job.catalog, job.settings
    method = f"`{job.method}`" + (f" ({job.ablation})" if job.ablation else "")
    parts = [
        "# A CatRec model",
        f"Recommends among {len(catalog):,} items, by the categories {', '.join(catalog.categories)}.",
        f"Trained by the {method} method from the encoder `{settings.encoder}` on {dialogues:,} dialogues, "
        f"with seed {settings.seed}.",
        "## Data and licences",
        job.credits.strip() or " ".join(filter(None, [job.data.credit, _OWN_DATA])),
    ]
    if recall:
        parts += [
            "## Figures",
            "Recall in percent on the test part, with 95% intervals, of the torch model before it was rounded to int8. "
            "`catrec evaluate` measures the model as it is served.",
            recall_table({"Torch": recall}),
        ]
    return "\n\n".join(parts) + "\n"
