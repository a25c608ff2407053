"""Tokens, and the digests that are stored in their place."""

import base64
import hashlib
import hmac
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_for(secret: str, salt: str) -> str:
    """The token is as random as its salt, yet can be made again for a retry without being stored."""
    mac = hmac.digest(salt.encode(), _bytes(secret), "sha256")
    return base64.urlsafe_b64encode(mac).decode().rstrip("=")


def digest(text: str) -> str:
    return hashlib.sha256(_bytes(text)).hexdigest()


def matches(token: str | None, stored: str | None) -> bool:
    return token is not None and stored is not None and hmac.compare_digest(digest(token), stored)


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")
