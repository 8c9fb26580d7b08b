"""Serves Open edX's own LTI code on loopback, and prints its address. The argument is Stepwell's.

That code checks a JWT's signature and times and little else, so the test reads what was sent from /seen.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.conf import settings

settings.configure(PLATFORM_NAME="Test", OPENEDX_TELEMETRY=[])

from lti_consumer.data import Lti1p3LaunchData
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer

SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
TOOL = sys.argv[1]
LAUNCH_URL = f"{TOOL}/v1/lti/launch"
KEY = rsa.generate_private_key(65537, 2048).private_bytes(
    serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
)

seen = {"tokenRequests": [], "scores": [], "items": []}


def new_consumer():
    consumer = LtiAdvantageConsumer(
        iss=address,
        lti_oidc_url=f"{TOOL}/v1/lti/login",
        lti_launch_url=LAUNCH_URL,
        client_id="component",
        deployment_id="1",
        rsa_key=KEY.decode(),
        rsa_key_id="key",
        redirect_uris=[LAUNCH_URL],
        tool_keyset_url=f"{TOOL}/v1/lti/jwks",
    )
    consumer.enable_ags(f"{address}/lineitems", f"{address}/lineitems/1")
    consumer.enable_deep_linking(LAUNCH_URL, f"{address}/return")
    return consumer


def begin(params, _request):
    """Returns the address of a login. A user is named after their role."""
    role = params["role"]
    launch = Lti1p3LaunchData(role, role, "config", "link", message_type=params["type"])
    return new_consumer().prepare_preflight_url(launch)


def authenticate(params, _request):
    """Returns the form of a launch, which opens what deep linking last chose."""
    consumer = new_consumer()
    consumer.set_user_data(params["login_hint"], params["login_hint"], full_name="Ann Roe")
    consumer.set_resource_link_claim("link")
    for item in seen["items"]:
        consumer.set_dl_content_launch_parameters(url=item["url"], custom=item["custom"])
    return consumer.generate_launch_request(params)


def take_items(params, _request):
    seen["items"] = new_consumer().check_and_decode_deep_linking_token(params["JWT"])
    return seen["items"]


def grant_access(params, _request):
    seen["tokenRequests"].append(params)
    return new_consumer().access_token(params)


def take_score(_params, request):
    token = request.headers["Authorization"].removeprefix("Bearer ")
    if not new_consumer().check_token(token, [SCORE_SCOPE]):
        raise PermissionError("the token lacks the scope of scores")
    seen["scores"].append({"type": request.headers["Content-Type"], **json.loads(request.body)})


ROUTES = {
    "/begin": begin,
    "/auth": authenticate,
    "/return": take_items,
    "/token": grant_access,
    "/lineitems/1/scores": take_score,
    "/jwks": lambda *_: new_consumer().get_public_keyset(),
    "/seen": lambda *_: seen,
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        reply = ROUTES[url.path](dict(parse_qsl(url.query or self.body)), self)
        self.send_response(201 if url.path.endswith("/scores") else 200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
address = f"http://127.0.0.1:{server.server_port}"
print(address, flush=True)
server.serve_forever()
