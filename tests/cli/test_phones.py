"""`play --phones`, when it can't start. tests/phones/test_browser.py plays through it."""

import pytest

from game.cli import main
from game.phones.addresses import listen_at
from tests.support.paths import SAVES
from tests.support.phones import LOOPBACK


def test_an_address_without_a_port_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--phones", "127.0.0.1"])
    assert '"127.0.0.1" is not HOST:PORT' in capsys.readouterr().err


def test_a_port_in_use_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.play.data_folder", lambda: tmp_path)
    with listen_at(LOOPBACK) as taken:
        address = "{}:{}".format(*taken.getsockname())
        assert main(["play", str(SAVES / "cuban.json"), "--phones", address]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.startswith(f"can't listen for phones at {address}: ")
