import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtplib import SMTPException

from docena.locales import catalogue
from docena.server.mail import sender
from docena.server.mail.sender import Sender
from docena.server.mail.settings import read_settings
from docena.server.storage.errors import UnavailableError
from docena.server.storage.inbox import Inbox, Message
from docena.server.storage.leaderboard import Contest, Leaderboard, Result
from tests.cli.running import docena
from tests.server.hosts import run, running
from tests.server.mail_servers import OWNER, MailServer, accepting, certified
from tests.server.players import DAY, MESSAGES, NOW, STANDINGS, message

# Past any claim, whatever the real time is.
LATER = max(datetime.now(UTC) - NOW, timedelta()) + timedelta(days=1)

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:aiosmtpd", "ignore:Session.login_data")


@pytest.fixture
def smtp():
    return MailServer()


@pytest.fixture
def inbox(database):
    return Inbox(database, "https://example.org/sub/", queues_mail=True)


@pytest.fixture
def deliver(database, smtp):
    """One round of a new server."""

    def deliver(later=timedelta()):
        run(Sender(database, read_settings(smtp.variables), catalogue("en")).deliver(NOW + later))

    return deliver


def send_trial(**variables):
    # Once a browser test has run, Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as other_thread:
        return other_thread.submit(docena, "test-mail", **variables).result()


def write(inbox, *texts, reply_to="", game=""):
    for text in texts:
        inbox.add("sender", Message(text, reply_to, "es", game), NOW)


def last_lines(smtp):
    return [mail.get_content().splitlines()[-1] for mail in smtp.mails()]


def test_a_message_is_mailed_once_with_its_link_and_its_words_only_in_the_body(
    inbox, smtp, deliver
):
    text = "¡Señor! 🪿\n.\rBcc: other@example.org\x1b[2J\u202e\n" + "x" * 3000
    write(inbox, text, text, reply_to="lola@example.org", game="/es/spanish?deal=1")
    with smtp.up():
        deliver()
        deliver(LATER)
    [mail] = smtp.mails()
    assert (mail["Subject"], mail["Reply-To"]) == ("Docena: message #1", "lola@example.org")
    assert (mail["From"], mail["Date"].datetime, mail["Bcc"]) == (f"Docena <{OWNER}>", NOW, None)
    assert mail.get_content().splitlines()[2:] == [
        "Game: https://example.org/sub/es/spanish?deal=1",
        "> ¡Señor! 🪿",
        r"> .\rBcc: other@example.org\x1b[2J\u202e",
        "> " + "x" * 3000,
    ]


@pytest.mark.parametrize(
    ("typed", "header"),
    [
        ("o'neil+x@españa.example", "o'neil+x@xn--espaa-rta.example"),
        ("ana@straße.example", "ana@xn--strae-oqa.example"),
        ("muñoz@españa.example", "muñoz@xn--espaa-rta.example"),
        ("a@example.org\r\nBcc: b@example.org", None),
        ("=?utf-8?q?a=0ABcc?=@example.org", None),
        ("a..b@[", None),
    ],
)
def test_only_a_plain_address_becomes_the_reply_to(inbox, smtp, deliver, typed, header):
    write(inbox, "Hola", reply_to=typed)
    with smtp.up():
        deliver()
    [mail] = smtp.mails()
    assert (mail["Reply-To"], mail["Bcc"]) == (header, None)
    assert typed.splitlines()[0] in mail.get_content()


def test_an_address_that_the_mail_server_cannot_carry_is_to_be_copied(inbox, smtp, deliver):
    write(inbox, "¡Hola!", reply_to="muñoz@example.org")
    with smtp.up(enable_SMTPUTF8=False):
        deliver()
    [mail] = smtp.mails()
    assert mail["Reply-To"] is None
    assert "muñoz@example.org\nReplying to this mail will not" in mail.get_content()


def test_messages_from_while_mail_was_off_are_not_mailed(database, inbox, smtp, deliver):
    write(Inbox(database), "old")
    write(inbox, "new")
    with smtp.up():
        deliver()
    assert last_lines(smtp) == ["> new"]


def test_messages_wait_for_the_mail_server(inbox, smtp, deliver):
    write(inbox, "a", "b")
    with pytest.raises(SMTPException):
        deliver()
    with smtp.up():
        deliver()
    assert last_lines(smtp) == ["> a", "> b"]


