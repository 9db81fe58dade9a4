"""The nginx file that we ship, in a real nginx."""

from catrec_component.plugin.project import LOOPBACK, free_port
from catrec_component.resources import PROJECT
from tests.server.services import REST, TOKEN, client, eventually, files_with, program
from tests.servers import Server


def test_no_log_keeps_the_token(api_bot, tmp_path):
    """One of the two servers is away, and one body is too large: nginx reports both as errors."""
    port, site = free_port(), (PROJECT / "bot/deploy/nginx.conf").read_text()
    for shipped, here in {"bot1:5005": free_port(), "bot2:5005": api_bot.port}.items():
        site = site.replace(shipped, f"{LOOPBACK}:{here}")
    site = site.replace("listen 80", f"listen {LOOPBACK}:{port}").replace("/var/log/nginx", str(tmp_path))
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    settings = "daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}"
    (tmp_path / "nginx.conf").write_text(f"{settings} http {{ {folders}\n{site} }}")
    command = [program("nginx", "nginx-light", "/usr/sbin"), "-p", str(tmp_path), "-c", "nginx.conf", "-e", "stderr"]
    with Server(command, port, tmp_path) as proxy:
        for message, status in ("hi", 200), ("hi", 200), ("a" * 70_000, 413):
            response = client().post(f"{proxy.url}{REST}?token={TOKEN}", json={"sender": "ann", "message": message})
            assert response.status_code == status
        eventually(lambda: (tmp_path / "access.log").read_text().count(REST) == 3, seconds=10)
    assert not files_with(TOKEN, tmp_path.rglob("*"))
