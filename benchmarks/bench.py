"""What the rows share: ReDial's messages, and the bots, each trained and started when a row first needs it."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

import yaml

from catrec_component.catalog.dialogue_file import Dialogue, read_dialogues
from catrec_component.catalog.writing import written_whole
from catrec_component.resources import PROJECT
from tests.servers import Server, action_server, rasa, rasa_server, trained_project

BASELINES = Path(__file__).parent / "baselines"
STORES = {
    "default": yaml.safe_load((PROJECT / "endpoints.yml").read_bytes()),
    "rasa-sqlite": {"tracker_store": {"type": "SQL", "dialect": "sqlite", "db": "rasa.db"}},
    "memory": {},
}


class Bench(ExitStack):
    """Every bot runs under plain `rasa run`, with Rasa's REST channel and the same tracker store."""

    def __init__(self, redial: Path, scratch: Path, store: str, keep: Path | None = None) -> None:
        super().__init__()
        self.redial, self.scratch, self._endpoints = redial, scratch, STORES[store]
        self._keep = keep or scratch / "kept"
        self._keep.mkdir(parents=True, exist_ok=True)
        data = read_dialogues(redial)
        self._unused = iter((*data.test, *data.train))
        self._said: set[str] = set()

    def dialogues(self, count: int | None = None) -> Iterator[Dialogue]:
        """Dialogues that no row has had, without the user messages that any has had, so that no cache holds one."""
        for dialogue in islice(self._unused, count):
            yield tuple(line for line in dialogue if line.turn.speaker == "system" or self._is_new(line.turn.text))

    def conversations(self, count: int | None = None) -> Iterator[list[str]]:
        """The user's side of such dialogues."""
        return ([line.turn.text for line in lines if line.turn.speaker == "user"] for lines in self.dialogues(count))

    def messages(self, count: int) -> list[str]:
        return list(islice(chain.from_iterable(self.conversations()), count))

    def kept(self, name: str, make: Callable[[Path], object]) -> Path:
        """A folder that is slow to make, and whose making is not measured. An earlier run may have left it."""
        if not (folder := self._keep / name).exists():
            with written_whole(folder) as new:
                make(new)
        return folder

    @cached_property
    def our_project(self) -> Path:
        return self._configure(trained_project(self.scratch / "catrec"))

    @cached_property
    def rules_project(self) -> Path:
        return self._configure(self._baseline("rules"))

    @cached_property
    def ours(self) -> Server:
        return self._start(self.our_project)

    @cached_property
    def ours_with_action_server(self) -> Server:
        return self._start_with_action_server(trained_project(self.scratch / "catrec-actions"), catrec_actions=True)

    @cached_property
    def ours_beside_action_server(self) -> Server:
        return self._start_with_action_server(trained_project(self.scratch / "catrec-beside"))

    @cached_property
    def web_chat(self) -> Server:
        """The shipped bot as it is, with its own channels."""
        return self._start(trained_project(self.scratch / "web-chat"))

    @cached_property
    def rules(self) -> Server:
        return self._start(self.rules_project)

    @cached_property
    def rules_in_memory(self) -> Server:
        folder = Path(shutil.copytree(self.rules_project, self.scratch / "rules-in-memory"))
        (folder / "endpoints.yml").write_text(yaml.safe_dump(STORES["memory"]))
        return self._start(folder)

    @cached_property
    def stock(self) -> Server:
        return self._start_with_action_server(self._baseline("stock"))

    def _is_new(self, text: str) -> bool:
        key = " ".join(text.lower().split())
        if not key or key.startswith("/") or key in self._said:
            return False
        self._said.add(key)
        return True

    def _baseline(self, name: str) -> Path:
        def train(folder: Path) -> None:
            shutil.copytree(BASELINES / name, folder)
            shutil.copy(BASELINES / "domain.yml", folder)
            shutil.copy(BASELINES / "nlu.yml", folder / "data")
            run = rasa("train", cwd=folder)
            if run.returncode:
                raise RuntimeError(run.stdout)

        return Path(shutil.copytree(self.kept(name, train), self.scratch / name))

    def _configure(self, folder: Path, **endpoints: object) -> Path:
        (folder / "credentials.yml").write_text("rest:\n")
        (folder / "endpoints.yml").write_text(yaml.safe_dump(self._endpoints | endpoints))
        return folder

    def _start(self, folder: Path) -> Server:
        server = self.enter_context(rasa_server(folder))
        for conversation in self.conversations(5):  # to warm it up
            server.chat(*conversation)
        return server

    def _start_with_action_server(self, folder: Path, **options: bool) -> Server:
        actions = self.enter_context(action_server(folder))
        return self._start(self._configure(folder, action_endpoint={"url": f"{actions.url}/webhook", **options}))
