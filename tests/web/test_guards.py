"""What is turned away before it reaches the campaign, and how."""

import asyncio

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tests.web.table import HOST, MARA, routes

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "elsewhere.invalid:8108"},
        {"host": "127.0.0.1.elsewhere.invalid"},
        {"host": "127.0.0.1:8108; script-src *"},
        {"origin": "http://elsewhere.invalid"},
        {"origin": "http://127.0.0.1:9"},
        {"origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_on_requests_and_sockets(table, headers):
    reply = table.post(table.gm, "/api/actions/note", {"text": "x"}, headers=headers)
    assert reply.status_code == 403
    assert "connect-src 'self';" in reply.headers["Content-Security-Policy"]
    with pytest.raises(WebSocketDisconnect), table.socket(table.gm, **headers):
        pass


def test_our_own_origin_is_admitted(table):
    assert table.get(table.gm, "/api/view", headers={"Origin": f"http://{HOST}"}).is_success
    with table.socket(table.gm, origin=f"http://{HOST}") as socket:
        assert socket.receive_json()["stamp"]


def test_even_a_fault_or_a_wrong_path_has_the_policy_and_the_usual_shape(table):
    table.app.get("/api/fault")(lambda: 1 / 0)
    client = TestClient(table.app, f"http://{HOST}", raise_server_exceptions=False)
    for path, status in ("/api/fault", 500), ("/nowhere", 404), ("/api/undo", 405):
        reply = client.get(path)
        assert (reply.status_code, set(reply.json())) == (status, {"detail", "field"})
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(10**6, 200), (10**6 + 1, 413), (5 * 10**6, 413)])
def test_a_request_is_at_most_a_megabyte(table, chunked, size, status):
    body = b'{"text": "x"}'.ljust(size)
    reply = table.post(table.gm, "/api/actions/note", content=iter([body]) if chunked else body)
    assert ("content-length" not in reply.request.headers) == chunked
    assert reply.status_code == status


def test_a_request_cut_off_before_its_body_does_nothing(table):
    question = table.call_roll(MARA)
    headers = {"host": HOST, "authorization": f"Bearer {table.gm}", "content-length": "12"}
    scope = {
        "type": "http",
        "method": "POST",
        "path": f"/api/questions/{question}/answer",
        "query_string": b"",
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }

    async def gone(*_):
        return {"type": "http.disconnect"}

    asyncio.run(table.app(scope, gone, gone))
    assert [each["id"] for each in table.campaign.view()["questions"]] == [question]


def test_malformed_bodies_are_refused_in_words(table):
    answer = f"/api/questions/{table.call_roll(MARA)}/answer"
    paths = answer, "/api/actions/roll", "/api/join", "/api/campaigns", "/api/campaigns/open"
    fields = "dice", "total", "pick", "expression", "sailor", "code", "sailors", "file", r"\ud800"
    values = r'"\ud800"', r'["\ud800"]', "NaN", "1e999", "9" * 5000, "9" * 30, "{}", "true"
    bodies = [b"{", b"[1]", b"7", b"\xff", b"[" * 100_000, rb'{"name": "\ud800"}']
    bodies += [f'{{"{field}": {value}}}'.encode() for field in fields for value in values]
    for path in paths:
        for body in bodies:
            reply = table.post(table.gm, path, content=body, headers=JSON)
            assert reply.is_client_error, (path, body[:40])
            assert set(reply.json()) == {"detail", "field"}
    assert "JSON object" in table.post(table.gm, answer, content="{", headers=JSON).text


@pytest.mark.parametrize(
    "path", ["/api/log/{}/overrule", "/api/log/1/overrule?roll={}", "/api/log?skip={}"]
)
def test_numbers_out_of_range_are_refused(table, path):
    for number in -1, 10**30:
        assert table.get(table.gm, path.format(number)).is_client_error


def test_openapi_describes_every_api_route_and_the_token(table):
    described = table.get(None, "/openapi.json").json()
    assert described["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    for method, path in routes(table.app):
        if path.startswith("/api/") and method != "SOCKET":
            security = described["paths"][path][method.lower()].get("security")
            assert security == (
                None if path in ("/api/join", "/api/pack-schema") else [{"token": []}]
            )
