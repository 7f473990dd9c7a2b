"""The deployment files run commands that Docena takes."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

from docena.server.mail.settings import VARIABLES
from tests.cli.running import docena
from tests.server.hosts import running

ROOT = Path(__file__).parents[2]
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
    with running(*(word.replace("0.0.0.0", "127.0.0.1") for word in serve)) as (process, client):
        port = after("EXPOSE ", "Containerfile")
        check = [sys.executable, *(word.replace(port, str(client.base_url.port)) for word in check)]
        assert str(client.base_url.port) in check[-1]
        assert subprocess.run(check).returncode == 0
        process.terminate()
        process.wait(20)
        assert subprocess.run(check, stderr=subprocess.DEVNULL).returncode == 1


def test_the_manual_names_every_mail_setting():
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert set(re.findall(r"DOCENA_(?:SMTP|MAIL)_\w+", manual)) == set(VARIABLES)
