"""What a tab keeps, and play going on when it can keep nothing."""

import pytest

BELIEFS = "app.match.gunner.alpha.tolist(), app.match.gunner.beta.tolist()"
NOTICES = "list(app.notices.waiting)"

BLOCK = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
FILL = """for (let size = 2 ** 23, key = 0; size >= 1; ) {
  try { sessionStorage.setItem(key++, "x".repeat(size)) } catch { size /= 2 }
}"""


def test_a_reload_resumes_but_a_new_tab_and_a_new_link_start_fresh(new_tab):
    tab = new_tab().open("?seed=7")
    prior = tab.ask(BELIEFS)
    tab.press("m")
    tab.fire(lambda: tab.press("Space"))
    shots, beliefs = tab.shots(), tab.ask(BELIEFS)
    assert beliefs != prior

    tab.reload()
    assert (tab.scene(), tab.shots(), tab.ask(BELIEFS)) == ("Duel", shots, beliefs)

    other = new_tab(beside=tab).open("?seed=7")
    assert (other.shots(), other.ask(BELIEFS)) == ([], prior)
    assert other.ask("app.preferences.muted"), "settings are shared"
    other.page.close()

    tab.open("?seed=8")
    assert (tab.shots(), tab.ask("app.match.record.seed")) == ([], 8)


def test_a_match_begun_at_the_title_resumes_and_a_damaged_one_is_set_aside(new_tab):
    tab = new_tab().open()
    tab.click("Play")
    tab.fire(lambda: tab.press("Space"))
    shots = tab.shots()
    assert tab.reload().shots() == shots

    key = "bandit-bomber:match"
    tab.page.add_init_script(f"sessionStorage['{key}'] = sessionStorage['{key}'].slice(0, 200)")
    assert tab.reload().scene() == "Title"
    assert f"kept as {key}-unreadable" in tab.ask(NOTICES)[0]
    assert tab.page.evaluate("Object.keys(sessionStorage)") == [f"{key}-unreadable"]


@pytest.mark.parametrize(
    ("script", "state"), [(BLOCK, "blocked"), (FILL, "full")], ids=["blocked", "full"]
)
def test_play_goes_on_without_storage(new_tab, script, state):
    tab = new_tab()
    tab.page.add_init_script(script)
    tab.open("?seed=7")
    notices = tab.ask(NOTICES)

    def fire_and_read():
        tab.press("Space")
        notices.extend(tab.ask(NOTICES))

    tab.fire(fire_and_read)
    assert len(tab.shots()) == 2
    assert set(notices) == {f"Playing without saving: this browser's storage is {state}"}
