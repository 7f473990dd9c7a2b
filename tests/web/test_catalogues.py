import re
from pathlib import Path
from string import Formatter

import pytest

from docena.locales import LANGUAGES, catalogue
from docena.rules import Refusal

CLIENT = Path(__file__).parents[2] / "client"
SPANISH = catalogue("es").sentences


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_language_misses_a_sentence_or_a_blank(language):
    sentences = catalogue(language).sentences
    assert sentences.keys() == SPANISH.keys()
    assert [key for key, text in sentences.items() if blanks(text) != blanks(SPANISH[key])] == []
    assert all(sentences.values())


def test_every_sentence_that_the_client_names_is_sent_to_it():
    sent = catalogue("es").files("cards", "problems", "client")
    source = "".join(file.read_text(encoding="utf-8") for file in CLIENT.rglob("*.ts"))
    calls = re.findall(r"\bt\(([^{()]*)", source)
    named = {key for call in calls for key in re.findall(r'"([a-z]+\.[\w.-]+)"', call)}
    named |= {f"refusal.{reason}" for reason in Refusal}
    assert len(named) > 100
    assert [key for key in named if key not in sent and f"{key}.other" not in sent] == []
