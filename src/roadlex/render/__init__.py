"""Turns blocks into text, CSV, HTML and SVG. It knows no feature."""
