import tarfile

import pytest
from playwright.sync_api import expect

from catrec_component.plugin.weights import pack
from tests.server.browser import chromium
from tests.server.services import call, program
from tests.servers import trained_archive

expect.set_options(timeout=10_000)


@pytest.fixture(scope="package")
def browser():
    with chromium(program("chromium", "chromium")) as browser:
        yield browser


@pytest.fixture
def page(browser, served):
    """A new visitor. No script may fail, and nothing may be asked of another host."""
    faults, addresses = [], []
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: addresses.append(request.url))
        page.goto(served.url)
        expect(page.locator("#welcome")).to_be_visible()
        yield page
    assert not faults
    assert all(address.startswith(served.url) for address in addresses)


@pytest.fixture(scope="package")
def shop_archive(tiny_encoder, tmp_path_factory):
    """The trained archive with a tiny model of 30 categories in place of the films."""
    from catrec_component.catalog.catalog_file import read_catalog
    from catrec_component.training.run import Job, train
    from catrec_component.training.settings import Settings

    folder = tmp_path_factory.mktemp("shop")
    kinds = [
        f"{wood}{ware}"
        for wood in ("Oak", "Elm", "Ash", "Fir", "Yew")
        for ware in ("ware", "craft", "work", "box", "cup", "toy")
    ]
    rows = [f"Model {number},{kind},${number + 10}.50,icon.svg" for number, kind in enumerate(kinds * 3)]
    (folder / "shop.csv").write_text("\n".join(["title,categories,price,image", *rows]))
    settings = Settings(str(tiny_encoder), epochs=1, least_steps=10, requests=1, state=32, hidden=32)
    train(Job(read_catalog(folder / "shop.csv", print).catalog, folder / "model", settings=settings), print)
    with tarfile.open(trained_archive()) as archive:
        archive.extractall(folder / "bot", filter="data")
    pack(folder / "model", next((folder / "bot/components").glob("*CatRecReader*")))
    with tarfile.open(folder / "shop.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(folder / "bot", arcname="")
    return folder / "shop.tar.gz"


@pytest.fixture
def shop(api_bot, shop_archive):
    """A running server takes the model for a while, which is much quicker than starting one."""
    assert call(api_bot, "PUT", "/model", {"model_file": str(shop_archive)}).ok
    yield api_bot
    assert call(api_bot, "PUT", "/model", {"model_file": str(trained_archive())}).ok
