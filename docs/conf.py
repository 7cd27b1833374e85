"""Sphinx's settings for `make docs`. The repository's root is the source folder."""

import inspect
import re

from sphinx.application import Sphinx

import solverbind

project = "solverbind"
release = solverbind.__version__
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon", "sphinx_external_toc"]

external_toc_path = "docs/toc.yml"
include_patterns = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "docs/*.md",
    "docs/*.rst",
    "examples/*.ipynb",
    "examples/*/README.md",
    "tests/simulator/README.md",
]
# These folders hold no pages, and Sphinx would otherwise walk them.
exclude_patterns = [".*", "build"]

myst_heading_anchors = 4
nb_execution_mode = "off"
smartquotes_action = "D"  # Quotes stay straight, since most are those of Python's strings.

default_role = "literal"
autodoc_typehints = "none"
autodoc_member_order = "bysource"
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "special-members": "__call__",
    "inherited-members": "BaseException, ImportError, int",
    "exclude-members": "for_extra, from_statuses",
}
napoleon_google_docstring = False
napoleon_use_param = False
napoleon_use_rtype = False
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"{project} {release}"
html_theme_options = {"light_css_variables": {"code-font-size": "75%"}}
html_static_path = ["static"]
html_css_files = ["site.css"]
html_copy_source = False
html_show_copyright = False

# A site has no folders to browse, so each link to a folder leads to a page.
FOLDER_PAGES = {
    "examples": "docs/notebooks.rst",
    "../examples/cython_consumer": "../examples/cython_consumer/README.md",
}
# Users receive instances of the other classes, so those constructors' parameters are not shown.
CONSTRUCTED_BY_USERS = {"Handle", "Workspace"}
PUBLIC_NAME = re.compile(r"`sb\.(\w+)`")
SECTION = re.compile(r"^## .*?(?=^## |\Z)", re.MULTILINE | re.DOTALL)


def directive(name: str) -> str:
    """The autodoc directive for a public name."""
    if not inspect.isclass(getattr(solverbind, name)):
        return f".. autofunction:: solverbind.{name}"
    return f".. autoclass:: solverbind.{name}{'' if name in CONSTRUCTED_BY_USERS else '()'}"


def with_docstrings(section: re.Match[str]) -> str:
    """A section of the reference, followed by the docstrings of its names and linked to them."""
    linked = PUBLIC_NAME.sub(r"{py:obj}`sb.\1 <solverbind.\1>`", section[0])
    directives = "\n".join(map(directive, dict.fromkeys(PUBLIC_NAME.findall(section[0]))))
    return f"{linked}\n```{{eval-rst}}\n{directives}\n```\n\n"


def adapt_page(app: Sphinx, page: str, source: list[str]) -> None:
    """Adapts a page, which is written to be read in the repository, to the site."""
    for folder, target in FOLDER_PAGES.items():
        source[0] = source[0].replace(f"]({folder})", f"]({target})")
    if page == "docs/reference":
        source[0] = SECTION.sub(with_docstrings, source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", adapt_page)
