"""The version, the credit and the licences."""

import re
import tomllib

import pygame

from game import __version__
from game.storage.licences import licence_lines, licence_names
from tests.support.paths import ROOT


def test_about_has_the_version_and_the_credit_and_opens_a_licence_by_keys(launch_app):
    driver = launch_app()
    driver.click("rules", "help.about")
    page = " ".join(driver.texts())
    assert all(said in page for said in (__version__, "Louis Perez", "Megan Cytro"))
    for _ in range(licence_names().index("SDL")):
        driver.key(pygame.K_DOWN)
    driver.key(pygame.K_RETURN)
    assert "Sam Lantinga" in " ".join(driver.texts())


def test_every_dependency_has_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = {re.split("[<>=]", each)[0] for each in project["dependencies"]}
    assert needed | {"Python", "SDL", "Noto-Sans"} <= set(licence_names())
    assert all(any(licence_lines(name, 80)) for name in licence_names())
