import io
import json
from pathlib import Path

import pytest

from pyrules.web.server import create_app

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture(scope="session")
def app():
    return create_app(["office-pc"])


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def upload(client):
    """Posts files, given as text or bytes by name."""

    def send(path, files, **options):
        parts = [
            (io.BytesIO(content.encode() if isinstance(content, str) else content), name)
            for name, content in files.items()
        ]
        return client.post(path, data={"file": parts, "options": json.dumps(options)})

    return send


@pytest.fixture
def farm():
    return {name: (EXAMPLES / "farm" / name).read_bytes() for name in ("fields.csv", "log.csv")}
