"""What the plugin needs in a bot's domain."""

from rasa.shared.core.domain import Domain

from catrec_component.errors import CatRecError
from catrec_component.plugin import names


def check_domain(domain: Domain) -> None:
    if lines := missing_lines(domain):
        raise CatRecError(f"CatRec needs these lines in your domain, each under its own heading:\n\n{lines}")


def missing_lines(domain: Domain) -> str:
    slots = {slot.name for slot in domain.slots}
    sections = {
        "intents": [f"- {name}: {{use_entities: []}}" for name in {names.REQUEST_INTENT} - set(domain.intents)],
        "entities": [f"- {name}" for name in names.ENTITIES if name not in domain.entities],
        "slots": [f"{name}: {{type: any, mappings: [{{type: custom}}]}}" for name in names.SLOTS if name not in slots],
        "actions": [f"- {name}" for name in names.ACTIONS if name not in domain.user_actions],
    }
    return "".join("\n  ".join([f"{heading}:", *lines]) + "\n" for heading, lines in sections.items() if lines)
