"""The contact form and its outbox, with a server that is slow, busy, guarded or absent."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from docena.site.pages import PAGES
from tests.browser.auditing import violations
from tests.browser.driving import NO_STORAGE
from tests.browser.legibility import faults_in, reader
from tests.cli.running import docena

MESSAGES = "**/api/v1/messages"
FAILED_REQUEST = "Failed to load resource"
STORE = """(messages) => new Promise((resolve) => {
    indexedDB.open("docena-saves").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction("outbox", "readwrite");
        for (const message of messages) transaction.objectStore("outbox").put(message);
        transaction.oncomplete = () => resolve(result.close());
    };
})"""
BACK_ONLINE = "dispatchEvent(new Event('online'))"


@pytest.fixture
def tab(device):
    return device(ignore=FAILED_REQUEST).open(deal=1)


@pytest.fixture
def text():
    return f"Hola {uuid4().hex[:8]}"


def write(tab, text):
    tab.dialog("contact").locator("textarea").fill(text)
    tab.page.click("#contact-send")
    return tab.page.locator("#contact-result")


def queue(tab, *changes):
    """Stores messages in this order."""
    blank = {"reply_to": "", "language": "es", "game": ""}
    messages = [blank | {"id": f"{n}{uuid4().hex}"} | one for n, one in enumerate(changes)]
    tab.page.evaluate(STORE, messages)


def until(tab, condition):
    for _ in range(400):
        if condition():
            return
        tab.page.wait_for_timeout(25)
    pytest.fail("it never came true")


def hold(tab):
    held = []
    tab.page.context.route(MESSAGES, lambda route: held.append(route))
    return held


def inbox(database):
    return docena("inbox", "--database", database).out


def api_error(status, error, **more):
    return {"status": status, "json": {"error": error, "detail": "."}, **more}


def test_refused_messages_block_none_and_come_back_to_their_writer(tab, database, text):
    wrong = {"text": f"Mal {text}", "reply_to": "a b", "game": "/es/spanish?deal=77"}
    queue(tab, wrong, {"text": f"Bien {text}"})
    tab.reload()
    until(tab, lambda: len(tab.stored("outbox")) == 1)
    assert f"Bien {text}" in inbox(database)

    dialog = tab.reload().dialog("contact")
    expect(dialog.locator("blockquote")).to_have_text(f"Mal {text}")
    dialog.locator("textarea").fill("Y otra cosa")
    dialog.get_by_role("button", name="Corregirlo").click()
    expect(dialog.locator("textarea")).to_have_value(f"Mal {text}\n\nY otra cosa")
    expect(dialog).to_contain_text("Revisa tu correo")
    assert len(tab.stored("outbox")) == 1
    dialog.get_by_label("Tu correo").fill("ana@example.org")
    tab.page.click("#contact-send")
    expect(dialog).to_contain_text("Recibimos")
    assert tab.stored("outbox") == []
    assert f"Mal {text}" in inbox(database)
    assert "spanish?deal=77" in inbox(database)


def test_a_refusal_leaves_the_text_in_the_form_and_outlasts_a_reload(tab, text):
    tab.page.route(MESSAGES, lambda route: route.fulfill(**api_error(422, "bad-game")))
    expect(write(tab, text)).to_contain_text("Prueba sin ella")
    expect(tab.page.locator("#contact-text")).to_have_value(text)
    expect(tab.page.locator("#contact-returned")).to_be_hidden()
    tab.reload().dialog("contact").get_by_role("button", name="Borrarlo").click()
    expect(tab.page.locator("#contact-returned")).to_be_hidden()
    assert tab.stored("outbox") == []


@pytest.mark.parametrize("name", PAGES)
def test_a_message_can_be_sent_from_every_page(device, site, database, text, name):
    page = device().page
    page.goto(f"{site}es/{name}")
    page.click('footer [data-opens="contact"]')
    page.fill("#contact-text", text)
    page.click("#contact-send")
    expect(page.locator("#contact-result")).to_contain_text("Recibimos")
    assert text in inbox(database)


@pytest.mark.parametrize("address", ["muñoz@example.org", "ana@straße.example"])
def test_a_reply_address_arrives_as_it_was_typed(tab, database, text, address):
    field = tab.dialog("contact").locator("#contact-reply")
    field.fill("ana@gmail")
    assert not field.evaluate("(field) => field.checkValidity()")
    field.fill(address)
    tab.page.fill("#contact-text", text)
    tab.page.click("#contact-send")
    expect(tab.page.locator("#contact-result")).to_contain_text("Gracias")
    assert f"{address}\n" in inbox(database)


def test_a_message_of_spaces_is_refused_before_it_is_queued(tab):
    tab.page.context.set_offline(True)
    expect(write(tab, " \n\u200b")).to_contain_text("Escribe tu mensaje")
    assert tab.stored("outbox") == []


@pytest.mark.quick
def test_while_sending_it_says_so_sends_once_and_keeps_what_is_typed(tab, text):
    expect(write(tab, text)).to_contain_text("Recibimos")
    held = hold(tab)
    result = write(tab, "El segundo")
    expect(result).to_have_text("Enviando…")
    tab.page.keyboard.press("Enter")
    tab.page.fill("#contact-text", "El tercero")
    until(tab, lambda: held)
    held[0].continue_()
    expect(result).to_contain_text("Recibimos tu mensaje. Lo que escribiste después sigue aquí")
    expect(tab.page.locator("#contact-text")).to_have_value("El tercero")
    assert len(held) == 1


def test_a_message_that_meets_a_setback_is_kept_with_the_true_reason(tab, database, text):
    setbacks = [
        (api_error(503, "unavailable"), "no responde"),
        (api_error(408, "too-slow"), "no responde"),
        (api_error(429, "too-many-requests"), "muchos mensajes"),
        ({"status": 502, "body": "<h1>Bad Gateway</h1>"}, "no responde"),
        ({"status": 401, "json": {"error": "Unauthorized"}}, "contraseña"),
        ({"status": 403, "json": {"error": "Forbidden"}}, "no responde"),
        ({"status": 200, "body": "<h1>Hotel</h1>"}, "no responde"),
        ({"status": 200, "json": {"welcome": True}}, "no responde"),
    ]
    held = hold(tab)
    for number, (answer, reason) in enumerate(setbacks):
        result = write(tab, f"{text} {number}")
        until(tab, lambda: held)
        held.pop().fulfill(**answer)
        expect(result).to_contain_text("Guardamos tu mensaje")
        expect(result).to_contain_text(reason)
    tab.page.context.unroute(MESSAGES)
    tab.page.evaluate(BACK_ONLINE)
    expect(result).to_contain_text("Recibimos")
    until(tab, lambda: not tab.stored("outbox"))
    assert inbox(database).count(text) == len(setbacks)


def test_a_pause_that_the_server_asks_for_is_kept_across_a_reload(device, text):
    tab = device(ignore=FAILED_REQUEST)
    tab.page.clock.install()
    queue(tab.open(deal=1), {"text": text}, {"text": text})
    held = hold(tab)
    tab.page.evaluate(BACK_ONLINE)
    until(tab, lambda: held)
    held.pop().fulfill(**api_error(429, "too-many-requests", headers={"Retry-After": "600"}))
    until(tab, lambda: all("notBefore" in kept for kept in tab.stored("outbox")))
    tab.reload().page.clock.fast_forward(300_000)
    tab.hint()
    assert held == []
    tab.page.context.unroute(MESSAGES)
    tab.page.clock.fast_forward(301_000)
    until(tab, lambda: not tab.stored("outbox"))


def test_two_tabs_send_each_message_once(tab, text):
    other = tab.another_tab().open("spanish", deal=1)
    queue(tab, {"text": text}, {"text": text})
    held = hold(tab)
    for one in (tab, other):
        one.page.evaluate(BACK_ONLINE)
    until(tab, lambda: len(held) == 2)
    for route in held:
        route.continue_()
    until(tab, lambda: not tab.stored("outbox"))
    assert len({route.request.post_data_json["id"] for route in held}) == len(held) == 2


def test_without_storage_a_lost_answer_neither_doubles_a_message_nor_hides_its_edit(
    device, database, text
):
    tab = device(ignore=FAILED_REQUEST)
    tab.page.add_init_script(NO_STORAGE["blocked"])
    tab.open(deal=1).page.route(MESSAGES, lambda route: (route.fetch(), route.abort()), times=2)
    for _ in range(2):
        expect(write(tab, text)).to_contain_text("no deja guardar el mensaje")
        expect(tab.page.locator("#contact-text")).to_have_value(text)
    assert inbox(database).count(text) == 1
    expect(write(tab, f"{text} y adiós")).to_contain_text("Recibimos")
    assert f"{text} y adiós" in inbox(database)


def test_a_returned_message_is_legible_in_large_text_and_passes_the_audit(device):
    tab = reader(device, (320, 568), 32, ignore=FAILED_REQUEST).open(deal=1)
    queue(tab, {"text": "<b>El rey</b> me mira", "reply_to": "a b"})
    expect(tab.reload().dialog("contact").locator("blockquote")).to_contain_text("<b>El rey</b>")
    assert faults_in(tab, "#contact") == []
    assert violations(tab.page) == []
