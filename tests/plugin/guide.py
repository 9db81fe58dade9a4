"""The YAML in docs/your-bot.md, and a way to add it to a bot's files."""

import re

import yaml

from catrec_component.resources import PROJECT

BLOCKS = re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs/your-bot.md").read_text(), re.DOTALL)
CONFIG, DOMAIN, HAND_OVER_RULE, BRANCH_DOMAIN, BRANCH_RULE, _ = map(yaml.safe_load, BLOCKS)

# As the guide of version 0.1 had it.
EARLIER_BRANCH_RULE = """
rules:
  - rule: offer help when nothing fits
    steps: [{action: action_catrec_recommend}, {slot_was_set: [{catrec_act: none_found}]}, {action: utter_ask_staff}]
"""


def add(path, *additions):
    document = yaml.safe_load(path.read_bytes()) or {}
    for addition in additions:
        for heading, lines in addition.items():
            old = document.get(heading) or type(lines)()
            document[heading] = old | lines if isinstance(lines, dict) else old + lines
    path.write_text(yaml.safe_dump(document, sort_keys=False))
