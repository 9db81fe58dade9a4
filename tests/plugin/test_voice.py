"""A bot's own responses, in a real Rasa agent: their selection, slots, images and an NLG server.

Each is tried with our actions in the bot and in the action server.
"""

import asyncio
import json
import uuid

import pytest
from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.shared.core.events import SlotSet
from rasa.utils.endpoints import EndpointConfig

from catrec_component.plugin.channels import channel_named
from catrec_component.plugin.project import LOOPBACK, free_port
from tests.servers import Reply, edited_archive
from tests.stand_in import stand_in

IS_VIP = [{"type": "slot", "name": "vip", "value": True}]
RESPONSES = {
    "utter_catrec_thanks": [
        {"text": "*Slack* <https://example.org|link> for {guest}", "channel": "slack"},
        {"text": "At your service, {guest}.", "condition": IS_VIP},
        {"text": "Plain."},
    ],
    "utter_catrec_failure": [{"text": "*Sorry*, {guest}.", "channel": "slack"}],
    "utter_catrec_help": [
        {"text": "Ask.", "buttons": [{"type": "web_url", "title": "Guide", "url": "https://g.example"}]}
    ],
    "utter_catrec_goodbye": [{"text": "Only on Slack.", "channel": "slack"}],
    "utter_catrec_offer": [
        {
            "text": "See {title}. {explanation}",
            "image": "https://example.org/{guest}.png",
            "buttons": [{"title": "Book", "payload": "/book"}],
        }
    ],
}


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    def edit(domain):
        domain["responses"] |= RESPONSES
        del domain["responses"]["utter_catrec_because"]  # only the NLG server has it
        domain["actions"].append("utter_catrec_because")
        domain["slots"] |= {name: {"type": "any", "mappings": [{"type": "custom"}]} for name in ("vip", "guest")}

    return Agent.load(edited_archive(tmp_path_factory.mktemp("voice") / "own.tar.gz", edit))


@pytest.fixture(params=[False, True], ids=["in the bot", "in the action server"])
def agent(request, loaded, actions):
    loaded.processor.action_endpoint = EndpointConfig(f"{actions.url}/webhook", catrec_actions=request.param)
    return loaded


def say(agent, text, channel="collector", sender=None, **slots):
    sender = sender or uuid.uuid4().hex

    async def turn():
        output = CollectingOutputChannel()
        output.name = lambda: channel
        tracker = await agent.processor.fetch_tracker_with_initial_session(sender)
        tracker.update_with_events([SlotSet(name, value) for name, value in slots.items()], agent.domain)
        await agent.tracker_store.save(tracker)
        return Reply(await agent.handle_message(UserMessage(text, output, sender, input_channel=channel)))

    return asyncio.run(turn())


def with_nlg_at(url, agent, monkeypatch):
    monkeypatch.setattr(agent.processor, "nlg", NaturalLanguageGenerator.create(EndpointConfig(url), agent.domain))
    return agent


def test_a_variation_is_only_for_its_channel_or_condition(agent):
    assert say(agent, "thanks").texts == ["Plain."]
    assert say(agent, "thanks", vip=True, guest="0[{x}").texts == ["At your service, 0[{x}."]
    assert say(agent, "goodbye", "slack").texts == ["Only on Slack."]
    assert say(agent, "goodbye").text not in ("", "Only on Slack.")


def test_the_owners_markup_is_kept_and_a_users_is_not(agent):
    reply = say(agent, "thanks", "slack", guest="<!channel> \ufdd1!here\ufdd2")
    assert reply.texts == ["*Slack* <https://example.org|link> for &lt;!channel&gt; !here"]


def test_images_and_buttons_come_with_the_offer(agent):
    reply = say(agent, "a western", guest="g1")
    assert reply.text.startswith("See ")
    assert [button["title"] for button in reply.buttons][:2] == ["Book", "Another"]
    assert [part["image"] for part in reply.parts if "image" in part] == ["https://example.org/g1.png"]


def test_an_image_does_not_hide_quick_replies_and_is_not_read_to_a_caller(agent):
    image, _ = say(agent, "a western", "facebook").parts
    assert "image" in image
    assert [part.keys() - {"recipient_id"} for part in say(agent, "a western", "twilio_voice").parts] == [{"text"}]


@pytest.mark.parametrize("channel", ["facebook", "twilio", "webexteams"])
def test_a_link_is_written_out_where_it_cannot_be_a_button(agent, channel):
    reply = say(agent, "/catrec_help", channel)
    assert reply.text.endswith("\nGuide: https://g.example")
    assert all("payload" in button for button in reply.buttons)


def test_an_apology_is_selected_and_escaped_like_any_reply(agent):
    broken = {"catrec_history": {"id": "broken", "turns": 7}, "guest": "<!here>"}
    assert say(agent, "a western", "slack", **broken).texts == ["*Sorry*, &lt;!here&gt;."]


def test_an_nlg_server_words_the_sentences_that_it_knows(agent, monkeypatch):
    templates = {"utter_catrec_offer": "NLG: {title}. {explanation}", "utter_catrec_because": "For {reasons}!"}

    def generate(_, request):
        template = templates.get(request["response"])
        return template and {"text": template.format(**request["arguments"]), "image": "https://example.org/n.png"}

    with stand_in(generate) as nlg:
        reply = say(with_nlg_at(nlg.url, agent, monkeypatch), "a western")
    assert reply.text.startswith("NLG: ")
    assert reply.parts[-1]["image"] == "https://example.org/n.png"
    assert ". For you are looking for Western" in reply.text
    assert [request["response"] for _, request in nlg.calls].count("utter_catrec_offer") == 1


def test_the_action_server_asks_the_nlg_server_what_the_bot_does(loaded, actions, monkeypatch):
    def generate(_, request):
        return {"text": f"{request['response']}({', '.join(request['arguments'].values())})"}

    runs = []
    for is_remote in False, True:
        loaded.processor.action_endpoint = EndpointConfig(f"{actions.url}/webhook", catrec_actions=is_remote)
        loaded.tracker_store._tracker_store.store.clear()
        with stand_in(generate) as nlg:
            reply = say(
                with_nlg_at(nlg.url, loaded, monkeypatch), "three films like Alien, but no comedy", sender="ann"
            )
        runs.append((reply, sorted(json.dumps([call["response"], call["arguments"]]) for _, call in nlg.calls)))
    assert runs[0] == runs[1]
    assert reply.text.count("utter_catrec_offer_line(") == 3


def test_the_domain_speaks_while_the_nlg_server_is_away(agent, monkeypatch):
    assert say(with_nlg_at(f"http://{LOOPBACK}:{free_port()}", agent, monkeypatch), "thanks").texts == ["Plain."]


@pytest.mark.parametrize("channel", ["mattermost", "botframework"])
def test_markdown_stays_text_and_a_link_stays_whole(channel):
    [message] = channel_named(channel).messages("M*A*S*H [x](y) @all #a|b &lt; & https://example.org/a_b")
    assert message["text"] == "M\\*A\\*S\\*H \\[x\\](y) @\u200ball \\#a\\|b \\&lt; & https://example.org/a_b"


@pytest.mark.parametrize(
    ("channel", "parted"),
    [
        ("rocketchat", "\\*a\\* [x]|(y) <|users/all> @|all"),
        ("hangouts", "|*|a* [x](y) <|users/all> @all"),
    ],
)
def test_marks_that_have_no_escape_are_parted_from_their_word(channel, parted):
    assert channel_named(channel).written("*a* [x](y) <users/all> @all") == parted.replace("|", "\u200b")


@pytest.mark.parametrize(("channel", "mention"), [("rocketchat", "@bot, "), ("botframework", "<at>Our bot</at> ")])
def test_the_bots_name_is_no_part_of_a_message(agent, channel, mention):
    sender = uuid.uuid4().hex
    say(agent, "a western", channel, sender)
    assert say(agent, f"{mention}why?", channel, sender).text.startswith("I picked ")


def test_a_long_line_is_split_and_nothing_is_lost():
    text = "a 😀 " * 900 + "\n\n" + "b" * 4000
    parts = [message["text"] for message in channel_named("twilio").messages(text)]
    assert all(0 < len(part.encode("utf-16-le")) // 2 <= 1600 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())
