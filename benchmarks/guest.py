"""How many of a host's messages CatRec takes, and how many plain requests, in three bots of different trades.

    python -m benchmarks.guest

Each bot in hosts/ gets CatRec by `catrec init`, is trained, and hears every line of its messages.txt in a new
conversation. The host's lines are then said again, each right after a recommendation. The messages are model-written,
by an author who saw neither the bots' examples nor the tagger's patterns. Mend nothing on them.
"""

import asyncio
import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path
from typing import TYPE_CHECKING

import click

from catrec_component.plugin.names import ACTIONS
from catrec_component.plugin.project import rasa_environment
from catrec_component.resources import PROJECT
from tests.servers import CATREC

if TYPE_CHECKING:
    from rasa.core.agent import Agent

HOSTS = Path(__file__).parent / "hosts"


@click.command(help=__doc__)
@click.option("--shop", type=Path, help="A model of examples/shop.csv. Without it, one is trained.")
def main(shop: Path | None) -> None:
    os.environ.update(rasa_environment(), LOG_LEVEL="ERROR")
    rows, mistakes = [], []
    with tempfile.TemporaryDirectory() as scratch:
        shop = shop.resolve() if shop else _shop_model(Path(scratch, "model"))
        for name, options in ("bank", []), ("cinema", []), ("shop", ["--model", str(shop)]):
            agent = _trained(Path(shutil.copytree(HOSTS / name, Path(scratch, name))), options)
            lines = [line.split(": ", 1) for line in (HOSTS / name / "messages.txt").read_text("utf-8").splitlines()]
            theirs, requests = ([text for kind, text in lines if kind == wanted] for wanted in ("host", "request"))
            taken = [text for text in theirs if _is_taken(agent, text)]
            later = [text for text in theirs if _is_taken(agent, "/catrec_pick", text)]
            missed = [text for text in requests if not _is_taken(agent, text)]
            shares = (len(taken), len(theirs)), (len(later), len(theirs)), (len(requests) - len(missed), len(requests))
            rows.append(" | ".join([f"| {name}", *(f"{part} of {whole}" for part, whole in shares)]) + " |")
            for label, texts in ("taken", taken), ("taken after an offer", later), ("missed", missed):
                mistakes += [f"{name}, {label}: {text}" for text in texts]
        os.chdir(PROJECT)
    header = "| Bot | Its messages taken | The same, right after an offer | Requests taken |\n|---|---|---|---|"
    click.echo("\n".join(["", *mistakes, "", header, *rows]))


def _shop_model(out: Path) -> Path:
    subprocess.run([*CATREC, "train", "--catalog", PROJECT / "examples/shop.csv", "--out", out], check=True)
    return out


def _trained(folder: Path, options: list[str]) -> "Agent":
    from rasa.core.agent import Agent
    from rasa.model_training import train
    from rasa.utils.log_utils import configure_structlog

    configure_structlog()
    subprocess.run([*CATREC, "init", folder, *options], check=True, stdout=subprocess.DEVNULL)
    os.chdir(folder)
    return Agent.load(train("domain.yml", "config.yml", "data", "models").model)


def _is_taken(agent: "Agent", *messages: str) -> bool:
    """Whether one of our actions answers the last message."""

    async def converse() -> bool:
        sender = uuid.uuid4().hex
        for message in messages:
            await agent.handle_text(message, sender_id=sender)
        events = [event.as_dict() for event in (await agent.tracker_store.retrieve(sender)).events]
        last = max(place for place, event in enumerate(events) if event["event"] == "user")
        return any(event.get("name") in ACTIONS for event in events[last:])

    return asyncio.run(converse())


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.guest")
