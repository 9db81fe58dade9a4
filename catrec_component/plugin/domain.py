"""What the plugin needs in a bot's domain."""

from rasa.shared.core.domain import Domain

from catrec_component.errors import CatRecError
from catrec_component.plugin.host_bot import as_lines, missing_entries


def check_domain(domain: Domain) -> None:
    slots = [slot.name for slot in domain.slots]
    declared = {"intents": domain.intents, "entities": domain.entities, "slots": slots, "actions": domain.user_actions}
    if lines := as_lines(missing_entries(declared)):
        raise CatRecError(
            f"CatRec needs these lines in your domain, each under its own heading (or run `catrec init .`):\n\n{lines}"
        )