def test_several_servers_send_each_message_once(database, inbox, smtp, deliver):
    write(inbox, *map(str, range(30)))

    with smtp.up(), ThreadPoolExecutor(3) as servers:
        list(servers.map(lambda _: deliver(), range(3)))
    assert sorted(last_lines(smtp)) == sorted(f"> {number}" for number in range(30))


def test_a_refused_message_gets_a_notice_and_blocks_no_other(inbox, smtp, deliver):
    smtp.refusals = {b"casino": "554 Spam", b"early": "451 Try later"}
    write(inbox, "casino", "early", "fine")
    with smtp.up():
        with pytest.raises(SMTPException, match="451"):
            deliver()
        deliver()
        notice, fine = last_lines(smtp)
        assert (notice.endswith("docena inbox --after 0"), fine) == (True, "> fine")
        smtp.refusals = {}
        deliver(LATER)
    assert last_lines(smtp) == ["> early"]


def test_a_server_that_refuses_everything_loses_nothing(inbox, smtp, deliver):
    smtp.refusals = {b"": "554 The sender is not verified"}
    write(inbox, "a", "b")
    with smtp.up():
        with pytest.raises(SMTPException, match="554"):
            deliver()
        smtp.refusals = {}
        deliver(LATER)
    assert sorted(last_lines(smtp)) == ["> a", "> b"]


def test_a_mail_that_was_not_marked_is_repeated_under_its_name(inbox, smtp, deliver, monkeypatch):
    def fail(*_):
        raise UnavailableError("down")

    write(inbox, "a")
    with smtp.up():
        with monkeypatch.context() as patch:
            patch.setattr(Inbox, "mark_mailed", fail)
            with pytest.raises(UnavailableError):
                deliver()
        deliver(LATER)
    first, second = smtp.mails()
    assert first["Message-ID"] == second["Message-ID"]


def test_a_refused_login_is_not_tried_again_until_a_restart(database, inbox, smtp, caplog):
    tried = []

    def check(*given):
        tried.append(given[-1].password)
        return accepting("hunter2")(*given)

    def server(password):
        login = {"DOCENA_SMTP_USER": "me", "DOCENA_SMTP_PASSWORD": password}
        return Sender(database, read_settings(smtp.variables | login), catalogue("en"))

    inbox.add("sender", Message("a", "", "es", ""), datetime.now(UTC))
    with smtp.up(authenticator=check, auth_require_tls=False):
        run(server("mistyped").run())
        # Once for each way of logging in that the mail server offers.
        assert tried == [b"mistyped"] * 2
        assert "login was refused" in caplog.text
        run(server("hunter2").deliver(NOW + LATER))
    assert last_lines(smtp) == ["> a"]


@pytest.mark.parametrize("error", [UnavailableError("disk full"), ValueError("unforeseen")])
def test_any_failure_slows_the_sender_down_and_never_ends_it(database, smtp, monkeypatch, error):
    pauses = []

    async def fail(*_):
        raise error

    async def sleep(seconds):
        pauses.append(seconds)
        if len(pauses) == 6:
            raise InterruptedError

    monkeypatch.setattr(Sender, "deliver", fail)
    monkeypatch.setattr(sender.anyio, "sleep", sleep)
    with pytest.raises(InterruptedError):
        run(Sender(database, read_settings(smtp.variables), catalogue("en")).run())
    assert pauses == [4, 16, 64, 256, 300, 300]


def test_a_real_server_mails_after_a_restart_and_a_silent_mail_server_holds_nothing_up(
    address, smtp
):
    serve = ("serve", "--database", address)
    with (
        socket.create_server(("127.0.0.1", smtp.port)) as silent,
        running(*serve, **smtp.variables) as (process, client),
    ):
        assert client.post(MESSAGES, json=message(text="a")).status_code == 201
        silent.settimeout(60)
        with silent.accept()[0]:
            assert client.post(MESSAGES, json=message(text="b")).status_code == 201
            process.terminate()
            process.wait(20)
            assert process.stderr.read() == ""
    with running(*serve, **smtp.variables) as (process, client):
        assert "Mail cannot be sent, and will wait" in process.stderr.readline()
        with smtp.up():
            assert [smtp.next_mail().get_content()[-4:] for _ in "ab"] == ["> a\n", "> b\n"]


def test_mail_that_waited_through_the_upgrade_links_to_this_server(database, address, smtp):
    waiting = Message("a", "", "es", "/es/spanish?deal=1")
    Inbox(database, None, queues_mail=True).add("sender", waiting, NOW)
    with smtp.up(), running("serve", "--database", address, **smtp.variables) as (_, client):
        assert f"Game: {client.base_url}es/spanish?deal=1" in smtp.next_mail().get_content()


