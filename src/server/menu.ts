/** Runs with no authorization in a file where the add-on is unused, so it touches nothing but the menu. */
export function onOpen(): void {
  SpreadsheetApp.getUi().createAddonMenu().addItem("Fit a trendline", "showTrendline").addToUi();
}

export function onInstall(): void {
  onOpen();
}

export function showTrendline(): void {
  SpreadsheetApp.getUi().showSidebar(
    HtmlService.createHtmlOutputFromFile("Sidebar").setTitle("Trendline Explained"),
  );
}
