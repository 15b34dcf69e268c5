"""What the build makes, checked without a browser."""

import ast
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest

import build_web
from web import builder
from web.builder import NAME, PYODIDE_CORE, PYODIDE_URL, WEB, BuildError, Page, build
from web.preview import serving

MODULE_LIST = Path(__file__).with_name("pygbag_modules.txt").read_text().splitlines()
IN_PYGBAG = {name for line in MODULE_LIST if not line.startswith("#") for name in line.split()}
NOT_IN_ITS_PYGAME = {"pygame.scrap", "pygame.midi", "pygame.camera", "pygame.freetype"}


def members(site):
    with zipfile.ZipFile(site / f"{NAME}.apk") as archive:
        assert all(name.startswith("assets/") for name in archive.namelist())
        return {name.removeprefix("assets/"): archive.read(name) for name in archive.namelist()}


def imported_modules(source):
    # pygbag has Python 3.12, and the project promises 3.11.
    for node in ast.walk(ast.parse(source, feature_version=(3, 11))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import cannot be checked here"
            yield node.module
            for alias in node.names:  # `from game.host import desktop` imports a module too
                stem = builder.ROOT.joinpath(*node.module.split("."), alias.name)
                if stem.is_dir() or stem.with_suffix(".py").is_file():
                    yield f"{node.module}.{alias.name}"


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(build_web, "OUT", tmp_path / "web")
    return tmp_path / "web"


@pytest.fixture
def runtime(tmp_path):
    """A folder with the shape of a Pyodide distribution."""
    folder = tmp_path / "runtime"
    folder.mkdir()
    (folder / "pyodide-lock.json").write_text(
        '{"packages": {"numpy": {"file_name": "n.whl"}, "pygame-ce": {"file_name": "p.whl"}}}'
    )
    for name in (*PYODIDE_CORE, "n.whl", "p.whl", "unused.whl"):
        (folder / name).touch()
    return folder


def test_the_archive_holds_the_game_and_nothing_of_the_desktop(pygbag_site):
    names = set(members(pygbag_site))
    assert names == {*builder.shipped_files(), "main.py"}, "pygbag dropped or added a file"
    assert {name.split("/")[0] for name in names} == {"ai", "assets", "game", "main.py", "LICENSE"}
    assert {"game/ui/app.py", "game/host/bridge.js", "assets/fonts/OFL.txt"} <= names
    unwanted = ("game/cli", "game/sim", "game/__main__", "desktop", "__pycache__")
    assert [name for name in names if any(part in name for part in unwanted)] == []


def test_the_archive_is_at_most_400_kb(pygbag_site):
    assert (pygbag_site / f"{NAME}.apk").stat().st_size <= 400_000


def test_the_dependency_block_is_the_one_that_pygbag_accepts(pygbag_site):
    lines = members(pygbag_site)["main.py"].decode().splitlines()
    block = lines[lines.index("# /// script") + 1 : lines.index("# ///")]
    settings = tomllib.loads("\n".join(line.removeprefix("# ") for line in block))
    assert settings == {"dependencies": ["numpy", "pygame-ce"]}


def test_the_entry_script_suits_pygbag(pygbag_site):
    source = members(pygbag_site)["main.py"]
    wheels = [name for name in imported_modules(source) if name.startswith(("numpy", "pygame"))]
    assert wheels == ["numpy", "pygame.surfarray"]
    assert not {"platform", "shell", "aio", "os", "sys"} & set(compile(source, "", "exec").co_names)


def test_the_bridge_script_is_ascii_like_all_that_crosses_to_the_page(pygbag_site):
    assert members(pygbag_site)["game/host/bridge.js"].isascii()


def test_every_shipped_import_exists_in_pygbags_runtime(pygbag_site):
    sources = {name: text for name, text in members(pygbag_site).items() if name.endswith(".py")}
    own = {name[:-3].removesuffix("/__init__").replace("/", ".") for name in sources}
    absent = [
        f"{name} imports {module}"
        for name, text in sources.items()
        for module in imported_modules(text)
        if module in NOT_IN_ITS_PYGAME
        or not (module in own | IN_PYGBAG or module.split(".")[0] in ("numpy", "pygame"))
    ]
    assert absent == []


def test_the_command_builds_a_folder_and_a_zip_of_it(out, capsys):
    out.mkdir()
    (out / "stale.txt").touch()
    assert build_web.main([]) == 0
    files = {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()}
    assert {name for name in files if "/" not in name} == {
        "index.html",
        "favicon.png",
        f"{NAME}.apk",
    }
    with zipfile.ZipFile(out.with_suffix(".zip")) as for_itch:
        assert {item.filename for item in for_itch.infolist() if not item.is_dir()} == files
    page = (out / "index.html").read_text(encoding="utf-8")
    assert f'src="{builder.PYGBAG_URL}pythons.js"' in page and "cookiecutter" not in page
    assert str(out) in capsys.readouterr().out


def test_pyodide_pages_differ_only_in_their_base_url(pygbag_site, runtime, tmp_path):
    hosted, own = tmp_path / "hosted", tmp_path / "own"
    build(hosted, Page.PYODIDE)
    build(own, Page.PYODIDE, runtime)
    page = (own / "index.html").read_text(encoding="utf-8")
    assert "://" not in page
    assert (hosted / "index.html").read_text("utf-8").replace(PYODIDE_URL, "runtime/") == page
    assert members(hosted) == members(own) == members(pygbag_site)
    copied = {path.name for path in (own / "runtime").iterdir()}
    assert copied == {path.name for path in runtime.iterdir()} - {"unused.whl"}


def test_the_runtime_script_builds_the_pyodide_that_the_page_names():
    version = PYODIDE_URL.split("/")[-3].removeprefix("v")
    assert f"PYODIDE={version} " in (WEB / "build_runtime.sh").read_text()


@pytest.mark.parametrize("lost", ["pyodide-lock.json", "pyodide.asm.wasm", "p.whl"])
def test_an_incomplete_runtime_is_named_and_the_last_build_kept(lost, runtime, out, capsys):
    (runtime / lost).unlink()
    out.mkdir()
    (out / "index.html").write_text("the last build")
    assert build_web.main(["--runtime", "pyodide", "--runtime-dir", str(runtime)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert lost in line and "build_runtime.sh" in line
    assert (out / "index.html").read_text() == "the last build"


@pytest.mark.parametrize(
    "words", ["--runtime-dir here", "--runtime pyodide --hosted-page", "--port 70000"]
)
def test_options_that_cannot_work_are_refused(words, out):
    with pytest.raises(SystemExit, match="2"):
        build_web.main(words.split())
    assert not out.exists()


def test_the_hosted_page_comes_from_pygbags_address(out, tmp_path, monkeypatch):
    (tmp_path / "default.tmpl").write_text("{{cookiecutter.ume_block}} {{cookiecutter.can_close}}")
    with serving(tmp_path) as address:
        monkeypatch.setattr(builder, "PYGBAG_URL", address)
        assert build_web.main(["--hosted-page"]) == 0
    assert (out / "index.html").read_text() == "0 1", "no click gate and no prompt on leaving"
    assert (out / f"{NAME}.tar.gz").is_file()


def test_a_hosted_page_out_of_reach_ends_the_build(out, tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "PACK_SECONDS", 2)
    with serving(tmp_path) as address, pytest.raises(BuildError, match="in reach"):
        monkeypatch.setattr(builder, "PYGBAG_URL", address)
        build(out, Page.HOSTED)


def test_serve_previews_the_build(tmp_path):
    for name in ("web", *builder.PACKAGES):
        shutil.copytree(builder.ROOT / name, tmp_path / name)
    for name in ("build_web.py", "LICENSE"):
        shutil.copy(builder.ROOT / name, tmp_path)
    command = [sys.executable, tmp_path / "build_web.py", "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            server.stdout.readline()
            (address,) = (word for word in server.stdout.readline().split() if "://" in word)
            assert address.startswith("http://127.0.0.1:")
            with urlopen(address) as reply:
                assert reply.read() == (tmp_path / "build/web/index.html").read_bytes()
        finally:
            server.terminate()


def test_a_port_in_use_is_explained(out, tmp_path, capsys):
    with serving(tmp_path) as address:
        assert build_web.main(["--serve", "--port", address.split(":")[2].strip("/")]) == 2
    assert "--port 0" in capsys.readouterr().err
