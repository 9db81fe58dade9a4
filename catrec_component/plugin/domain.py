"""What the plugin needs in a bot's domain."""

from rasa.shared.core.domain import Domain

from catrec_component.errors import CatRecError
from catrec_component.plugin.host_bot import missing_entries


def check_domain(domain: Domain) -> None:
    slots = [slot.name for slot in domain.slots]
    declared = {"intents": domain.intents, "entities": domain.entities, "slots": slots, "actions": domain.user_actions}
    missing = missing_entries(declared).items()
    if lines := "".join("\n  ".join([f"{heading}:", *entries]) + "\n" for heading, entries in missing if entries):
        raise CatRecError(
            f"CatRec needs these lines in your domain, each under its own heading (or run `catrec init .`):\n\n{lines}"
        )