def test_a_report_is_mailed(database, address, smtp):
    contest = Contest("bakers-dozen", DAY)
    Leaderboard(database).submit(contest, "s", Result("Feo", 70, 1, False), NOW)
    with smtp.up(), running("serve", "--database", address, **smtp.variables) as (_, client):
        assert client.post(f"{STANDINGS}/reports", json={"entry": 1}).status_code == 201
        mail = smtp.next_mail()
    assert mail["Subject"] == "Docena: nickname report #1"
    assert "\nNickname: Feo\n" in mail.get_content()


@pytest.mark.parametrize("security", ["starttls", "tls"])
@pytest.mark.parametrize(
    ("name", "is_trusted", "password", "complaint"),
    [
        ("IP:127.0.0.1", True, "hunter2", ""),
        ("IP:127.0.0.1", True, "contraseña", ""),
        ("IP:127.0.0.1", True, "mistyped", "535"),
        ("IP:127.0.0.1", False, "hunter2", "certificate verify failed"),
        ("DNS:other.test", True, "hunter2", "mismatch"),
    ],
)
def test_a_password_goes_only_to_a_certified_server(
    smtp, tmp_path, security, name, is_trusted, password, complaint
):
    context, certificate = certified(tmp_path, name)
    options = {"tls_context" if security == "starttls" else "ssl_context": context}
    check = accepting(password.replace("mistyped", "hunter2"))
    variables = smtp.variables | ({"SSL_CERT_FILE": certificate} if is_trusted else {})
    login = {"DOCENA_SMTP_USER": "me", "DOCENA_SMTP_PASSWORD": password}
    with smtp.up(authenticator=check, auth_required=True, auth_require_tls=False, **options):
        status, out, err = send_trial(DOCENA_SMTP_SECURITY=security, **variables, **login)
    assert (status, len(smtp.mails())) == ((1, 0) if complaint else (0, 1))
    assert (complaint in err, password in out + err) == (True, False)


def test_starttls_is_never_given_up(smtp):
    with smtp.up():
        status, _, err = send_trial(DOCENA_SMTP_SECURITY="starttls", **smtp.variables)
    assert (status, "STARTTLS" in err, smtp.mails()) == (1, True, [])


@pytest.mark.parametrize(
    ("host", "port", "chosen"),
    [
        ("smtp.test", "", (587, "starttls")),
        ("smtp.test", "25", (25, "starttls")),
        ("smtp.test", "465", (465, "tls")),
        ("localhost.test", "", (587, "starttls")),
        (" LocalHost ", "", (25, "none")),
        ("[::1]", "2525", (2525, "none")),
    ],
)
def test_mail_is_encrypted_unless_it_stays_on_this_computer(host, port, chosen):
    given = {"DOCENA_SMTP_HOST": host, "DOCENA_SMTP_PORT": port, "DOCENA_MAIL_TO": OWNER}
    settings = read_settings(given)
    assert (settings.port, settings.security) == chosen


@pytest.mark.parametrize("command", ["serve --port 0", "test-mail"])
@pytest.mark.parametrize(
    ("variable", "value", "named"),
    [
        ("DOCENA_SMTP_HOST", "", "HOST"),
        ("DOCENA_SMTP_HOST", "smtp://me:hunter2@127.0.0.1", "HOST"),
        ("DOCENA_SMTP_PORT", "65536", "PORT"),
        ("DOCENA_SMTP_SECURITY", "yes", "SECURITY"),
        ("DOCENA_SMTP_PASSWORD", "hunter2", "USER"),
        ("DOCENA_SMTP_USER", "me", "PASSWORD"),
        ("DOCENA_MAIL_TO", "a@example.org, b@example.org", "TO"),
        ("DOCENA_MAIL_FROM", "Docena", "FROM"),
    ],
)
def test_a_bad_setting_is_named_at_the_start(smtp, command, variable, value, named):
    status, out, err = docena(*command.split(), **smtp.variables | {variable: value})
    assert (status, out, f"_{named} " in err, "hunter2" in err) == (2, "", True, False)


def test_the_owner_may_be_a_user_of_this_computer(smtp):
    settings = read_settings(smtp.variables | {"DOCENA_MAIL_TO": "root@localhost"})
    assert (settings.sender, settings.recipient) == ("root@localhost", "root@localhost")


def test_a_test_mail_says_how_to_turn_mail_on():
    status, _, err = docena("test-mail")
    assert (status, "DOCENA_SMTP_HOST" in err) == (2, True)
