import doctest
import pkgutil
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DOCS = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize(
    "doc", [doc for doc in DOCS if ">>>" in doc.read_text("utf-8")], ids=lambda doc: doc.name
)
def test_the_python_in_the_manual_runs(doc):
    text = doc.read_text(encoding="utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, doc.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 2) == (0, True)


@pytest.mark.parametrize(
    "name",
    [
        "docena.solve",
        "docena.rules.read_board",
        "docena.rules.IllegalMoveError",
        "docena.rules.NotationError",
        "docena.rules.UnsupportedGameError",
    ],
)
def test_the_names_in_the_manuals_sentences_exist(name):
    assert callable(pkgutil.resolve_name(name))


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_lead_to_files(doc):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", doc.read_text(encoding="utf-8"))
    assert [link for link in links if not (doc.parent / link).exists()] == []
