"""The exported site on a plain file host, and its service worker."""

from http.server import SimpleHTTPRequestHandler

from tests.cli.running import docena

OFFLINE_READY = """async () => {
    const never = new Promise((_, fail) => setTimeout(fail, 90_000, "no offline copy was made"));
    const { active } = await Promise.race([navigator.serviceWorker.ready, never]);
    while (active.state !== "activated") await new Promise((go) => setTimeout(go, 50));
}"""

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((go) => setTimeout(go, 50));
    return worker.state;
}"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def do_GET(self):
        # Two exports within a second have one modification time.
        del self.headers["If-Modified-Since"]
        super().do_GET()


def export(folder, contact="owner@example.org"):
    assert docena("export", str(folder), "--contact", contact).status == 0
