import json

import pytest

from docena.site import export as exporting
from docena.site.export import RECORD, InTheWayError, export
from tests.cli.running import docena
from tests.server.hosts import SCRIPT, SmallSite


@pytest.fixture
def site():
    return SmallSite()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "public" / "docena"


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_every_page_and_asset_is_written_and_again_changes_nothing(site, folder):
    count = export(site, folder, "https://example.org/sub/")
    written = contents(folder)
    assert set(written) == {*SmallSite.paths, *site.built, "404.html", RECORD}
    assert count == len(written) - 1
    assert written["en/spanish"] == b"en/spanish at https://example.org/sub/"
    assert written["assets/table.AAAA.js"] == SCRIPT
    export(site, folder, "https://example.org/sub/")
    assert contents(folder) == written


def test_a_new_release_removes_only_the_old_ones_untouched_files(site, folder):
    export(site, folder)
    theirs = {"CNAME": b"a", "assets/photo.png": b"b", "assets/table.AAAA.js.gz": b"edited"}
    for name, content in theirs.items():
        (folder / name).write_bytes(content)
    site.built = {name.replace("AAAA", "CCCC"): content for name, content in site.built.items()}
    export(site, folder, "https://example.org/")
    after = contents(folder)
    assert theirs.items() <= after.items()
    assert [name for name in after if "AAAA" in name] == ["assets/table.AAAA.js.gz"]
    assert "assets/table.CCCC.js" in after


@pytest.mark.parametrize("was_exported", [False, True])
def test_someones_own_file_stops_the_export_before_it_writes(site, folder, was_exported):
    folder.mkdir(parents=True)
    if was_exported:
        export(site, folder)
    (folder / "404.html").write_text("My own page")
    before = contents(folder)
    with pytest.raises(InTheWayError) as raised:
        export(site, folder, "https://example.org/")
    assert (raised.value.names, contents(folder)) == (["404.html"], before)
    export(site, folder, force=True)
    assert (folder / "404.html").read_text() == "missing in es"


def test_the_command_names_what_is_wrong_with_the_folder(tmp_path):
    (tmp_path / "es").touch()
    (tmp_path / "site/404.html").mkdir(parents=True)
    named = {
        "~nosuch/x": "~nosuch",
        tmp_path: str(tmp_path / "es"),
        tmp_path / "es/below": str(tmp_path / "es"),
        tmp_path / "site": ": 404.html.",
    }
    for target, cause in named.items():
        answer = docena("export", str(target))
        assert (answer.status, cause in answer.err) == (2, True), answer.err
    assert (tmp_path / "es").is_file()


def test_an_interrupted_export_can_be_run_again(site, folder, monkeypatch):
    export(site, folder, "https://one.example/")
    replace = exporting._replace

    def fill_the_disk(file, content):
        if file.parent.name == "en":
            raise OSError("full")
        replace(file, content)

    with monkeypatch.context() as patch:
        patch.setattr(exporting, "_replace", fill_the_disk)
        with pytest.raises(OSError, match="full"):
            export(site, folder, "https://two.example/")
    export(site, folder, "https://three.example/")
    assert all(b"three" in contents(folder)[path] for path in SmallSite.paths)


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 1, "files": 3}', '{"format": 2}'])
def test_a_damaged_record_still_lets_the_same_site_through(site, folder, damage):
    export(site, folder)
    before = contents(folder)
    (folder / RECORD).write_text(damage)
    export(site, folder)
    assert contents(folder) == before


def test_a_record_cannot_name_a_file_outside_the_folder(site, folder):
    export(site, folder)
    outside = folder.parent / "copy.js"
    outside.write_bytes(SCRIPT)
    record = json.loads((folder / RECORD).read_text())
    record["files"]["../copy.js"] = record["files"]["assets/table.AAAA.js"]
    (folder / RECORD).write_text(json.dumps(record))
    export(site, folder)
    assert outside.exists()
