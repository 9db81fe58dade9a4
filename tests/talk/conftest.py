import pytest

from catrec_component import Recommender, Turn
from catrec_component.conversation import Command


class Chat:
    """A conversation with a recommender, as a bot would hold it."""

    def __init__(self, recommender):
        self.recommender = recommender
        self.turns = []

    def say(self, *messages):
        for message in messages:
            self.turns.append(Turn("user", command=message) if isinstance(message, Command) else Turn("user", message))
            answer = self.recommender.answer(self.turns)
            self.turns.append(answer.turn)
        return answer

    @property
    def taste(self):
        return self.recommender.plan(self.turns).taste

    @property
    def wishes(self):
        return {("no " if chip.refused else "") + chip.label for chip in self.taste.wishes}


@pytest.fixture(scope="session")
def films():
    return Recommender.load()


@pytest.fixture(scope="session")
def chat_with():
    return Chat


@pytest.fixture
def chat(films):
    return Chat(films)
