"""`pyrules serve` on a real socket."""

import http.client
import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from click.testing import CliRunner

from pyrules.cli import main

CLIENTS, ROUNDS = 20, 5


def test_twenty_clients_at_once_each_get_their_own_answer():
    """At 250 ft from a private well, (13)(b) is broken or not according to `setback_edge`."""
    together = Barrier(CLIENTS)

    def visit(number):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        together.wait()
        for turn in range(ROUNDS):
            name, inches = f"client {number}, turn {turn}", 14 + (number + 7 * turn) % CLIENTS
            edge = ("inside", "outside")[(number + turn) % 2]
            case = {"name": name, "depth_to_bedrock": f"{inches} in"}
            case |= {"distance_to_private_well": "250 ft", "slope": number}
            body = json.dumps({"case": case, "readings": {"setback_edge": edge}})
            connection.request("POST", "/api/check", body, {"Content-Type": "application/json"})
            [result] = json.load(connection.getresponse())["results"]
            broken = {each["citation"]: each["text"] for each in result["violations"]}
            assert result["name"] == name
            assert (f"is {inches} in" in broken.get("NR 151.075(9)", "")) == (inches < 24)
            assert ("NR 151.075(13)(b)" in broken) == (edge == "inside")
        connection.close()

    command = [sys.executable, "-m", "pyrules", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            with ThreadPoolExecutor(CLIENTS) as pool:
                list(pool.map(visit, range(CLIENTS)))
        finally:
            server.terminate()


def test_a_port_that_is_taken_gets_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", "--port", str(port)])
    assert result.exit_code == 2
    assert result.stderr.startswith(f"Cannot listen on 127.0.0.1, port {port}: ")
