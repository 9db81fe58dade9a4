import json

import pytest
from click.testing import CliRunner

from catrec_component.cli import main


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, ["recommend", *arguments], input=stdin)


def results(outcome):
    return [json.loads(line) for line in outcome.output.splitlines() if line.startswith("{")]


def line(*texts):
    return json.dumps({"turns": [{"speaker": "user", "text": text} for text in texts]}).encode()


def test_each_argument_is_a_message_and_the_last_need_not_be_a_request():
    (result,) = results(run("a western", "no comedy", "thanks", "-n", "12", "--json"))
    assert result["act"] == "recommend"
    assert len(result["preferences"]) == 19
    assert len(result["items"]) == 12
    assert all("Western" in item["categories"] and "Comedy" not in item["categories"] for item in result["items"])


def test_a_long_post_with_more_wishes_than_can_be_met_still_gets_a_hundred():
    post = (
        "My flatmates and I have a free weekend ahead. I would like a Danish western from the 1950s, with Tom Hanks if "
        "that is possible, and under 80 minutes. No horror, please. We have watched so much lately that we are lost."
    )
    (result,) = results(run(post, "-n", "100", "--json"))
    assert len(result["items"]) == 100
    assert result["unmet"]
    assert not any("Horror" in item["categories"] for item in result["items"])


def test_plain_output_gives_the_reason():
    assert "Western (" in run("a western").output


def test_a_faulty_line_keeps_its_place_and_fails_the_run():
    lines = [line("a western"), b"{", b"", b'{"turns": [{"speaker": "cat"}]}', b"\xff", line("x" * 4001), line()]
    outcome = run("--jsonl", "-", stdin=b"\n".join(lines))
    found = results(outcome)
    assert outcome.exit_code == 1
    assert [one.get("act") for one in found] == ["recommend", None, None, None, None, "recommend"]
    causes = [
        "line 2: This is not JSON",
        'line 4: A turn\'s "speaker"',
        "line 5: This is not UTF-8",
        "line 6: A message",
    ]
    assert all(one["error"].startswith(cause) for one, cause in zip(found[1:5], causes, strict=True))


def test_titles_of_either_speaker_are_not_offered():
    turns = [{"speaker": "user", "text": "I loved Alien"}, {"speaker": "system", "text": "Try Aliens (1986)"}]
    (result,) = results(run("--jsonl", "-", "-n", "200", stdin=json.dumps({"turns": turns})))
    assert not {"Alien", "Aliens"} & {item["title"] for item in result["items"]}


def test_a_dialogue_in_redials_format(films):
    (jaws,) = (item for item in films.catalog if item.label == "Jaws (1975)")
    record = {
        "initiatorWorkerId": 1,
        "movieMentions": {jaws.id: jaws.label},
        "messages": [{"senderWorkerId": 1, "text": f"I adored @{jaws.id}"}],
    }
    (result,) = results(run("--jsonl", "-", stdin=json.dumps(record)))
    assert "you liked Jaws" in result["items"][0]["explanation"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "either messages"),
        (("hi", "-n", "0"), "-n"),
        (("--jsonl", "absent"), "absent"),
        (("hi", "--model", "absent"), "absent"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    outcome = run(*arguments)
    assert outcome.exit_code
    assert cause in outcome.output
