"""Clients that cost little, since they share the machine with the server that they measure."""

import asyncio
import json


class Connection:
    """One request at a time, kept alive. It asks for compression, as a browser does."""

    def __init__(self, port: int) -> None:
        self.port, self.streams = port, None

    async def post(self, path: str, body: dict, token: str = "") -> bytes:
        return await self._request("POST", path, json.dumps(body), token)

    async def get(self, path: str, token: str = "") -> bytes:
        return await self._request("GET", path, "", token)

    async def _request(self, method: str, path: str, content: str, token: str) -> bytes:
        if self.streams is None or self.streams[0].at_eof():
            self.close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        head = "Host: 127.0.0.1\r\nContent-Type: application/json\r\nAccept-Encoding: gzip"
        head += f"\r\nAuthorization: Bearer {token}" if token else ""
        writer.write(
            f"{method} {path} HTTP/1.1\r\n{head}\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        headers = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].partition(b"\r")[0]))
        if not headers.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{headers[:12].decode()}: {answer.decode()}")
        return answer

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
