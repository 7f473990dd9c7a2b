"""Forwards the inbox to the owner by SMTP."""
