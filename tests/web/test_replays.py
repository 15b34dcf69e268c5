"""Replay files pass between the desktop and the browser, whose numpy and word size differ."""

import subprocess
import sys

from game.duel import files
from game.duel.match import Match

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return !document.getElementById("canvas").dispatchEvent(drop);
}"""


def desktop_replay(volleys):
    match = Match(seed=11, opponent="veteran")
    for volley in range(volleys):
        match.fire(angle=50, power=45 + 5 * volley)
        match.answer()
    return files.replay_text(match.record)


def test_a_browser_replay_verifies_on_the_desktop(new_tab, tmp_path):
    tab = new_tab().open("?seed=7&opponent=spotter")
    tab.fire(lambda: tab.press("Space"))
    tab.click("Pause")
    with tab.page.expect_download() as download:
        tab.click("Export replay")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)

    shots = files.read_replay(path.read_bytes()).shots
    assert [[s.shooter, s.angle, s.power, list(s.damage)] for s in shots] == tab.shots()
    subprocess.run([sys.executable, "-m", "game", "replay", path, "--verify"], check=True)


def test_desktop_replays_open_by_picker_and_by_drop_and_bad_files_are_refused(new_tab, tmp_path):
    tab = new_tab().open()
    (tmp_path / "match.json").write_text(desktop_replay(3), encoding="utf-8-sig", newline="\r\n")
    tab.click("Replays")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("Choose a file")
    chooser.value.set_files(tmp_path / "match.json")
    tab.until("type(app.scene).__name__ == 'Replay' and app.scene.position > 0")

    tab.run("from game.duel import files, verify")
    watched = "files.replay_text(app.scene.theatre.record)"
    assert tab.ask(watched) == desktop_replay(3)
    tab.run("verify.verify(app.scene.theatre.record)")

    assert tab.page.evaluate(DROP, ["other.json", desktop_replay(1)]), "or the tab would leave"
    tab.until(f"{watched} == {desktop_replay(1)!r}")

    oversized = desktop_replay(2) + " " * files.MAX_BYTES
    for name, text in {"émpty 空.json": "", "large.json": oversized}.items():
        tab.page.evaluate(DROP, [name, text])
        tab.until(f"any(n.startswith('{name} could not be opened') for n in app.notices.waiting)")
    assert tab.ask(watched) == desktop_replay(1)
