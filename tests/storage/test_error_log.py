"""The log file."""

import logging

from game.storage.error_log import LOG_FILE, logging_to


def test_the_log_file_is_made_only_when_an_error_is_logged(tmp_path, capsys):
    log = logging.getLogger("game.play")
    with logging_to(tmp_path / "data"):
        assert not (tmp_path / "data").exists()
        log.warning("slow")
        log.error("broken")
    lines = (tmp_path / "data" / LOG_FILE).read_text().splitlines()
    assert [line.split()[-1] for line in lines] == ["slow", "broken"]
    assert capsys.readouterr().err == "broken\n"


def test_a_log_that_cannot_be_written_does_not_stop_the_game(tmp_path, capsys):
    (tmp_path / "data").write_text("in the way")
    with logging_to(tmp_path / "data"):
        logging.getLogger("game.play").error("broken")
    assert capsys.readouterr().err == "broken\n"
