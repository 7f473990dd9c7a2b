import re
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale

from docena.boards.vocabulary import VOCABULARY
from docena.locales import LANGUAGES, catalogue
from docena.rules import RANKS, Refusal
from docena.site.pages import CLIENT_FILES, PUZZLE_FILES, SOLVER_FILES, TABLE_FILES

CLIENT = Path(__file__).parents[2] / "client"
SPANISH = catalogue("es").sentences


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def without_forms(sentences):
    """Each sentence once: which forms and contractions there are is up to the language."""
    families = {key.removesuffix(".other") for key in sentences if key.endswith(".other")}
    return {
        key.removesuffix(".other"): text
        for key, text in sentences.items()
        if key.endswith(".other") or key.rpartition(".")[0] not in {*families, "contraction"}
    }


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_language_misses_a_sentence_or_a_blank(language):
    sentences, spanish = without_forms(catalogue(language).sentences), without_forms(SPANISH)
    assert sentences.keys() == spanish.keys()
    assert [key for key, text in sentences.items() if blanks(text) != blanks(spanish[key])] == []
    assert all(sentences.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_form_is_a_plural_category_or_a_rank_and_needs_no_other_blank(language):
    sentences = catalogue(language).sentences
    allowed = {*Locale.parse(language).plural_form.tags, *RANKS, "other"}
    for key, text in sentences.items():
        family, _, form = key.rpartition(".")
        if other := sentences.get(f"{family}.other"):
            assert form in allowed, key
            assert blanks(text) <= blanks(other) | {"count"}, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_asks_the_fonts_for_every_letter_that_it_uses(language):
    say = catalogue(language)
    used = {letter.lower() for text in say.sentences.values() for letter in text}
    missing = {letter for letter in used if letter.isalpha() and not letter.isascii()}
    assert missing <= set(say("language.letters"))


def test_a_board_shows_which_suit_letters_it_is_written_in():
    alphabets = VOCABULARY["alphabets"]
    assert all(len(set(letters)) == len(letters) == 4 for letters in alphabets)
    assert len({frozenset(letters) for letters in alphabets}) == len(alphabets)


def test_words_contract_only_where_a_blank_begins():
    say = catalogue("es")
    assert "del rey de picas está el as" in say(
        "why.tie.trapped-under", by="el rey de picas", card="el as"
    )
    assert "«de el a el» no es" in say("problem.not-a-card", text="de el a el")


def test_a_missing_plural_category_falls_back():
    assert Locale.parse("es").plural_form(1_000_000) == "many"
    assert catalogue("es")("common.moves", count=1_000_000) == "1000000 jugadas"


def test_the_coachs_button_is_never_wider_than_its_question():
    for language in LANGUAGES:
        say = catalogue(language)
        assert max(map(len, say.section("verdict.short"))) == len(say("verdict.short.hidden"))


def keys_named_in(files):
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    calls = re.findall(r"\bt\(([^{()]*)", source)
    return {key for call in calls for key in re.findall(r'"([a-z]+\.[\w.-]+)"', call)}


def imported_by(file, found):
    """The file, and all that is loaded with it."""
    if file not in found:
        found.add(file)
        for path in re.findall(r'from "(\.[^"]+)"', file.read_text(encoding="utf-8")):
            imported_by((file.parent / path).resolve(), found)
    return found


def test_every_sentence_that_the_client_names_is_sent_to_it():
    of_puzzles = set(CLIENT.glob("features/puzzles/*.ts")) | {CLIENT / "pages/puzzles.ts"}
    of_solver = set(CLIENT.glob("features/solver/*.ts")) | {CLIENT / "pages/solver.ts"}
    everywhere = keys_named_in(set(CLIENT.rglob("*.ts")) - of_puzzles - of_solver)
    everywhere |= {f"refusal.{reason}" for reason in Refusal}
    # The offer to install is heard of early, and shown only after a win.
    first = imported_by(CLIENT / "pages/game.ts", set()) - {CLIENT / "features/offline/install.ts"}
    assert len(everywhere) > 100
    assert len(first) > 50
    for named, files in (
        (everywhere, CLIENT_FILES),
        (keys_named_in(first), TABLE_FILES),
        (keys_named_in(of_puzzles), PUZZLE_FILES),
        (keys_named_in(of_solver), SOLVER_FILES),
    ):
        sent = catalogue("es").files(*files)
        assert [key for key in named if key not in sent and f"{key}.other" not in sent] == []


@pytest.mark.parametrize(
    "unwanted",
    [
        r"tablero",
        r"\b(he|has|ha|hemos|han) (\w+[aií]do|\w*(bierto|uelto|uesto|isto|echo|icho|crito))\b",
    ],
    ids=["another word for the table", "the compound past"],
)
def test_the_spanish_has_one_word_for_the_table_and_one_past_tense(unwanted):
    # What a player may type is not something that we say.
    said = {key: text for key, text in SPANISH.items() if not key.startswith("words.")}
    assert [key for key, text in said.items() if re.search(unwanted, text, re.IGNORECASE)] == []
