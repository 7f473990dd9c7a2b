import pytest

from docena.cli.blocked_words import MOST_WORDS, read_blocked_words
from docena.cli.i18n import InputError
from docena.locales import LANGUAGES, catalogue
from docena.server.api.errors import ApiError
from docena.server.api.nicknames import tidy_nickname
from docena.server.api.screening import Screen
from docena.site.pages import CLIENT_FILES
from tests.server.hosts import visit_api
from tests.server.players import put, refusal

SCREEN = Screen()
ORDINARY = """
    Concha|Penélope|Montenegro|Computadora|Dick Smith|Scunthorpe|Ana.M|J.R.|J.R.R.|Ana.Ruiz|Sr. Cono
    José.Luis|M@ria|M@ria.Luisa|Ma.de la Luz|Mª. Esther|Ana.Coral|Dr. Co|Vergara|Artículo 7|Diputada
    Maricarmen|Mari Conde|Pollastre|Nazira|Ignazio|Níger|Matsushita|Hitchcock|Therapist|Lola1952
    Rolf Uckermann|Dot|Pat at home|Punto y coma|Ernesto Neto|3.14|Ana 26.12.52|Putin|Penedès|Анна
    Peña|Peñé|Cabrera|Annette|Ana, Comas|Awww|Sussex|Pepe 8.5|🃏|Pepe!|Arturo.Mesa|Abuela.Meche
    Mariconchi|MariConcha|Mariconsuelo|Juan.Edu|M@ri.Paz|Lola · ES|Pepe • Top|T. Watts|Whitler
    Put a card|Let's hit|Ana's hits|My pen is red|Who're you|Naz is here|Penne|Nazzi
    Juan.Ar|Eva.Mx|Ana.Es|Pepe.Top|Luz.Netto|Mr. Net
"""
ADDRESSES = """
    spam.com|Spam.Com|spam.es|SPAM.ES|www.spam|www spam|http://a|spam . com
    spam dot com|spam punto es|spam。com|ｓｐａｍ．ｃｏｍ|spam.\u200dcom|t.me/spam|bit.ly/x
    spam.zz/x|10.0.0.1|ana@casa.de|visit spam.org now
"""
BLOCKED = """
    puta|PUTA|pûtá|put4|p u t a|p.u.t.a|puta69|LaPuta|hijo de puta|Hijodeputa|m13rd4|coño|COÑO
    cabrón|𝐩𝐮𝐭𝐚|pu\u200dta|fuck|xXfuckerXx|f u c k|sh!t|5h1t|b1tches|a$$hole|a s s h o l e
    soy p u t a|maricón|elmaricon|maricones|idiotas|hijaputa
    sieg heil 88|concha de tu madre 1|ve y chinga tu madre
"""
INVISIBLE = "\u2065\ufff0\U0001d159\u034f\u17b4\u180b\ufe00\ufffc\u2800\u00ad\u0378\uffff"
INVISIBLE += "\U000e0041\U000e0080\U000e0100\U000e0fff\U00013441\U0001bca0\U0001d173"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def names(text):
    return [name for line in text.strip().splitlines() for name in line.strip().split("|")]


def verdict(nickname, screen=SCREEN):
    try:
        screen.check(tidy_nickname(nickname))
    except ApiError as error:
        return error.code
    return "accepted"


@pytest.mark.parametrize(
    ("text", "expected"),
    [(ORDINARY, "accepted"), (ADDRESSES, "address-in-nickname"), (BLOCKED, "blocked-nickname")],
    ids=["ordinary", "addresses", "blocked"],
)
def test_each_kind_of_nickname_gets_its_verdict(text, expected):
    assert [name for name in names(text) if verdict(name) != expected] == []


@pytest.mark.parametrize("sign", INVISIBLE, ids=ascii)
def test_an_invisible_character_is_refused_alone_or_among_letters(sign):
    for nickname in (sign, f"An{sign}a"):
        with pytest.raises(ValueError, match="invisible"):
            tidy_nickname(nickname)


def test_new_emoji_and_writing_that_needs_joiners_are_accepted():
    emoji = ["\U0001fabf", "\U0001fae9", "\U0001f6d8", "👨\u200d👩\u200d👧\u200d👦", SCOTLAND]
    for nickname in (*emoji, "1\ufe0f\u20e3", "علی\u200cرضا", "葛\U000e0100城"):
        assert (tidy_nickname(nickname), verdict(nickname)) == (nickname, "accepted")


def test_the_api_refuses_them_and_the_owners_words(database):
    words = ["Tío Feo", "*trampa*", "an\u0303o", "🖕", "c++", "d'or"]
    api = visit_api(database, blocked_words=words)
    assert refusal(put(api, nickname="spam.com")) == (422, "address-in-nickname")
    assert refusal(put(api, nickname="\u2065")) == (422, "bad-nickname")
    for nickname in ("puta", "el tiofe0", "Hacetrampas", "AÑO", "Ana🖕Ana", "C++", "La d'Or"):
        assert refusal(put(api, nickname=nickname)) == (422, "blocked-nickname")
    assert put(api, nickname="Ano C", assisted=True).json()["total"] == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lists_are_not_sent_to_the_page(language):
    say = catalogue(language)
    assert "nickname.blocked" in say.sentences.keys() - say.files(*CLIENT_FILES).keys()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "ñoño\ntío feo\n*bobo*",
        "# Mías\r\n\r\n ñoño \r\ntío\xa0feo # ojo\r\n*bobo*\r\n",
        '"ñoño";“tío feo”;;\r*bobo*,\t',
        "- ñoño\n2. tío feo\n* *bobo*\n***\n",
        "1,ñoño\n2,tío feo\n3,*bobo*\n4,\n",
        "Mi lista\nid;palabra;fecha\n1;ñoño;2026-03-01\n2;tío feo;1/3/2026\n3;*bobo*;\n",
        "1 ñoño\n2\ttío feo\n3.*bobo*\n",
    ],
    ids=["plain", "comments", "spreadsheet", "list", "numbered", "headed", "numbered by hand"],
)
def test_the_owners_file_is_read_as_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "words").write_bytes(text.encode(encoding))
    assert read_blocked_words(str(tmp_path / "words")) == ["ñoño", "tío feo", "*bobo*"]


def test_a_file_that_cannot_be_used_is_named(tmp_path, capsys):
    file = tmp_path / "words"
    for content in (b"PK\3\4\0" + b"docx" * 20, b"{\\rtf1 feo}", b"feo\n" * (MOST_WORDS + 1)):
        file.write_bytes(content)
        with pytest.raises(InputError, match="words"):
            read_blocked_words(str(file))
    with pytest.raises(InputError, match="missing"):
        read_blocked_words(str(tmp_path / "missing"))
    file.write_text("1,feo\n2,es,zoquete")
    with pytest.raises(InputError, match="2: "):
        read_blocked_words(str(file))
    file.write_text("feo\nbobo tonto memo necio lerdo zoquete")
    assert read_blocked_words(str(file)) == ["feo"]
    assert "bobo tonto" in capsys.readouterr().err


def test_a_number_by_itself_is_a_word_and_a_comment_may_touch_one(tmp_path):
    (tmp_path / "words").write_text("1488\n14.88\ntonto#seen twice\nbobo*# and its kin\n")
    assert read_blocked_words(str(tmp_path / "words")) == ["1488", "14.88", "tonto", "bobo*"]
