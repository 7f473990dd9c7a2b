"""The mail settings. They come from the environment, so that no password is on a command line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, HttpUrl, ValidationError

from docena.server.mail.addresses import read_mail_address

VARIABLES = {
    "host": "DOCENA_SMTP_HOST",
    "port": "DOCENA_SMTP_PORT",
    "security": "DOCENA_SMTP_SECURITY",
    "user": "DOCENA_SMTP_USER",
    "password": "DOCENA_SMTP_PASSWORD",
    "recipient": "DOCENA_MAIL_TO",
    "sender": "DOCENA_MAIL_FROM",
}

_USUAL_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class SettingError(Exception):
    """Holds no value, since a password may have been put in the wrong variable."""

    def __init__(self, setting: str, *, is_missing: bool) -> None:
        self.problem = "missing" if is_missing else f"bad-{setting}"
        self.variable = VARIABLES[setting]


def _read_host(text: str) -> str:
    """A name or an IP address, in ASCII, with no port."""
    if "/" in text or "@" in text:
        raise ValueError("not a host")
    url = HttpUrl(f"http://[{text.strip('[]')}]" if ":" in text else f"http://{text}")
    return str(url.host).strip("[].")


def _read_ascii_address(text: str) -> str:
    return read_mail_address(text).encode("ascii").decode()


class MailSettings(BaseModel):
    host: Annotated[str, AfterValidator(_read_host)]
    port: int = Field(default=0, gt=0, lt=2**16)
    security: Annotated[Literal["starttls", "tls", "none", ""], BeforeValidator(str.lower)] = ""
    user: str = ""
    password: str = Field(default="", repr=False)
    recipient: Annotated[str, AfterValidator(_read_ascii_address)]
    sender: Annotated[str, AfterValidator(_read_ascii_address)] = ""


def read_settings(environment: Mapping[str, str]) -> MailSettings | None:
    """None when mail is off. Settings that are half made raise `SettingError`."""
    values = {name: environment.get(variable, "").strip() for name, variable in VARIABLES.items()}
    given = {name: value for name, value in values.items() if value}
    if not given:
        return None
    try:
        settings = MailSettings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise SettingError(str(first["loc"][0]), is_missing=first["type"] == "missing") from None
    if bool(settings.user) != bool(settings.password):
        raise SettingError("password" if settings.user else "user", is_missing=True)
    settings.password = environment.get(VARIABLES["password"], "")  # It may end in a space.
    is_local = settings.host in ("localhost", "127.0.0.1", "::1")
    if not settings.security:
        settings.security = "tls" if settings.port == 465 else "none" if is_local else "starttls"
    settings.port = settings.port or _USUAL_PORTS[settings.security]
    settings.sender = settings.sender or settings.recipient
    return settings
