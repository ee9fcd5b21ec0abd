"""Text fields."""

import pygame

from game.ui.widgets.text_field import TextField


def test_a_name_being_typed_survives_a_resize_and_grows_with_the_window(launch_app):
    def field():
        return next(item for item in driver.app.controls.items if isinstance(item, TextField))

    driver = launch_app()
    driver.click("club.who")
    driver.click_at(field().rect.center)
    driver.type("Ñico")
    assert field().entry.font.get_point_size() == 18
    driver.resize((2560, 1440))
    assert (field().entry.get_text(), field().entry.font.get_point_size()) == ("Ñico", 36)
    for size in ((40, 900), (1, 1)):
        driver.resize(size)
    assert field().entry.get_text() == "Ñico"


def test_a_click_puts_the_cursor_where_it_lands_and_one_on_the_frame_starts_typing(launch_app):
    driver = launch_app()
    driver.click("club.who")
    [first] = driver.fields
    driver.click_at(first.rect.move(3, 0).midleft)
    driver.type("Ana")
    driver.click("face.glasses")
    driver.wait(1)
    driver.click_at(first.rect.center)
    driver.type(" M")
    assert first.entry.get_text() == "Ana M"


def test_a_cursor_blinks_for_a_while_and_then_stays_lit(launch_app):
    driver = launch_app()
    driver.click("club.who")
    driver.click_at(driver.fields[0].rect.center)
    pictures = set()
    for _ in range(40):
        driver.wait(0.2)
        pictures.add(pygame.image.tobytes(driver.window.surface, "RGB"))
    assert len(pictures) == 2
    assert (driver.wait(5, step=0.05), driver.fields[0].has_cursor) == (0, True)


def test_what_an_input_method_is_composing_shows_and_keeps_enter_for_itself(launch_app):
    driver = launch_app()
    driver.click("club.who")
    field = driver.fields[0]
    driver.click_at(field.rect.center)
    driver.type("Li ")
    driver.send(pygame.TEXTEDITING, text="さくら", start=3, length=0)
    assert "Li さくら" in driver.texts()
    driver.key(pygame.K_RETURN)
    driver.type("桜")
    assert (field.is_typing, field.entry.get_text(), field.composing) == (True, "Li 桜", "")
