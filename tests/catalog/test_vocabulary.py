import pytest

from catrec_component.catalog.facts import Fact, FactType
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.formulas import Formulas
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.errors import CatRecError
from catrec_component.resources import SHIPPED_MODEL

FACTS = [
    Fact("origin", FactType.CHOICE),
    Fact("strength", FactType.ORDERED, order=("mild", "medium", "strong")),
    Fact("organic", FactType.FLAG),
]
TEAS = Catalog.of(
    [
        Item("0", "Sencha", ("Green",), {"origin": ("Japan",), "strength": "mild", "organic": True, "year": 2020}),
        Item("1", "Assam", ("Black",), {"origin": ("India",), "strength": "strong", "keywords": ("malty",)}),
        Item("2", "Keemun", ("Black",), {"strength": "medium", "organic": False, "year": 2001}),
    ],
    FACTS,
)


def read(tmp_path, text):
    (tmp_path / "vocabulary.yml").write_text(text)
    return Vocabulary.read(tmp_path / "vocabulary.yml")


@pytest.mark.parametrize(
    ("formula", "meeting"),
    [
        ("Black + strength <= medium | origin = Japan", [True, False, True]),
        ("origin != Japan", [False, True, False]),
        ("organic = no | topic = malty", [False, True, True]),
        ("year >= 2010", [True, False, False]),
        ("Oolong | Green", [True, False, False]),
    ],
)
def test_a_formula(formula, meeting):
    assert Masks(TEAS, Topics(TEAS)).matching(Formulas(TEAS).options(formula)).tolist() == meeting


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("categories: {Gren: [fresh]}", "no category 'Gren': did you mean 'Green'?"),
        ("wishes: {orign = Japan: [x]}", "no fact 'orign': did you mean 'origin'?"),
        ("moods: {origin = Japn: [x]}", "did you mean 'Japan'?"),
        ("opposites: {Green: [strength >= potent]}", "it has mild, medium, strong"),
        ("wishes: {origin >= Japan: [x]}", "no order"),
        ("wishes: {year >= lately: [x]}", "is a number"),
        ("wishes: {organic = maybe: [x]}", "yes or no"),
        ("safety: [strenght]", "did you mean 'strength'?"),
        ("wording: {origin: grown}", "needs {}"),
        ("labels: {Green: fresh}", "no other section"),
    ],
)
def test_a_fault_is_named_with_its_cure(tmp_path, text, says):
    [fault] = read(tmp_path, text).check(TEAS)
    assert says in fault and f"'{text.partition(':')[0]}'" in fault


@pytest.mark.parametrize(
    "text", ["colours: {}", "safety: {a: b}", "labels: {Green: [a]}", "wishes: {Green: fresh}", "["]
)
def test_a_file_of_the_wrong_shape_is_refused(tmp_path, text):
    with pytest.raises(CatRecError, match=r"vocabulary\.yml"):
        read(tmp_path, text)


def test_the_shipped_vocabulary_fits_its_catalogue():
    assert Vocabulary.read(SHIPPED_MODEL / "vocabulary.yml").check(ModelFolder.open(SHIPPED_MODEL).catalog) == []
