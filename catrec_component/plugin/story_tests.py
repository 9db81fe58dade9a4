"""Makes plain `rasa test` work in a project that holds its virtual environment.

That command searches the whole folder, and so finds the test stories of the example bot in Rasa's own package.
"""

from functools import cache
from pathlib import Path

import rasa
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader


@cache
def skip_rasas_own() -> None:
    package, original = Path(rasa.__file__).resolve().parent, YAMLStoryReader.is_test_stories_file

    def is_test_stories_file(file_path: str | Path) -> bool:
        return original(file_path) and not Path(file_path).resolve().is_relative_to(package)

    YAMLStoryReader.is_test_stories_file = staticmethod(is_test_stories_file)  # type: ignore[method-assign]
