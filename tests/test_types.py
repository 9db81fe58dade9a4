"""What the stages hand each other."""

from dataclasses import replace

import pytest

from catrec_component.types import Act, Reading, changed


def test_a_changed_copy_is_what_replace_gives_and_a_wrong_field_is_refused():
    reading = Reading((Act.REQUEST,), count=3)
    assert changed(reading, age=5) == replace(reading, age=5) != reading
    with pytest.raises(TypeError, match="aeg"):
        changed(reading, aeg=5)
