import re

from playwright.sync_api import expect

from tests.browser.play import assert_accessible, go, write
from tests.server.client import PASSWORD


def tap(page, role, name):
    go(page.get_by_role(role, name=name))


def send(page, button, **fields):
    assert_accessible(page)
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " ")).fill(text)
    write(page, button)


def test_the_owner_sets_up_the_site_and_lets_a_forgetful_player_back_in(server, phone):
    owner, player = phone(signed_in=False), phone(signed_in=False, color_scheme="dark")
    forgetful = server.account().name

    page = owner.open(re.search(r"http\S+/link/\S+", server.output)[0])
    send(page, "Create account", Your_name="Site Owner", Password=PASSWORD)
    tap(page, "link", "Account: Site Owner")
    assert_accessible(page)
    tap(page, "link", "Everyone's accounts")
    send(page, f"Password link for {forgetful}")
    link = page.get_by_role("textbox", name=f"Link for {forgetful}").input_value()

    page = player.open("/accounts/tokens/")
    send(page, "Sign in", Name=forgetful, Password="forgotten")
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    send(player.open(link), "Set password", New_password="a new secret")
    expect(page.get_by_role("link", name=f"Account: {forgetful}")).to_be_visible()


def test_an_expired_sign_in_leads_back_to_the_same_page(phone):
    user = phone()
    page = user.open("/accounts/tokens/")
    page.context.clear_cookies()
    send(page, "Make a token")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    send(page, "Sign in", Name=user.api.name.upper(), Password=PASSWORD)
    expect(page.get_by_role("heading", name="API tokens")).to_be_visible()
