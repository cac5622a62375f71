"""The readers of official texts. Nothing outside this package knows a country's forms.

Each gives a `Law`, or None for a text of another form. To add one, list it here.
"""

from roadlex.law.readers.bkat import read_bkat_markdown
from roadlex.law.readers.ch import read_swiss
from roadlex.law.readers.gii import read_gii
from roadlex.law.readers.uk import pages_of_highway_code, read_highway_code

XML_READERS = (read_gii,)
"""Given a file's bytes, also from inside a zip, and its path."""
MARKDOWN_READERS = (read_swiss, read_bkat_markdown)
"""Given a file's text and its path."""
FOLDER_READERS = ((pages_of_highway_code, read_highway_code),)
"""For a law on many pages: what picks them from a folder's other Markdown, and what reads them."""

FORMS = "gii-norm XML or its zip, the Highway Code's pages, or Swiss law as Markdown"
