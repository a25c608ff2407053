"""Works a button from the keyboard, which the page never takes for a double tap."""

from playwright.sync_api import expect


def press_enter(button):
    """Unlike a click, a key does not wait for a dialog to close, and would go to that dialog."""
    expect(button).to_be_enabled()
    expect(button.page.locator("dialog[open]").filter(has_not=button)).to_have_count(0)
    button.press("Enter")
