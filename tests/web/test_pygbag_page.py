"""The pygbag page in Chromium. Its loader is a stand-in: pygbag's own interpreter does not run."""

from pathlib import Path

import pytest

from web import builder
from web.builder import PYGBAG_URL, WEB, Page, build

STAND_IN = Path(__file__).with_name("stand_in")


def with_stand_in(tab):
    def answer(route):
        name = route.request.url.removeprefix(PYGBAG_URL)
        route.fulfill(path=STAND_IN / name, headers={"Access-Control-Allow-Origin": "*"})

    tab.page.route(f"{PYGBAG_URL}*", answer)
    return tab


@pytest.fixture
def tab(new_tab, pygbag_site):
    return with_stand_in(new_tab("pygbag"))


def test_the_game_starts_and_the_loader_never_sees_the_query(tab):
    query = "?name=happy&seed=7&PYGPI=elsewhere&run.py"
    tab.open(f"{query}#debug")
    assert tab.page.evaluate("standIn") == {
        "commandLine": "",
        "interpreter": "python3.12",
        "features": "gui",
        "charset": "UTF-8",
        "config": {"can_close": 1, "user_canvas_managed": 1},
        "wouldInsert": [],
    }
    assert tab.page.url == tab.address + query
    assert tab.ask("app.match.record.seed") == 7

    tab.fire(lambda: tab.press("Space"))
    shots = tab.shots()
    tab.reload()
    assert tab.shots() == shots
    assert tab.page.evaluate("standIn.commandLine") == ""


def test_a_missing_loader_is_reported_and_trying_again_keeps_the_query(tab):
    tab.page.route(f"{PYGBAG_URL}pythons.js", lambda route: route.abort(), times=1)
    tab.page.goto(f"{tab.address}?seed=7")
    assert "pythons.js" in tab.failure()
    assert tab.page.url == tab.address
    with tab.page.expect_navigation(wait_until="load"):
        tab.page.get_by_text("Try again", exact=True).click()
    assert tab.playing().ask("app.match.record.seed") == 7


def test_a_damaged_archive_is_reported(tab):
    tab.page.route("**/*.apk", lambda route: route.fulfill(body="a hotel's login page"))
    tab.page.goto(tab.address)
    assert "BadZipFile" in tab.failure()


def test_the_game_needs_nothing_from_our_page(new_tab, server, sites, monkeypatch):
    """Which is what lets it run on pygbag's hosted page."""
    ours = (WEB / "page/pygbag.html").read_text()
    start_up = ours[ours.index('<script type="module"') :]
    bare = '<meta charset="utf-8"><link rel="icon" href="data:,"><canvas id="canvas"></canvas>'
    (sites / "default.tmpl").write_text(bare + start_up.replace("{{cookiecutter.cdn}}", PYGBAG_URL))
    monkeypatch.setattr(builder, "PYGBAG_URL", server)
    build(sites / "hosted", Page.HOSTED)

    tab = with_stand_in(new_tab("hosted"))
    tab.page.goto(f"{tab.address}?seed=7")
    tab.page.wait_for_function("document.title == 'Bandit Bomber'")
    tab.find_app()
    tab.fire(lambda: tab.press("Space"))
    assert tab.ask("app.match.record.seed") == 7
