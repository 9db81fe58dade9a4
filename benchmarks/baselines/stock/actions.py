"""The stock bot's action server."""

from typing import Any

from rasa_sdk import Action


class Nothing(Action):
    def name(self) -> str:
        return "action_nothing"

    async def run(self, dispatcher: Any, tracker: Any, domain: Any) -> list[dict[str, Any]]:
        return []
