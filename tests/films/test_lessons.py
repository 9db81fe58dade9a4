import json

from catrec_films.lessons import read_lists


def id_of(films, imdb):
    return next(film["id"] for film in films.values() if imdb in film["link"])


def test_the_ratings_are_written_by_the_tables_ids(sources, films):
    kite, beacon = id_of(films, "tt0000001"), id_of(films, "tt0000002")
    expected = ["user,item,rating", f"0,{kite},9", f"0,{beacon},4", f"1,{beacon},7"]
    assert (sources / "ratings.csv").read_text().splitlines() == expected


def test_only_a_remembered_film_is_described_by_its_post(sources, films):
    recalled, asked = map(json.loads, (sources / "requests.jsonl").read_text().splitlines()[:2])
    assert recalled == {"description": "Old bird film\nIt brought the mail.", "items": [id_of(films, "tt0000001")]}
    assert asked == {"request": "Anything eerie?", "items": [id_of(films, "tt0000002")]}


def test_the_shipped_table_has_every_listed_film():
    from catrec_component.catalog.folder import ModelFolder
    from catrec_component.resources import SHIPPED_MODEL

    lists, missing = read_lists(ModelFolder.open(SHIPPED_MODEL).catalog)
    assert missing == []
    assert min(len(ids) for _, ids in lists) >= 10
