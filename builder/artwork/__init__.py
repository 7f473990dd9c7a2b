"""Draws the cards, the emblem and the icons as SVG."""
