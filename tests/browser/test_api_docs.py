from playwright.sync_api import expect


def test_the_schema_viewer_shows_an_endpoint_and_tries_it(desktop):
    reader = desktop()
    page = reader.open("/api/v1/docs/")

    page.get_by_role("button", name="Authorize").click()
    page.get_by_role("textbox").fill(f"Token {reader.api.token}")
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close").last.click()
    page.get_by_text("List your campaigns").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table .response .response-col_status")).to_have_text("200")

    page.get_by_text("Apply or preview a hit").click()
    expect(page.get_by_text('"damage"').first).to_be_visible()
