"""The deployment files, and the manual's set-ups, work as they are written."""

import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from docena.rules import MOST_MOVES
from docena.server.api.routes import RATES
from docena.server.mail.settings import VARIABLES
from tests.cli.running import docena
from tests.server.hosts import running, visit_site
from tests.server.players import MESSAGES, message

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
PROGRAM = "/opt/docena/bin/docena"


def after(start, name):
    [value] = re.findall(rf"^{start}(.*)", (ROOT / name).read_text(), re.MULTILINE)
    return value


def test_the_unit_serves_and_its_backup_can_be_restored(tmp_path):
    program, *serve = shlex.split(after("ExecStart=", "deploy/docena.service"))
    assert program == PROGRAM
    with running(*serve) as (_, client):
        assert any(client.get("/readyz").status_code == 200 for _ in range(100_000))
        line = after("ExecStart=", "deploy/docena-backup.service")
        *shell, script = shlex.split(line.replace("$$", "$").replace("%%", "%"))
        script = script.replace(PROGRAM, shlex.join([sys.executable, "-m", "docena"]))
        script = script.replace("/var/lib/docena/backups", shlex.quote(str(tmp_path)))
        subprocess.run([*shell, script], check=True)
    [backup] = tmp_path.glob("???.jsonl.gz")
    assert docena("restore", backup).status == 0


def test_the_container_serves_and_its_health_check_tells_when_it_stops():
    assert json.loads(after("ENTRYPOINT ", "Containerfile")) == ["docena"]
    serve = json.loads(after("CMD ", "Containerfile"))
    _python, *check = json.loads(after("HEALTHCHECK CMD ", "Containerfile"))
    with running(*("127.0.0.1" if word == "0.0.0.0" else word for word in serve)) as (
        process,
        client,
    ):
        port = after("EXPOSE ", "Containerfile")
        check = [sys.executable, *(word.replace(port, str(client.base_url.port)) for word in check)]
        assert str(client.base_url.port) in check[-1]
        assert subprocess.run(check).returncode == 0
        process.terminate()
        process.wait(20)
        assert subprocess.run(check, stderr=subprocess.DEVNULL).returncode == 1


@pytest.mark.parametrize("gateway", ["172.17.0.1", "10.88.0.1", "192.168.65.1"])
def test_the_container_tells_apart_the_visitors_of_a_proxy_on_its_host(database, gateway):
    *_, option, networks = json.loads(after("CMD ", "Containerfile"))
    assert option == "--trust-proxy"
    proxy = visit_site(database=database, proxies=networks.split(",")).at(gateway)
    for number in range(RATES["messages"][0] + 1):
        headers = {"x-forwarded-for": f"203.0.113.{number}"}
        assert proxy("POST", MESSAGES, json=message(), headers=headers).status_code == 201


def test_the_containers_backup_line_keeps_the_days_backup_when_it_fails(tmp_path):
    [line] = re.findall(r"^.*docker exec .* backup .*$", MANUAL, re.MULTILINE)
    assert "%" not in line  # In a crontab that ends the command.
    for docker in ("echo whole", "echo half; false"):
        subprocess.run(["sh", "-c", f"docker() {{ {docker}; }}; {line}"], cwd=tmp_path)
        [backup] = tmp_path.glob("*.jsonl.gz")
        assert (backup.read_text(), backup.stat().st_mode & 0o077) == ("whole\n", 0)


NGINX = """
    daemon off; master_process off; pid pid; error_log error.log; events {}
    http {
        access_log access.log;
        client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c;
        uwsgi_temp_path d; scgi_temp_path e;
        server { listen 127.0.0.1:%d; %s }
    }
"""


@contextmanager
def behind_nginx(folder, upstream):
    [example] = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX % (port, example.replace("8013", str(upstream))))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
        try:
            while nginx.poll() is None and not (folder / "pid").exists():
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/docena/"
        finally:
            nginx.terminate()


@pytest.mark.nginx
def test_the_nginx_example_needs_no_flags_and_logs_no_address(tmp_path):
    with (
        running("serve") as (process, direct),
        behind_nginx(tmp_path, direct.base_url.port) as site,
    ):

        def ask(method, path, source="127.0.0.5", **options):
            transport = httpx.HTTPTransport(local_address=source)
            with httpx.Client(transport=transport, headers={"host": "example.org"}) as client:
                return client.request(method, site + path, **options)

        assert ask("GET", "").headers["location"] == "/docena/es/bakers-dozen"
        for path in (
            "es/spanish?deal=1&moves=" + "7H-13." * MOST_MOVES,
            "sitemap.xml",
            "robots.txt",
        ):
            text = ask("GET", path).text
            assert ("http://example.org/docena/" in text, "127.0.0.1" in text) == (True, False)
        assert '"/docena/assets/' in ask("GET", "es/no/such/page").text

        allowed = RATES["messages"][0]
        forged = ({"x-forwarded-for": f"203.0.113.{number}"} for number in range(allowed + 1))
        answers = [ask("POST", MESSAGES[1:], json=message(), headers=one) for one in forged]
        assert [answer.status_code for answer in answers] == [201] * allowed + [429]
        assert ask("POST", MESSAGES[1:], "127.0.0.6", json=message()).status_code == 201

        process.kill()
        process.wait()
        assert ask("GET", "").status_code == 502
    assert [log.name for log in tmp_path.glob("*.log") if "127.0.0.5" in log.read_text()] == []


def test_the_manual_names_every_mail_setting():
    assert set(re.findall(r"DOCENA_(?:SMTP|MAIL)_\w+", MANUAL)) == set(VARIABLES.values())
