"""Mail addresses."""

from __future__ import annotations

import email_validator

# An owner may well use root@localhost.
email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()


def read_mail_address(text: str) -> str:
    """With its domain in ASCII, as a header needs it. Raises `ValueError`, with the reason."""
    if "=?" in text:  # That opens an encoded word, which can hide any text in a header.
        raise ValueError("it is not a mail address")
    found = email_validator.validate_email(
        text, check_deliverability=False, globally_deliverable=False
    )
    return f"{found.local_part}@{found.ascii_domain}"
