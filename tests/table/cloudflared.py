"""A stand-in for cloudflared, which reaches no network.

It logs as cloudflared's source does (quick_tunnel.go, connection/observer.go), to standard error.
"""

import os
import sys

ADDRESS = "https://four-plain-words-here.trycloudflare.com/"
_PROGRAM = """
import os, sys, time
from pathlib import Path
folder = Path(__file__).parent
(folder / "ran").write_text(repr((os.getpid(), sys.argv[1:], "TUNNEL_NAME" in os.environ)))
def log(text):
    print("2026-01-05T19:00:00Z", text, file=sys.stderr, flush=True)
log("ERR Configuration file %s was empty" % os.devnull)
log("INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
log("INF Requesting new quick Tunnel on trycloudflare.com...")
if (folder / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host')
log("INF |  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
log("INF |  {address}        |")
log("INF Registered tunnel connection connIndex=0 location=ams01 protocol=quic")
for _ in range(3000):
    log("INF More than a pipe holds, which someone must read.")
(folder / "logged").touch()
time.sleep(600)
"""


def install(folder, monkeypatch):
    folder.mkdir()
    program = folder / "cloudflared"
    program.write_text(f"#!{sys.executable}" + _PROGRAM.format(address=ADDRESS.rstrip("/")))
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder
