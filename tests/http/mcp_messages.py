"""Messages of the Model Context Protocol, and a conversation with `reckoner mcp`."""
import json

from harness import run

LATEST = "2026-07-28"
REVISION = "io.modelcontextprotocol/protocolVersion"
CAPABILITIES = "io.modelcontextprotocol/clientCapabilities"


def rpc(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def tool_call(name, **arguments):
    return rpc("tools/call", name=name, arguments=arguments)


def modern(message, revision=LATEST):
    """The message as a revision with no handshake has it."""
    meta = {REVISION: revision, CAPABILITIES: {}}
    return message | {"params": message["params"] | {"_meta": meta}}


def headers_of(message):
    """The headers that such a message needs over HTTP."""
    params = message["params"]
    headers = {"MCP-Protocol-Version": params["_meta"][REVISION], "Mcp-Method": message["method"]}
    return headers | ({"Mcp-Name": params["name"]} if "name" in params else {})


def converse(messages, *options):
    """The responses of `reckoner mcp` to messages; one that is a string is sent as it is."""
    lines = [message if isinstance(message, str) else json.dumps(message) for message in messages]
    result = run("mcp", *options, stdin="\n".join(lines))
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.split("\n")[:-1]]
