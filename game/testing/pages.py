"""The templates of reports, which are single HTML pages that need no network and run no script."""

import jinja2

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("game.testing", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
"""By their paths in this package. A page extends `page.html`."""
