// A night's names, as hosts really have them.
import { expect, test } from "./support/fixtures.js";

const TICKETS = "Name,Email,Phone,Ticket type\r\nAdé Okafor,ade@example.org,07700 900123,VIP\r\nẸniọlá,eni@example.org,,Child\r\n,bob@example.org,,VIP\r\n";
const CONTACTS = /(ade|eni|bob)@|@example|900123/;

test.beforeEach(async ({ ayo }) => {
  await ayo.open("mode=night");
  await ayo.press("Pause", "Add players");
});

test("a pasted export shows its columns, and no contact detail reaches the wall or a save", async ({ ayo, page }) => {
  const everything = () => page.evaluate(() => JSON.stringify([document.body.innerHTML, document.querySelector("textarea")?.value, localStorage, sessionStorage]));
  const tick = (name) => ayo.dialog.getByRole("checkbox", { name });
  await page.locator("[data-names]").fill(TICKETS);
  await expect(page.locator("[data-name]")).toHaveText(["Adé Okafor", "Ẹniọlá"]);
  await expect(tick("Name")).toBeChecked();
  await expect(ayo.alert).toHaveText("One entry has no name, and is left out.");
  for (const name of ["Email", "Phone", "Ticket type"]) await tick(name).check();
  await expect(page.locator("[data-name]")).toHaveText(["Adé Okafor VIP", "Ẹniọlá Child", "VIP"]);
  await tick("Ticket type").uncheck();
  expect(await everything()).not.toMatch(CONTACTS);
  await ayo.press("Add 2 players", "Players");
  expect(await everything()).not.toMatch(CONTACTS);

  for (const [sought, found] of [["Ade", ["Adé Okafor"]], ["eniola ", ["Ẹniọlá"]], ["Zed", []]]) {
    await page.getByRole("searchbox").fill(sought);
    await expect(ayo.dialog.locator("tbody").getByRole("button")).toHaveText(found);
  }
  await expect(ayo.dialog).toContainText("Nobody here is called “Zed”.");
});

test("a file is read as a spreadsheet saves it in any encoding, or says how to save it", async ({ ayo, page }) => {
  const choose = (buffer) => page.getByLabel("Choose a file").setInputFiles({ name: "tickets.csv", mimeType: "text/csv", buffer });
  await choose(Buffer.from("PK\x03\x04\0\0"));
  await expect(ayo.alert).toContainText("cannot be read as a list");
  await choose(Buffer.from("Prénom;Nom\r\nHélène;Côté", "latin1"));
  await expect(page.locator("[data-name]")).toHaveText(["Hélène Côté"]);
  for (const [encoding, delimiter] of [["utf8", ";"], ["utf16le", "\t"]]) {
    await ayo.press("Clear the box");
    await choose(Buffer.from(`\ufeff${TICKETS.normalize("NFD").replaceAll(",", delimiter)}`, encoding));
    await expect(page.locator("[data-name]")).toHaveText(["Adé Okafor", "Ẹniọlá"]);
  }
});
