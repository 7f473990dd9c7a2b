import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DOCS = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def test_the_python_in_the_readme_runs():
    text = (ROOT / "README.md").read_text(encoding="utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, "README.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 2) == (0, True)


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_lead_to_files(doc):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", doc.read_text(encoding="utf-8"))
    assert [link for link in links if not (doc.parent / link).exists()] == []
