"""The page of house rules."""

from game.engine.variants.cuban import Cuban
from game.profile.setup_editor import SetupEditor


def test_every_rule_is_on_one_of_the_tabs(launch_app):
    driver = launch_app()
    driver.click("set-up cuban", "setup.rules")
    texts = []
    for tab in ("setup.main", "setup.scoring", "setup.playing"):
        driver.click(tab)
        texts += driver.texts()
    assert {texts.count(driver.phrase(f"rule.{rule}.name")) for rule in Cuban.choices} == {1}


def test_rules_from_both_tabs_are_kept(launch_app):
    driver = launch_app()
    driver.click("set-up cuban", "setup.rules", "setup.scoring", "rule.salida_bonus.20")
    driver.click("setup.playing", "rule.after_draw.next", "setup.done")
    assert driver.profile.tables.setup_for("cuban").rules == Cuban(
        salida_bonus=20, after_draw="next"
    )


def test_a_target_that_is_on_no_button_joins_them_as_the_chosen_one(launch_app):
    driver = launch_app()
    SetupEditor(driver.profile, "longana").set_rule("target", 30)
    driver.click("set-up longana", "setup.rules")
    targets = {
        button.label: button.look.name for button in driver.buttons if button.label.isdigit()
    }
    assert targets == {"30": "CHOSEN", "50": "PLAIN", "100": "PLAIN"}
