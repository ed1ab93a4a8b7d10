"""The site in the app. The app itself is built by the platform tests."""

import sys

import build_app
import pytest

from bubble_pop.content import assets


@pytest.mark.parametrize(("node", "status"), [("node", 0), ("node", 1), (None, 0)])
def test_it_carries_the_site_or_says_why_not(tmp_path, monkeypatch, capsys, node, status):
    monkeypatch.setattr("shutil.which", lambda name: node)
    monkeypatch.setattr("subprocess.call", lambda *command, **settings: status)
    monkeypatch.setattr(assets, "is_checkout", lambda: False)
    carried, said = build_app.site(tmp_path), capsys.readouterr().err
    if node and not status:
        assert carried == [(str(tmp_path), assets.site().relative_to(sys.prefix).as_posix())]
    else:
        assert not carried and "no site" in said and ("Node" in said) == (not node)
