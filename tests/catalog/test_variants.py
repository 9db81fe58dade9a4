"""Which rows are one item."""

from pathlib import Path

import pytest

from catrec_component.catalog.catalog_file import read_catalog


def test_shopify_rows_merge_under_their_handle(read):
    file, warnings = read(
        "Handle,Title,Type,Published,Option1 Name,Option1 Value,Variant Inventory Qty,Variant Price,Image Src\n"
        "top,Top,Shirts,true,Size,Large,0,62,https://example.com/1.jpg\n"
        "top,,,,,Small,2,60,\n"
        "top,,,,,,,,https://example.com/2.jpg\n"
        "bag,Bag,Bags,false,Title,Default Title,0,30,\n"
    )
    top, bag = file.catalog
    assert top.facts == {"price": 60, "stock": 2, "size": ("Small", "Large"), "in stock": True}
    assert (top.id, top.image, top.offered, warnings) == ("top", "https://example.com/1.jpg", True, "")
    assert (bag.offered, bag.facts) == (False, {"price": 30, "stock": 0, "in stock": False})


def test_woocommerce_variations_merge_into_their_parent(read):
    file, _ = read(
        "ID,Type,SKU,Name,Published,Visibility in catalog,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\n"
        "2,variation,tee-red,Tee - Red,1,visible,25,tee,Color,Red\n"
        '1,variable,tee,Tee,1,visible,,,Color,"Red, Blue"\n'
        "3,variation,tee-blue,Tee - Blue,1,visible,20,id:1,Colour,Blue\n"
        "4,variation,tee-gold,Tee - Gold,0,visible,5,tee,Color,Gold\n"
        "5,simple,cap,Cap,1,hidden,9,,,\n"
        "6,simple,belt,Belt,-1,visible,9,,,\n"
    )
    tee, cap, belt = file.catalog
    assert (tee.title, tee.other_ids, tee.facts) == ("Tee", ("2", "3"), {"price": 20, "color": ("Red", "Blue")})
    assert (tee.offered, cap.offered, belt.offered) == (True, False, False)


def test_rows_that_differ_in_size_are_variants(read):
    file, _ = read("SKU,Name,Brand,Size,Price\na38,Boot,Ash,38,70\na40,Boot,Ash,40,75\nb38,Boot,Birch,38,50\n")
    assert [(item.label, item.facts["size"], item.facts["price"]) for item in file.catalog] == [
        ("Boot (Ash)", ("38", "40"), 70),
        ("Boot (Birch)", ("38",), 50),
    ]
    assert file.catalog.row_of("a40") == 0


def test_variants_with_their_own_titles_take_the_part_that_they_share(read):
    file, _ = read("Product ID,Name,Colour\n7,Tee - Red,Red\n7,Tee - Blue,Blue\n8,Cap - Kids,Red\n")
    assert [(item.title, item.facts["colour"]) for item in file.catalog] == [
        ("Tee", ("Red", "Blue")),
        ("Cap - Kids", ("Red",)),
    ]


def test_a_place_that_is_listed_twice_is_one_item(read):
    file, _ = read("Name,Address,Service\nOlive,3 Quay Rd,Buffet\nOlive,3 Quay Rd,Delivery\n")
    assert [(item.label, item.facts["service"]) for item in file.catalog] == [("Olive", ("Buffet", "Delivery"))]


def test_in_a_large_file_an_item_with_anothers_id_is_kept(read):
    file, warnings = read("isbn,title\n" + "".join(f"{n},Book {n}\n" for n in range(100)) + "7,Emma\n")
    assert (file.catalog[7].id, file.catalog[100].id, "given a new id" in warnings) == ("7", "emma", True)


def test_branches_are_told_apart(read):
    file, warnings = read(
        "Restaurant Name,Address,City,Cuisines\n"
        "Noodle Bar,1 High St,Leeds,Thai\nNoodle Bar,2 Quay Rd,York,Thai\nNoodle Bar,9 Mill Lane,York,Thai\n"
        "Noodle Bar,9 Mill Lane,York,Thai\nOlive,3 Quay Rd,York,Greek\n"
    )
    labels = ["Noodle Bar (Leeds)", "Noodle Bar (2 Quay Rd)", "Noodle Bar (9 Mill Lane)", "Olive"]
    assert [item.label for item in file.catalog] == list(map(file.catalog.label, range(4))) == labels
    assert (file.catalog[0].title, file.catalog[0].id) == ("Noodle Bar", "noodle-bar-leeds")
    assert "row 5 (Noodle Bar) repeats row 4" in warnings


def test_the_example_shop():
    catalog = read_catalog(Path(__file__).parents[2] / "examples/shop.csv", pytest.fail).catalog
    jacket = catalog[catalog.row_of("FELL-L-BLU")]
    assert (jacket.facts["size"], jacket.facts["price"], jacket.facts["stock"]) == (("S", "M", "L"), 89, 12)
    assert (len(catalog), catalog.presentable.sum(), "cost price" in catalog.facts) == (18, 17, False)
